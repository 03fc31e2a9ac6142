"""Survivor in the reference. No answer, synonym or decoy is ever put into an entry."""

from collections import Counter
from collections.abc import Iterator

from game.core.card_text import TEAL, CardText
from game.core.words import count, listed
from game.host.games.survivor.card_text import (
    CATEGORIES,
    PALETTES,
    TITLES,
    emblem,
    icon,
    printed_cards,
    stakes,
)
from game.rules.survivor.challenges import incident_text, neighbor, outwit, sos
from game.rules.survivor.content import DECKS, SIDES, Content, Kind, Side
from game.rules.survivor.council import jury
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.island.components import Island, Ring
from game.rules.survivor.view import View
from game.table.paint.picture import Picture, Size
from scenes.reference.guide import Entry, Guide, Passage

_SIDES: dict[Side, str] = {"team": "The tribes’ side", "individual": "The lone side"}
_RINGS = {
    "outer": ("Outer ring", "Teams Merge", "survivor/board/raft"),
    "inner": ("Inner ring", "Tribal Council", "survivor/board/idol"),
}


def _entries(content: Content) -> Iterator[Entry]:
    for key, who in content.castaway.items():
        text = CardText(who.name, "Castaway", f"{who.job}.", who.biography, who.art, TEAL)
        yield Entry(f"castaway.{key}", "Castaways", text, who.source)
    for key, text in printed_cards(content).items():
        item = content.island.item[key]
        yield Entry(f"island.item.{key}", "Items", text, item.source, item.copies)
    for key in _RINGS:
        yield from _spaces(key, getattr(content.island, key))
    yield from _challenges(content)
    yield from _numbers(content.island)
    rules = "How a typing slip is told from a wrong answer, for cards in any language."
    yield Entry(
        "spelling",
        "Numbers",
        CardText("Spelling", "Numbers", rules, "", "openmoji/1F524", TEAL),
        content.spelling.source,
    )


def _spaces(key: str, ring: Ring) -> Iterator[Entry]:
    name, goal, art = _RINGS[key]
    rules = f"{count(ring.length, 'space')} from the start to {goal}. The goal needs no exact roll."
    yield Entry(f"island.{key}", "Spaces", CardText(name, "Board", rules, "", art, TEAL), ring.source)
    for category, number in Counter(filter(None, map(ring.category, range(ring.length)))).items():
        title, palette = f"{key.capitalize()} {category.capitalize()}", PALETTES[category]
        text = CardText(title, "Space", CATEGORIES[category], "", emblem(category), palette)
        yield Entry(f"island.{key}.{category}", "Spaces", text, ring.source, number)


def _challenges(content: Content) -> Iterator[Entry]:
    for category, kinds in DECKS.items():
        for kind in kinds:
            rules = f"Tribes: {stakes(kind, 'team')}\nAlone: {stakes(kind, 'individual')}"
            for number, (key, card) in enumerate(content.cards(kind).items(), 1):
                title, art = f"{TITLES[kind]} {number}", icon(kind)
                if kind == "outlast":
                    title, art = card.team.title, card.team.art
                    rules = f"Tribes: {title}\nAlone: {card.individual.title}"
                text = CardText(title, category.capitalize(), rules, card.flavour, art, PALETTES[category])
                sides = tuple(_face(content, kind, key, side) for side in SIDES)
                yield Entry(f"{kind}.{key}", TITLES[kind], text, card.source, 1, sides)


def _face(content: Content, kind: Kind, key: str, side: Side) -> Passage:
    heading = _SIDES[side]
    match kind:
        case "riddle" | "plank":
            return Passage(heading, content.puzzle(key, side).clues, spoiler=True)
        case "sos":
            words = tuple(content.names(word)[0] for word in content.sos[key].face(side))
            return Passage(heading, words, spoiler=True)
        case "neighbor":
            poll = content.neighbor[key].face(side)
            return Passage(heading, tuple(reply.text for reply in poll.options), poll.question)
        case "outlast":
            incident, island = content.outlast[key].face(side), content.island
            choices = (
                (
                    f"{each.text}.",
                    incident_text.price(each, island),
                    incident_text.consequence(each, island, side),
                )
                for each in incident.choices
            )
            lines = (f"{text} {price or 'Free'}. {outcome}" for text, price, outcome in choices)
            return Passage(heading, tuple(lines), incident.story)


def _time(seconds: int) -> str:
    return count(seconds, "second") if seconds else "no limit"


def _numbers(island: Island) -> Iterator[Entry]:
    """The tables of the content that are on no card."""
    timers, limits = island.timers, island.limits
    times = {"riddle": timers.riddle, "hint": timers.hint, "drawing": timers.sketch, "talk": timers.talk}
    clocks = "\n".join(f"A {name}: {_time(seconds)}." for name, seconds in times.items())
    words = (
        f"Each seat has {count(limits.sketch_guesses, 'guess', 'guesses')} at a drawing, "
        f"{count(limits.suggestions, 'suggestion')} a clue and {count(limits.talk_rounds, 'thing')} to say."
    )
    start = f"Each tribe starts with {count(island.supplies.starting_items, 'item')}."
    pace = count(island.pressing_on.spaces_an_item, "space")
    pressing_on = f"After an incident on the inner ring, each item that you use up moves you {pace}."
    for key, title, rules, art in (
        ("die", "The die", f"It shows {listed(map(str, island.die.faces))}.", "openmoji/1F3B2"),
        ("supplies", "Supplies", start, "survivor/board/tray"),
        ("decks", "Decks", f"A game uses {count(island.decks.size, 'card')} of each deck.", emblem("outwit")),
        ("pressing_on", "Pressing on", pressing_on, emblem("outlast")),
        ("timers", "Time limits", clocks, "openmoji/23F3"),
        ("limits", "What each may say", words, "openmoji/1F4AC"),
    ):
        text = CardText(title, "Numbers", rules, "", art, TEAL)
        yield Entry(f"island.{key}", "Numbers", text, getattr(island, key).source)


def _sides(content: Content, path: tuple[str, ...], room: Size) -> dict[str, Picture]:
    from scenes.games.survivor.card_sides import card_sides  # Late: the title screen needs no board.

    return card_sides(content, path, room)


def _facts(content: Content) -> dict[str, object]:
    island = content.island
    return {
        "island": island,
        **{
            f"{clock}_time": _time(getattr(island.timers, clock))
            for clock in ("riddle", "hint", "sketch", "talk")
        },
        "rewards": outwit.REWARDS,
        "stumped": outwit.OUTWITTING_REWARD,
        "predicted": neighbor.TEAM_REWARD,
        "matched": neighbor.SPACES_A_MATCH,
        "drawn": sos.REWARD,
        "finalists": jury.FINALISTS,
        "wild": [item.name for item in island.item.values() if item.wild],
    }


def _chapter(view: View) -> str:
    if view.phase in ("jury", "over"):
        return "winning"
    if view.phase == "council":
        return "talk" if any(isinstance(task, Talk) for task in view.pending[:1]) else "vote"
    if view.challenge:
        return view.challenge.kind
    return "tribes" if view.phase == "team" else "merge"


GUIDE = Guide(_entries, _facts, _chapter, _sides)
