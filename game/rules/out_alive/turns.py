"""The steps of a turn. The first round only lays sets; later turns draw, act freely and discard."""

from collections.abc import Callable, Iterator
from itertools import chain

from game.core.messages import Action
from game.core.task_stack import push
from game.rules.out_alive import injuries, sets
from game.rules.out_alive.actions import Cure, Discard, Injure, Lay, Pass, PickUp, Signal
from game.rules.out_alive.content import Cards
from game.rules.out_alive.discarding import BreakingSet, discards_of, end_turn, hoarding_refusal, spares
from game.rules.out_alive.drawing import TurnStep
from game.rules.out_alive.events import Passed
from game.rules.out_alive.state import State

Play = Lay | PickUp | Injure | Cure | Signal


class Opening(TurnStep, frozen=True):
    expects = "The first round is only for laying sets: no drawing, discarding or Injuries."

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        yield Pass()
        yield from (
            lay for card in dict.fromkeys(state.hands[seat]) for lay in sets.ways_to_lay(state.content, card)
        )

    def refusal(self, state: State, seat: int, action: Pass | Lay) -> str | None:
        if isinstance(action, Lay):
            return sets.set_refusal(state, seat, state.hands[seat], action)
        return sets.holding_back_refusal(state, seat, state.hands[seat])

    def resolve(self, state: State, seat: int, action: Pass | Lay) -> None:
        if isinstance(action, Lay):
            sets.lay(state, seat, action)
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
        return chain(discards_of(state.hands[seat]), _plays(state, seat, lambda tools: True))

    def legal(self, state: State, seat: int) -> Iterator[Action]:
        """The same as filtering `candidates`, but skips wording most of the refusals."""
        hand = state.hands[seat]
        plays = [
            play for play in _plays(state, seat, set(hand).issuperset) if not self.refusal(state, seat, play)
        ]
        if any(isinstance(play, Lay) for play in plays):
            return iter(plays)
        return chain(discards_of(spares(state, seat, hand) or hand), plays)

    def refusal(self, state: State, seat: int, action: Play | Discard) -> str | None:
        hand = state.hands[seat]
        match action:
            case Lay():
                return sets.set_refusal(state, seat, hand, action)
            case PickUp():
                return sets.pick_up_refusal(hand)
            case Signal():
                return sets.signal_refusal(state, seat, hand, action.card)
            case Injure():
                return injuries.injure_refusal(state, seat, action.victim)
            case Cure():
                return sets.tools_refusal(state.content, hand, action.card)
        return sets.holding_back_refusal(state, seat, hand) or hoarding_refusal(
            state, seat, hand, action.card
        )

    def resolve(self, state: State, seat: int, action: Play | Discard) -> None:
        match action:
            case Discard():
                end_turn(state, seat, action.card)
            case Lay():
                sets.lay(state, seat, action)
            case PickUp():
                state.pending = state.pending[1:]
                push(state, BreakingSet())
                sets.pick_up(state, seat, action.card)
            case Signal():
                sets.signal(state, seat, action.card)
            case Injure():
                injuries.injure(state, seat, action.card, action.victim)
            case Cure():
                injuries.cure(state, seat, action.card)

    def run(self, state: State) -> None:
        state.events.append(Passed(state.turn))


def _plays(state: State, seat: int, in_reach: Callable[[Cards], bool]) -> list[Play]:
    """Those that take Tools are left out unless the Tools are `in_reach`."""
    content, camp, tools = state.content, state.camps[seat], state.content.tools
    plays: list[Play] = [*map(PickUp, camp.sets)]
    plays += [Cure(card) for card in dict.fromkeys(camp.injuries) if in_reach(tools[card])]
    for card in dict.fromkeys(filter(tools.__contains__, state.hands[seat])):
        if card in content.injury:
            plays += [Injure(card, victim) for victim in range(len(state.camps))]
        elif in_reach(tools[card]):
            plays += sets.ways_to_lay(content, card) or [Signal(card)]
    return plays
