"""The Horde's turn: draw a card, and follow its first entry that can be served."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.task_stack import Question, Task, push
from game.rules.outlive.actions import ChooseHero
from game.rules.outlive.challenges.horde_twists import scorch
from game.rules.outlive.day.movement import end_turn, stand, walk
from game.rules.outlive.day.pressure import HordePresses, threats
from game.rules.outlive.events import EntryChosen, EntrySkipped, HordeCardDrawn, Reshuffled
from game.rules.outlive.horde.collecting import collect
from game.rules.outlive.horde.facts import Errand, Order
from game.rules.outlive.horde.objectives import SOLO_SEAT, horde_of
from game.rules.outlive.horde.orders import errands
from game.rules.outlive.horde.reasons import why_chosen, why_skipped
from game.rules.outlive.state import PublicState, State


class HordeTurn(Task[State], frozen=True):
    def run(self, state: State) -> None:
        horde = state.content.horde
        for key in horde.card[_draw(state)].entries:
            if orders := orders_for(state, key):
                state.entry = key
                if len(orders) > 1:
                    push(state, PickHordeHero(SOLO_SEAT, key, orders))
                else:
                    _set_out(state, key, orders[0])
                return
            obstacles = why_skipped(state, horde.entry[key])
            state.obstacles += (obstacles,)
            state.emit(EntrySkipped(key, obstacles))
        stand(state, horde_of(state), _lowest_hero(state))


def orders_for(state: State, key: str) -> tuple[Order, ...]:
    """One for each of the equal heroes that could serve the entry."""
    entry = state.content.horde.entry[key]
    return tuple([Order(errand, why_chosen(state, entry, errand)) for errand in errands(state, entry)])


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


def _set_out(state: State, key: str, order: Order) -> None:
    horde, entry = horde_of(state), state.content.horde.entry[key]
    errand, state.motive = order.errand, order.motive
    state.emit(EntryChosen(key, errand.hero, errand.location, state.motive))
    walk(state, horde, errand.hero, errand.location)
    collect(state, entry, errand)
    scorch(state, errand.location)
    push(state, *map(HordePresses, threats(state, horde, errand.hero, errand.location)), HordeTurnEnds())


class PickHordeHero(Question[State], frozen=True):
    expects = "Choose which of the Horde's equal heroes goes."
    entry: str
    orders: tuple[Order, ...] = ()
    """They are worked out when the card is drawn, since with a tracker they depend on hidden prey."""

    def errands(self) -> dict[int, Errand]:
        """Where each of them would go."""
        return {order.errand.hero: order.errand for order in self.orders}

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(ChooseHero, self.errands())

    def answer(self, state: State, action: ChooseHero) -> None:
        _set_out(state, self.entry, next(each for each in self.orders if each.errand.hero == action.hero))


class HordeTurnEnds(Task[State], frozen=True):
    def run(self, state: State) -> None:
        end_turn(state, horde_of(state))
