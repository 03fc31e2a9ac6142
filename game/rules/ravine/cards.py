"""Moving cards between hands, decks and discard piles. A holder is a seat, or `None` for the camp pile."""

from collections.abc import Iterable, Sequence

from game.core.piles import without
from game.rules.ravine.events import CardPassed, CardsLost, LotsDrawn, Reshuffled, SheltersWrecked
from game.rules.ravine.state import State


def remove(state: State, holder: int | None, cards: Iterable[str]) -> None:
    if holder is None:
        state.pile = without(state.pile, cards)
    else:
        state.players[holder].hand = without(state.players[holder].hand, cards)


def put_away(state: State, card: str) -> None:
    """Send a card that has left play to where its kind goes."""
    if card in state.content.forage:
        state.forage_discards += (card,)
    elif card in state.content.madness:
        state.madness_discards += (card,)
    elif card in state.content.craft:
        state.stock += (card,)
    else:
        state.spent_wreckage += (card,)


def discard(state: State, holder: int | None, *cards: str) -> None:
    remove(state, holder, cards)
    for card in cards:
        put_away(state, card)


def lose(state: State, holder: int | None, cards: Iterable[str], cause: str) -> None:
    """Discard cards against the holder's will."""
    if lost := tuple(cards):
        discard(state, holder, *lost)
        state.emit(CardsLost(holder, lost, cause))


def lose_at_random(state: State, held: Sequence[tuple[int | None, str]], number: int, cause: str) -> None:
    """Discard `number` of the cards in `held`, where each is paired with its holder."""
    if held:
        picked = state.chance.shuffled(held)[:number]
        state.emit(LotsDrawn())
        for holder, card in picked:
            lose(state, holder, (card,), cause)


def ruin(state: State, materials: Iterable[str], cause: str) -> None:
    """Every copy of `materials` in camp is lost, in hands and on the camp pile alike."""
    doomed = set(materials)
    for holder in (*state.living(), None):
        lose(state, holder, (card for card in state.cards_of(holder) if card in doomed), cause)


def wreck_shelters(state: State, cause: str) -> None:
    if state.shelters:
        state.stock += state.shelters
        state.shelters = ()
        state.emit(SheltersWrecked(cause))


def hand_over(state: State, card: str, holder: int | None, to: int, *, stolen: bool = False) -> None:
    """Pass a card. Whoever receives it may want to use it, so is no longer ready for the night."""
    remove(state, holder, (card,))
    state.players[to].hand += (card,)
    state.players[to].ready = False
    state.emit(CardPassed(card, holder, to, stolen))


def draw_forage(state: State, number: int) -> tuple[str, ...]:
    """Take the top cards, reshuffling the discards if the deck runs out. There may be fewer to take."""
    if number > len(state.forage_deck) and state.forage_discards:
        state.forage_deck += state.chance.shuffled(state.forage_discards)
        state.forage_discards = ()
        state.emit(Reshuffled("forage"))
    drawn, state.forage_deck = state.forage_deck[:number], state.forage_deck[number:]
    return drawn


def draw_madness(state: State) -> str | None:
    if not state.madness_deck:
        if not state.madness_discards:
            return None
        state.madness_deck = state.chance.shuffled(state.madness_discards)
        state.madness_discards = ()
        state.emit(Reshuffled("madness"))
    drawn, state.madness_deck = state.madness_deck[0], state.madness_deck[1:]
    return drawn
