"""Drawing a card and putting it away."""

from game.core.task_stack import Task
from game.rules.survivor.content import DECKS, Kind, face_name
from game.rules.survivor.events import CardDrawn, CardPutAway, Reshuffled
from game.rules.survivor.island.components import Category
from game.rules.survivor.records import Challenge
from game.rules.survivor.state import State, replaced_at, required


def draw(state: State, category: Category) -> Kind:
    """Put the top card in play, passing over faces from recent games for as long as there are others."""
    content, index = state.content, list(DECKS).index(category)
    if not state.decks[index]:
        _reshuffle(state, category, index)
    deck = state.decks[index]
    depth = _least_recent(state, deck) if state.options.recent else 0
    state.decks = replaced_at(state.decks, index, deck[:depth] + deck[depth + 1 :])
    state.card = card = deck[depth]
    kind = content.kinds[card]
    state.challenge = Challenge(
        kind,
        poll=content.neighbor[card].face(state.side) if kind == "neighbor" else None,
        incident=content.outlast[card].face(state.side) if kind == "outlast" else None,
    )
    state.emit(CardDrawn(state.reader, category, kind))
    return kind


def _least_recent(state: State, deck: tuple[str, ...]) -> int:
    recency = {face: order for order, face in enumerate(state.options.recent, 1)}
    return min(range(len(deck)), key=lambda depth: recency.get(face_name(deck[depth], state.side), 0))


def _reshuffle(state: State, category: Category, index: int) -> None:
    played = [card for card in state.discards if state.content.kinds[card] in DECKS[category]]
    state.discards = tuple(card for card in state.discards if card not in played)
    state.decks = replaced_at(state.decks, index, state.chance.shuffled(played))
    state.emit(Reshuffled(category))


class PutAway(Task[State], frozen=True):
    def run(self, state: State) -> None:
        card = required(state.card)
        state.discards += (card,)
        state.seen += (face_name(card, state.side),)
        state.card = state.challenge = state.race = None
        state.canvases = ()
        state.emit(CardPutAway())
