"""A tribe in words: its hand and secrets, heroes, stores, shelter, equipment and score."""

from collections.abc import Iterator, Sequence

from game.core.seats import mention
from game.core.words import count, listed, tally
from game.host.games.outlive import spots
from game.host.games.outlive.effect_text import rules_text
from game.host.games.outlive.narration import the
from game.host.games.outlive.night_forecast import raid_warning, readings
from game.host.games.outlive.offers.routine import ROUTINE, routine_night
from game.host.games.outlive.preview_text import amounts, prospect_text, risk_text
from game.host.narration import Entry, Section
from game.rules.outlive.actions import Move
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.day.prospects import prospects
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.night.rations import supplies_owed
from game.rules.outlive.previews.horde import CardPreview, card_previews, draws_again_today
from game.rules.outlive.previews.pressure import risk, risk_of_move
from game.rules.outlive.previews.trials import trial_state
from game.rules.outlive.scoring import score
from game.rules.outlive.view import View


def own_sections(view: View, seat: int) -> Iterator[Section]:
    yield Section("Your hand", [*_hand(view)], own=True)
    yield Section("What only you know", [*_secrets(view)], own=True)
    if routine := routine_night(view, seat):
        lines = [*(line.text for line in routine.lines), *filter(None, [routine.note])]
        yield Section(ROUTINE, [Entry(line) for line in lines], own=True)
    previews = card_previews(trial_state(view)) if draws_again_today(view) else ()
    yield Section("Your heroes", [*heroes(view, seat, previews)], own=True)
    if view.pending[:1] == (Turn(seat),):
        yield from _moves(view, seat)
    yield Section("Your stores", [*_stores(view, seat)], own=True)
    night = [*forecast(view, seat), *([Entry(raid)] if (raid := raid_warning(view, seat)) else [])]
    yield Section("Your Night, as things stand", night, own=True)
    yield Section("Your shelter", [*_shelter(view, seat)], own=True)
    yield Section("Your equipment", [*equipment(view, seat)], own=True)
    yield Section("Your tribe", [*standing(view, seat)], own=True)


def rival_section(view: View, seat: int) -> Section:
    stores = Entry(f"Holds {amounts(view.content, view.tribes[seat].stores)}.")
    entries = (*standing(view, seat), stores, *heroes(view, seat), *_shelter(view, seat))
    return Section(mention(seat), [*entries, *equipment(view, seat), *forecast(view, seat)])


def standing(view: View, tribe: int) -> Iterator[Entry]:
    content, holder, points = view.content, view.tribes[tribe], score(view, tribe)
    lines = listed(f"{name.lower()} {value}" for name, value in points.lines if value)
    yield Entry(f"{points.total} SP{f': {lines}' if any(dict(points.lines).values()) else ''}.")
    if holder.leader:
        ability = f" {rules_text(effect, content)}" if (effect := content.effects.get(holder.leader)) else ""
        yield Entry(f"Led by {content.name(holder.leader)}.{ability}", holder.leader)
    if holder.trophies:
        yield Entry(f"Prey hunted: {tally(map(content.name, holder.trophies))}.")


def heroes(view: View, tribe: int, previews: Sequence[CardPreview] = ()) -> Iterator[Entry]:
    for index, hero in enumerate(view.tribes[tribe].heroes):
        spot = spots.Hero(tribe, index)
        if hero.at is None:
            yield Entry(f"Hero {hero.strength} is not in the valley yet.", spot=spot)
            continue
        text = f"Hero {hero.strength} at {the(view.content, hero.at)}"
        text += " has been out today." if hero.active else " is yet to move."
        danger = risk(view, tribe, index, previews)
        yield Entry(f"{text} {risk_text(view, danger)}" if danger else text, spot=spot)


def equipment(view: View, tribe: int) -> Iterator[Entry]:
    content, holder = view.content, view.tribes[tribe]
    owned = (*holder.fixed, *holder.broken)
    for item in owned:
        if item in holder.broken:
            state = f"broken, {content.amounts(content.costs[item])} to fix"
        else:
            state = "fixed, used this round" if item in holder.used else "fixed"
        other = partner(content, item, owned)
        text = f"{content.name(item)} ({state}). {equipment_text(view, item)}"
        text += f" Pairs with the {content.name(other)}." if other else ""
        yield Entry(text, item, spots.Equipment(tribe, item))


def equipment_text(view: View, item: str) -> str:
    effect = view.content.effects.get(item)
    return (
        rules_text(effect, view.content) if effect else f"It scores {view.content.equipment[item].points} SP."
    )


def forecast(view: View, tribe: int) -> Iterator[Entry]:
    for reading in readings(view, tribe):
        yield Entry(f"{reading.heading}: {reading.verdict[0].lower()}{reading.verdict[1:]}. {reading.detail}")


def _hand(view: View) -> Iterator[Entry]:
    if view.hand is None:
        return
    content, (_, hand) = view.content, view.hand
    for card in hand.leaders:
        leader = content.leader[card]
        text = f"Leader: {leader.name}, who starts at {listed(the(content, key) for key in leader.starts)}."
        text += f" Brings {amounts(content, dict(leader.resources.items()))}." if leader.resources else ""
        if item := leader.equipment:
            text += f" Comes with a broken {content.name(item)}. {equipment_text(view, item)}"
        text += f" {rules_text(leader.effect, content)}" if leader.effect else ""
        yield Entry(text, card, spots.DraftCard(card))
    for card in hand.rooms:
        room = content.room[card]
        text = (
            f"Room: {room.name} (holds {room.slots}, eats {room.upkeep}). {rules_text(room.effect, content)}"
        )
        yield Entry(text, card, spots.DraftCard(card))


def _secrets(view: View) -> Iterator[Entry]:
    name = view.content.name
    for day, card in enumerate(view.foreseen, len(view.revealed) + 1):
        yield Entry(f"The event of Day {day}: {name(card)}.", card)
    for location, pile in view.known_piles.items():
        yield Entry(f"The {name(location)} pile, from the top: {listed(map(name, pile))}.")


def _moves(view: View, seat: int) -> Iterator[Section]:
    state = trial_state(view)
    for hero in view.tribes[seat].inactive:
        entries = [
            Entry(
                prospect_text(view, each, risk_of_move(state, seat, hero, each.location)),
                previews=Move(hero, each.location),
            )
            for each in prospects(view, seat, hero)
        ]
        yield Section(f"{spots.spot_name(view, spots.Hero(seat, hero))} could go to", entries, own=True)


def _stores(view: View, seat: int) -> Iterator[Entry]:
    for resource, held in view.tribes[seat].stores.items():
        yield Entry(view.content.amount(resource, held), spot=spots.Store(seat, resource))


def _shelter(view: View, seat: int) -> Iterator[Entry]:
    content, tribe = view.content, view.tribes[seat]
    yield Entry(f"Radioactivity: {tribe.gauge}, of at most {content.shelter.gauge}.")
    water = supplies_owed(view, seat).count(AIRLOCK)
    yield Entry(
        f"Airlock: {tribe.airlock} of {count(content.shelter.airlock, 'survivor')}, drinking {water} water.",
        spot=spots.ShelterPlace(seat, AIRLOCK),
    )
    for index, room in enumerate(tribe.rooms):
        tile = content.room[room.card]
        state = f"{room.survivors} of {tile.slots}" if room.built else f"not built, holds {tile.slots}"
        if view.is_full(room):
            state += ", used this round" if room.uses else ", working"
        text = f"{tile.name} ({state}, eats {tile.upkeep}). {rules_text(tile.effect, content)}"
        yield Entry(text, room.card, spots.ShelterPlace(seat, index))
