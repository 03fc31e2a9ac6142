"""The people's ruling on a near miss or a spoken answer, once the card's answer is revealed."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.messages import Action
from game.core.task_stack import Task, push
from game.rules.survivor.actions import Abstain, Allow, Award, Pass
from game.rules.survivor.challenges.race import award, awards
from game.rules.survivor.events import NearMissAllowed
from game.rules.survivor.state import PublicState, State, replaced_at, required


def near_misses(state: PublicState) -> list[int]:
    """The attempts by people that would have won the card, had they been right."""
    if not state.options.people:
        return []
    attempts = required(state.challenge).attempts
    in_time = next((index for index, attempt in enumerate(attempts) if attempt.right), len(attempts))
    return [i for i in range(in_time) if attempts[i].text and attempts[i].seat in state.options.people]


def claims(state: PublicState) -> list[Award]:
    """Who may yet be said to have called out the answer. Nobody is, once a person has won the card."""
    solution = required(state.challenge).solution
    return [] if solution and solution.seat in state.options.people else awards(state)


def judges(state: PublicState) -> list[int]:
    """Who may rule on the near misses and the answers called out, if there can be any."""
    in_doubt = near_misses(state) or claims(state)
    return [seat for seat in state.living() if seat in state.options.people] if in_doubt else []


class Appeal(Task[State], frozen=True):
    """The people may allow a near miss. They settle it among themselves, and any one of them says so."""

    expects = "Allow a near miss, or let the result stand."
    abstained: tuple[int, ...] = ()

    def waiting(self, state: PublicState) -> Sequence[int]:
        return [seat for seat in judges(state) if seat not in self.abstained]

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return Abstain(), Pass(), *map(Allow, near_misses(state)), *claims(state)

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        alone = isinstance(action, Abstain) and len(self.waiting(state)) == 1
        return "Nobody else is left to rule on it." if alone else None

    def resolve(self, state: State, seat: int, action: Abstain | Allow | Award | Pass) -> None:
        state.pending = state.pending[1:]
        if isinstance(action, Abstain):
            push(state, Appeal((*self.abstained, seat)))
        elif isinstance(action, Award):
            award(state, action, required(required(state.challenge).answer))
        elif isinstance(action, Allow):
            attempts = required(state.challenge).attempts
            allowed = replace(attempts[action.attempt], right=True)
            state.update_challenge(attempts=replaced_at(attempts, action.attempt, allowed))
            state.emit(NearMissAllowed(allowed.seat, allowed.text))
