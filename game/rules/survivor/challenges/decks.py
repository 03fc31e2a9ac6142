"""Drawing a card and putting it away."""

from functools import partial

from game.core.piles import without
from game.core.task_stack import Task
from game.rules.survivor.challenges.authors import author_would_guess
from game.rules.survivor.challenges.dealing import face_recency, recency
from game.rules.survivor.challenges.sos_words import people_draw_and_guess, secret_word
from game.rules.survivor.content import DECKS, Kind, face_name, word_name
from game.rules.survivor.events import CardDrawn, CardPutAway, Reshuffled
from game.rules.survivor.island.components import Category
from game.rules.survivor.records import Challenge
from game.rules.survivor.state import State, replaced_at, required


def draw(state: State, category: Category) -> Kind:
    """Put the top card in play, passing over faces from recent games for as long as there are others."""
    content, index = state.content, list(DECKS).index(category)
    if not any(_playable(state, card) for card in state.decks[index]):
        _reshuffle(state, category, index)
    state.card = card = _next_card(state, state.decks[index])
    state.decks = replaced_at(state.decks, index, without(state.decks[index], (card,)))
    kind = content.kinds[card]
    state.challenge = Challenge(
        kind,
        poll=content.neighbor[card].face(state.side) if kind == "neighbor" else None,
        incident=content.outlast[card].face(state.side) if kind == "outlast" else None,
        flavour=content.cards(kind)[card].flavour,
    )
    state.emit(CardDrawn(state.reader, category, kind))
    return kind


def _playable(state: State, card: str) -> bool:
    if state.options.authors and author_would_guess(state, card):
        return False
    return card not in state.content.needing_people[state.side] or people_draw_and_guess(state)


def _next_card(state: State, deck: tuple[str, ...]) -> str:
    cards = (card for card in deck if _playable(state, card))
    if not state.options.recent or deck[0] in state.options.first_cards:
        return next(cards, deck[0])
    last_seen = partial(
        face_recency, state.content, recency((*state.options.recent, *state.seen)), state.side
    )
    return min(cards, key=last_seen, default=deck[0])


def _reshuffle(state: State, category: Category, index: int) -> None:
    played = [card for card in state.discards if state.content.kinds[card] in DECKS[category]]
    state.discards = tuple(card for card in state.discards if card not in played)
    state.decks = replaced_at(state.decks, index, state.chance.shuffled((*played, *state.decks[index])))
    state.emit(Reshuffled(category))


class PutAway(Task[State], frozen=True):
    def run(self, state: State) -> None:
        card = required(state.card)
        state.discards += (card,)
        by_word = state.canvases and card not in state.content.quick_cards
        state.seen += (word_name(secret_word(state)) if by_word else face_name(card, state.side),)
        state.card = state.challenge = state.race = None
        state.canvases = ()
        state.emit(CardPutAway())
