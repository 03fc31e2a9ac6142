"""The Horde's turn: draw a card, and follow its first entry that can be served."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.task_stack import Question, Task, push
from game.rules.outlive.actions import ChooseHero
from game.rules.outlive.day.movement import end_turn, stand, walk
from game.rules.outlive.day.pressure import HordePresses, threats
from game.rules.outlive.events import EntryChosen, EntrySkipped, HordeCardDrawn, Reshuffled
from game.rules.outlive.horde.collecting import collect
from game.rules.outlive.horde.objectives import Errand, horde_of
from game.rules.outlive.horde.orders import errands
from game.rules.outlive.horde.reasons import why_chosen, why_skipped
from game.rules.outlive.state import PublicState, State

SOLO_SEAT = 0


class HordeTurn(Task[State], frozen=True):
    def run(self, state: State) -> None:
        horde = state.content.horde
        for key in horde.card[_draw(state)].entries:
            if choices := errands(state, horde.entry[key]):
                state.entry = key
                if len(choices) > 1:
                    push(state, PickHordeHero(SOLO_SEAT, key))
                else:
                    _set_out(state, key, choices[0])
                return
            obstacles = why_skipped(state, horde.entry[key])
            state.obstacles += (obstacles,)
            state.emit(EntrySkipped(key, obstacles))
        stand(state, horde_of(state), _lowest_hero(state))


def _draw(state: State) -> str:
    state.obstacles, state.entry, state.motive = (), None, None
    if not state.horde_deck:
        state.horde_deck, state.horde_cards = state.chance.shuffled(state.horde_cards), ()
        state.emit(Reshuffled("horde"))
    card, state.horde_deck = state.horde_deck[0], state.horde_deck[1:]
    state.horde_cards += (card,)
    state.emit(HordeCardDrawn(card))
    return card


def _lowest_hero(public: PublicState) -> int:
    """Of equal ones, the first clockwise."""
    horde, ring = public.tribes[horde_of(public)], [None, *public.content.location]
    return min(
        horde.inactive, key=lambda index: (horde.heroes[index].strength, ring.index(horde.heroes[index].at))
    )


def _set_out(state: State, key: str, errand: Errand) -> None:
    horde, entry = horde_of(state), state.content.horde.entry[key]
    state.motive = why_chosen(state, entry, errand)
    state.emit(EntryChosen(key, errand.hero, errand.location, state.motive))
    walk(state, horde, errand.hero, errand.location)
    collect(state, entry, errand)
    push(state, *map(HordePresses, threats(state, horde, errand.hero, errand.location)), HordeTurnEnds())


class PickHordeHero(Question[State], frozen=True):
    expects = "Choose which of the Horde's equal heroes goes."
    entry: str

    def errands(self, public: PublicState) -> dict[int, Errand]:
        """Where each of them would go."""
        return {errand.hero: errand for errand in errands(public, public.content.horde.entry[self.entry])}

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(ChooseHero, self.errands(state))

    def answer(self, state: State, action: ChooseHero) -> None:
        _set_out(state, self.entry, self.errands(state)[action.hero])


class HordeTurnEnds(Task[State], frozen=True):
    def run(self, state: State) -> None:
        end_turn(state, horde_of(state))
