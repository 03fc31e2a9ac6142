"""Where the cards and tiles lie."""

from collections import Counter

from game.rules.outlive.components.decks import Deck, decks
from game.rules.outlive.events import Looked, PileSeen, Reshuffled
from game.rules.outlive.state import PublicState, State


def search_tiles(public: PublicState, *, characters: bool) -> Deck:
    return decks(public).characters if characters else decks(public).search


def characters(public: PublicState) -> Deck:
    """They come at Dawn, so the piles of the set-up have none."""
    return decks(public).characters if public.round else ()


def on_show(public: PublicState) -> list[str]:
    """Every face-up card and tile, except the top of each prey pile."""
    cards = [*public.crises, *public.discards, *public.horde_cards]
    for tribe in public.tribes:
        if tribe.leader:
            cards.append(tribe.leader)
        cards += [room.card for room in tribe.rooms]
        cards += tribe.broken + tribe.fixed + tribe.trophies + tribe.solved
    for site in public.sites.values():
        cards += site.drawn + site.display
    return cards


def in_play(state: State) -> list[str]:
    """Every card and tile that is not in the box."""
    cards = on_show(state)
    for pile in (*state.piles.values(), state.future, state.equipment_deck, state.horde_deck):
        cards += pile
    for hand in state.hands:
        cards += hand.leaders + hand.rooms
    return cards


def undealt(state: State) -> Deck:
    dealt = Counter(in_play(state))
    box: list[str] = []
    for card, copies in decks(state).whole.items():
        if left := copies - dealt.get(card, 0):
            box += [card] * left
    return tuple(box)


def remove_counted(pile: Deck, cards: Counter[str]) -> Deck:
    """As `without`, in one pass over a long pile. It subtracts what it removes from `cards`."""
    rest = []
    for card in pile:
        if cards.get(card):
            cards[card] -= 1
        else:
            rest.append(card)
    return tuple(rest)


def set_pile(state: State, location: str, pile: tuple[str, ...]) -> None:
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
