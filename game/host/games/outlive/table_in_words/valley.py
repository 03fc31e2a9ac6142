"""The round, its events and each location, in words."""

from collections.abc import Iterator

from game.core.words import count, listed, tally
from game.host.games.outlive import spots
from game.host.games.outlive.card_text import location_text
from game.host.games.outlive.effect_text import rules_text
from game.host.games.outlive.narration import phase_name, the, who
from game.host.games.outlive.preview_text import amounts, odds_text
from game.host.games.outlive.table_in_words.tribes import equipment_text
from game.host.narration import Entry, Section
from game.rules.outlive.components.resources import CAN, SURVIVOR
from game.rules.outlive.day.hunting import meat_yield, prey_strength
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.previews.searches import search_odds
from game.rules.outlive.view import View

_STATES = {True: "out today", False: "yet to move"}


def round_section(view: View) -> Section:
    return Section(phase_name(view.phase, view.round), [*_progress(view), *_events(view)])


def locations(view: View, seat: int | None) -> Iterator[Section]:
    content = view.content
    for key, printed in content.location.items():
        near = listed(content.name(other) for other in content.walks[key] if other != key)
        words = f"{location_text(printed, content)} In reach: {near}. {printed.flavour}".strip()
        about = Entry(words, spot=spots.Location(key))
        entries = [about, *_goods(view, key), *_pile(view, key, seat), *_visitors(view, key)]
        yield Section(printed.name, entries)


def _progress(view: View) -> Iterator[Entry]:
    if view.over:
        return
    waves = listed(map(str, view.content.hardship.waves[max(0, view.round - 1) :]))
    yield Entry(f"The Convoy comes after Night {view.rounds}. Waves, from this round on: {waves}.")
    if view.phase != "draft":
        yield Entry(f"{who(view, view.next_first)} is first player.")
    if outing := view.outing:
        strength = view.tribes[outing.tribe].heroes[outing.hero].strength
        place, left = the(view.content, outing.location), count(outing.actions, "action")
        yield Entry(f"{who(view, outing.tribe)} has hero {strength} at {place}, with {left} left.")
    elif view.step:
        whose = "" if view.turn is None else f", for {who(view, view.turn, opening=False)}"
        yield Entry(f"The step is {view.step}{whose}.")


def _events(view: View) -> Iterator[Entry]:
    content = view.content
    for card in dict.fromkeys(view.revealed):
        event = content.event[card]
        if card in view.crises:
            price = f"Solve it with {content.amounts(content.costs[card])} for {event.points} SP."
            text = f"In force: {event.name}. {rules_text(event.effect, content)} {price}"
        else:
            solvers = (
                who(view, n, opening=False) for n, tribe in enumerate(view.tribes) if card in tribe.solved
            )
            text = f"{event.name} was solved by {listed(solvers)}, for {event.points} SP."
        yield Entry(text, card, spots.EventCard(card))


def _goods(view: View, key: str) -> Iterator[Entry]:
    content, site, printed = view.content, view.sites[key], view.content.location[key]
    if printed.resource:
        yield Entry(f"Stock: {content.amount(printed.resource, site.stock)}.", spot=spots.Stock(key))
    for item in site.display:
        text = f"On show: {content.name(item)} ({content.amounts(content.costs[item])} to fix)."
        text += f" {equipment_text(view, item)}"
        text += (
            f" Pairs with the {content.name(other)}."
            if (other := partner(content, item, content.equipment))
            else ""
        )
        yield Entry(text, item, spots.CityEquipment(key, item))
    for index, (slot, taker) in enumerate(zip(printed.slots, site.berths, strict=True)):
        gains = amounts(content, {CAN: slot.cans, SURVIVOR: slot.survivors})
        taken = "" if taker is None else f" Taken by {who(view, taker, opening=False)}."
        yield Entry(f"Slot {slot.strength}: {gains}.{taken}", spot=spots.CargoSlot(key, index))


def _pile(view: View, key: str, seat: int | None) -> Iterator[Entry]:
    content, site, printed, spot = view.content, view.sites[key], view.content.location[key], spots.Pile(key)
    if prey := site.prey:
        text = f"Prey: {content.name(prey)}, strength {prey_strength(view, seat or 0, prey)}"
        text += "" if seat is None else f", {meat_yield(view, seat, prey)} meat for you"
        yield Entry(f"{text}. The pile has {count(site.tiles, 'tile')}.", prey, spot)
    elif printed.hunting:
        yield Entry("No prey is left.", spot=spot)
    elif printed.city:
        text = f"Search pile: {count(site.tiles, 'tile')}."
        text += f" Next tile: {odds_text(content, search_odds(view, key))}." if site.tiles else ""
        text += f" Drawn today: {tally(map(content.name, site.drawn))}." if site.drawn else ""
        yield Entry(text, spot=spot)
    elif printed.seaweed:
        yield Entry("The seaweed is here." if site.seaweed else "The seaweed is gone until Dawn.", spot=spot)


def _visitors(view: View, key: str) -> Iterator[Entry]:
    here = [
        f"{who(view, number, opening=False)}’s {hero.strength} ({_STATES[hero.active]})"
        for number, tribe in enumerate(view.tribes)
        for hero in tribe.heroes
        if hero.at == key
    ]
    if here:
        yield Entry(f"Heroes: {listed(here)}.")
