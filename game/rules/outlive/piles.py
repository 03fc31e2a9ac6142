"""Which cards and tiles are in a game, and where they lie."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.rules.outlive.content import Card
from game.rules.outlive.events import Looked, PileSeen, Reshuffled
from game.rules.outlive.state import State, Valley


def deck(valley: Valley, cards: Mapping[str, Card]) -> list[str]:
    """Every copy of the cards that this game's options include."""
    includes = valley.options.includes
    return [key for key, card in cards.items() if includes(card.expansion) for _ in range(card.copies)]


def rooms(valley: Valley, *, standard: bool) -> list[str]:
    return [key for key in deck(valley, valley.content.room) if valley.content.room[key].standard == standard]


def prey(valley: Valley, *, predators: bool) -> list[str]:
    """Predators are dealt on top of the usual number of prey, so all of them are in the piles."""
    tiles = valley.content.prey
    return [key for key in deck(valley, tiles) if (tiles[key].expansion is not None) == predators]


def search_tiles(valley: Valley, *, characters: bool) -> list[str]:
    tiles = valley.content.search
    return [key for key in deck(valley, tiles) if tiles[key].character == characters]


def characters(valley: Valley) -> list[str]:
    """They come at Dawn, so the piles of the set-up have none."""
    return search_tiles(valley, characters=True) if valley.round else []


def on_show(valley: Valley) -> Iterator[str]:
    """Every face-up card and tile, except the top of each prey pile."""
    for tribe in valley.tribes:
        yield from filter(None, (tribe.leader,))
        yield from (room.card for room in tribe.rooms)
        yield from (*tribe.broken, *tribe.fixed, *tribe.trophies, *tribe.solved)
    for site in valley.sites.values():
        yield from (*site.drawn, *site.display)
    yield from (*valley.crises, *valley.discards, *valley.horde_cards)


def in_play(state: State) -> Iterator[str]:
    """Every card and tile that is not in the box."""
    yield from on_show(state)
    for pile in (*state.piles.values(), state.future, state.equipment_deck, state.horde_deck):
        yield from pile
    for hand in state.hands:
        yield from (*hand.leaders, *hand.rooms)


def undealt(state: State) -> tuple[str, ...]:
    content = state.content
    whole = Counter(deck(state, content.cards))
    whole.update(rooms(state, standard=True) * (state.seats - 1))
    whole.update(search_tiles(state, characters=False) * (len(content.cities) - 1))
    return tuple((whole - Counter(in_play(state))).elements())


def lay(state: State, location: str, pile: tuple[str, ...]) -> None:
    state.piles[location] = pile
    site = state.sites[location]
    site.tiles = len(pile)
    site.prey = pile[0] if pile and state.content.location[location].hunting else None


def look_through(state: State, tribe: int, location: str) -> None:
    """The pile keeps its order, so a seat goes on knowing it."""
    looker = state.tribes[tribe]
    if location not in looker.looked:
        looker.looked += (location,)
    state.emit(Looked(tribe, location))
    if tribe != state.horde:
        state.emit(PileSeen(tribe, location, state.piles[location]))


def next_equipment(state: State) -> str | None:
    """Take the top tile, reshuffling the discards if the pile is empty."""
    if not state.equipment_deck:
        if not state.discards:
            return None
        state.equipment_deck, state.discards = state.chance.shuffled(state.discards), ()
        state.emit(Reshuffled("equipment"))
    item, state.equipment_deck = state.equipment_deck[0], state.equipment_deck[1:]
    return item
