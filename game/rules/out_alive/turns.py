"""The steps of a turn. The first round only lays sets; later turns draw, act freely and discard."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain

from game.core.messages import Action
from game.core.task_stack import push
from game.rules.out_alive import injuries, sets
from game.rules.out_alive.actions import Cure, Discard, Injure, Lay, Pass, PickUp, Signal
from game.rules.out_alive.content import Cards
from game.rules.out_alive.drawing import TurnStep
from game.rules.out_alive.events import Discarded, Passed
from game.rules.out_alive.state import HAND_LIMIT, State

Play = Lay | PickUp | Injure | Cure | Signal
_discard_of = cache(Discard)


class Opening(TurnStep, frozen=True):
    expects = "The first round is only for laying sets: no drawing, discarding or Injuries."

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        yield Pass()
        yield from (Lay(card) for card in dict.fromkeys(state.hands[seat]) if card in state.content.survival)

    def refusal(self, state: State, seat: int, action: Pass | Lay) -> str | None:
        return sets.lay_refusal(state, seat, action.card) if isinstance(action, Lay) else None

    def resolve(self, state: State, seat: int, action: Pass | Lay) -> None:
        if isinstance(action, Lay):
            sets.lay(state, seat, action.card)
        else:
            state.pending = state.pending[1:]
            state.events.append(Passed(seat))


class Acting(TurnStep, frozen=True):
    """Any number of plays, ended by the discard. An empty hand has to pick up a set to make it."""

    expects = "You have drawn. Play what you can from your hand, and then discard one card."

    def waiting(self, state: State) -> tuple[int, ...]:
        seat = state.turn
        return (seat,) if state.hands[seat] or state.camps[seat].sets else ()

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        return chain(_discards(state, seat), _plays(state, seat, lambda tools: True))

    def legal(self, state: State, seat: int) -> Iterator[Action]:
        """The same as filtering `candidates`, but skips wording refusals for plays that lack a Tool."""
        plays = _plays(state, seat, set(state.hands[seat]).issuperset)
        return chain(_discards(state, seat), [play for play in plays if not self.refusal(state, seat, play)])

    def refusal(self, state: State, seat: int, action: Play | Discard) -> str | None:
        match action:
            case Lay():
                return sets.lay_refusal(state, seat, action.card)
            case PickUp():
                return sets.pick_up_refusal(state, action.card)
            case Signal():
                return sets.signal_refusal(state, seat, state.hands[seat], action.card)
            case Injure():
                return injuries.injure_refusal(state, seat, action.victim)
            case Cure():
                return injuries.cure_refusal(state, seat, action.card)
        return None

    def resolve(self, state: State, seat: int, action: Play | Discard) -> None:
        match action:
            case Discard():
                state.pending = state.pending[1:]
                _discard(state, seat, action.card)
                if state.options.hand_limit:
                    push(state, Shedding())
            case Lay():
                sets.lay(state, seat, action.card)
            case PickUp():
                sets.pick_up(state, seat, action.card)
            case Signal():
                sets.signal(state, seat, action.card)
            case Injure():
                injuries.injure(state, seat, action.card, action.victim)
            case Cure():
                injuries.cure(state, seat, action.card)

    def run(self, state: State) -> None:
        state.events.append(Passed(state.turn))


class Shedding(TurnStep, frozen=True):
    expects = f"Discard down to the hand limit of {HAND_LIMIT} cards."

    def waiting(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if len(state.hands[state.turn]) > HAND_LIMIT else ()

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        return _discards(state, seat)

    def resolve(self, state: State, seat: int, action: Discard) -> None:
        _discard(state, seat, action.card)


def _discards(state: State, seat: int) -> Iterator[Discard]:
    return map(_discard_of, dict.fromkeys(state.hands[seat]))


def _plays(state: State, seat: int, in_reach: Callable[[Cards], bool]) -> list[Play]:
    """Those that take Tools are left out unless the Tools are `in_reach`."""
    content, camp, tools = state.content, state.camps[seat], state.content.tools
    plays: list[Play] = [*map(PickUp, camp.sets)]
    plays += [Cure(card) for card in dict.fromkeys(camp.injuries) if in_reach(tools[card])]
    for card in dict.fromkeys(filter(tools.__contains__, state.hands[seat])):
        if card in content.injury:
            plays += [Injure(card, victim) for victim in range(len(state.camps))]
        elif in_reach(tools[card]):
            plays.append(Lay(card) if card in content.survival else Signal(card))
    return plays


def _discard(state: State, seat: int, card: str) -> None:
    state.spend(seat, (card,))
    state.discards += (card,)
    state.events.append(Discarded(seat, card))
