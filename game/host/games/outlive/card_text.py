"""What is printed on each card and tile, and what each location is for."""

from game.core.card_text import BLUE, BROWN, CRIMSON, FLAME, GREEN, INDIGO, PURPLE, TEAL, CardText
from game.core.words import count, listed
from game.host.games.outlive.effect_text import rules_text
from game.rules.outlive.challenges.wording import twist_text
from game.rules.outlive.content import (
    Card,
    Content,
    EquipmentTile,
    EventCard,
    HordeCard,
    LeaderCard,
    Location,
    PreyTile,
    RoomTile,
    SearchTile,
)
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.state import PublicState


def printed_cards(content: Content) -> dict[str, CardText]:
    return {key: wording(key, card, content) for key, card in content.cards.items()}


def wording(key: str, card: Card, content: Content) -> CardText:
    rules = rules_text(content.effects[key], content) if key in content.effects else ""
    kind, note, palette, badge = "Search", "", INDIGO, ""
    match card:
        case RoomTile(slots=slots, upkeep=upkeep):
            kind, palette = "Room", BROWN
            meal = count(upkeep, "supply", "supplies")
            note = f"Works when it holds {slots}. Eats {meal} a Night if occupied."
        case EquipmentTile(points=points):
            kind, palette, rules = "Equipment", TEAL, rules or "A relic. It does nothing but score."
            rules += f"\nFix for {content.amounts(content.costs[key])}: {points} SP."
            other = partner(content, key, content.equipment)
            note = (
                f"Pairs with the {content.name(other)} for {content.shelter.pair_points} SP." if other else ""
            )
        case EventCard(points=points):
            kind, palette, note = "Event", CRIMSON, "It strikes every round until it is solved."
            rules += f"\nSolve for {content.amounts(content.costs[key])}: {points} SP."
        case PreyTile(strength=strength, meat=meat, points=points):
            kind, palette, badge = (
                ("Predator", FLAME, str(strength)) if points else ("Prey", GREEN, str(strength))
            )
            rules = f"Hunt it with {strength} in actions, ammunition and weapons.\n"
            rules += (
                f"Meat, kill by kill: {', '.join(map(str, meat))}." if len(meat) > 1 else f"{meat[0]} meat."
            )
            note = f"Scores {points} SP." if points else ""
        case LeaderCard():
            kind, palette = f"{card.title}, {card.age}", BLUE
            rules = f"{rules} Brings {_starting_goods(card, content)}.".strip()
            note = f"Starts at: {listed(map(content.name, card.starts))}."
        case HordeCard(entries=entries):
            kind, palette = "Horde", PURPLE
            rules = f"The Horde tries, in order: {listed(content.horde.entry[e].name for e in entries)}."
        case SearchTile(character=True):
            kind = "Character"
    flavour = "\n".join(filter(None, (note, card.flavour)))
    return CardText(card.name, kind, rules, flavour, card.art, palette, badge)


def twist_cards(content: Content) -> list[CardText]:
    """In the order that escalation adds them."""
    return [
        CardText(
            twist.name, f"Escalation {number}", twist_text(twist, content), twist.flavour, twist.art, FLAME
        )
        for number, twist in enumerate(content.twist.values(), 1)
    ]


def twists_in_force(public: PublicState) -> list[CardText]:
    return twist_cards(public.content)[: public.options.escalation] if public.options.escalation else []


def _starting_goods(leader: LeaderCard, content: Content) -> str:
    things = [content.amount(resource, number) for resource, number in leader.resources.items()]
    if leader.survivors:
        things.append(count(leader.survivors, "survivor"))
    if leader.searches:
        kept, spare = sum(leader.searches.values()), leader.spare_searches
        things.append(f"{kept} of {kept + spare} search tiles" if spare else count(kept, "search tile"))
    if leader.equipment:
        things.append(f"a broken {content.name(leader.equipment)}")
    return listed(things)


def location_text(location: Location, content: Content) -> str:
    sentences = []
    if location.toll:
        sentences.append(f"Getting in costs {content.amount(location.toll, 1)}.")
    if location.resource:
        sentences.append(f"Each action takes {content.amount(location.resource, 1)}.")
    if location.hunting:
        sentences.append("A hero may hunt the top prey.")
    if location.seaweed:
        sentences.append("One action takes the seaweed, which lowers your gauge by 1.")
    if location.city:
        sentences.append("Each action takes a broken equipment on show, or draws a search tile.")
    if location.slots and location.own_slot_only:
        sentences.append("A hero takes the slot of its strength, for cans and a survivor, or may not enter.")
    elif location.slots:
        sentences.append("A hero takes one free slot up to its strength, for cans and a survivor.")
    return " ".join(sentences)
