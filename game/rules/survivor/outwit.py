"""OUTWIT: Riddle and Walk the Plank. A riddle plays as a plank with a single clue."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.agenda import Task, push
from game.core.messages import Action
from game.rules.survivor.actions import Abstain, Allow, Pass
from game.rules.survivor.content import Puzzle
from game.rules.survivor.events import ChallengeDecided, ClueRead, NearMissAllowed
from game.rules.survivor.items import reward
from game.rules.survivor.race import Racing, reveal, start_clock
from game.rules.survivor.state import Camp, State, changed, other_tribe, present, tribe_of

REWARDS = (3, 2, 1)
"""For a right answer to the first, second and third clue."""
OUTWITTING_REWARD = 3


def _puzzle(state: State) -> Puzzle:
    return state.content.puzzle(present(state.card), state.side)


class ReadClue(Task[State], frozen=True):
    """Read the next clue, or the answer once it has been guessed or the clues have run out."""

    def run(self, state: State) -> None:
        challenge, puzzle = present(state.challenge), _puzzle(state)
        number = len(challenge.clues) + 1
        if challenge.solution or number > len(puzzle.clues):
            reveal(state, puzzle.answer)
            push(state, Appeal(), Outwitted())
            return
        if challenge.kind == "riddle":
            limit = state.options.riddle_seconds, state.island.timers.riddle
        else:
            limit = state.options.hint_seconds, state.island.timers.hint
        if state.phase == "team":
            tribe = other_tribe(tribe_of(state.reader))
            start_clock(state, state.members(tribe), *limit, captain=state.captain(tribe))
        else:
            start_clock(state, state.others(state.reader), *limit)
        state.show(clues=puzzle.clues[:number])
        state.emit(ClueRead(number, puzzle.clues[number - 1]))
        push(state, Puzzling(), self)


class Puzzling(Racing, frozen=True):
    def accepted(self, state: State) -> tuple[str, ...]:
        return _puzzle(state).accepted


def near_misses(camp: Camp) -> list[int]:
    """The attempts by people that would have won the card, had they been right."""
    if not camp.options.people:
        return []
    attempts = present(camp.challenge).attempts
    in_time = next((index for index, attempt in enumerate(attempts) if attempt.right), len(attempts))
    return [i for i in range(in_time) if attempts[i].text and attempts[i].seat in camp.options.people]


def judges(camp: Camp) -> list[int]:
    """Who may rule on the near misses, if there are any."""
    return [seat for seat in camp.living() if seat in camp.options.people] if near_misses(camp) else []


class Appeal(Task[State], frozen=True):
    """The people may allow a near miss. They settle it among themselves, and any one of them says so."""

    expects = "Allow a near miss, or let the result stand."
    abstained: tuple[int, ...] = ()

    def waiting(self, state: Camp) -> Sequence[int]:
        return [seat for seat in judges(state) if seat not in self.abstained]

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return Abstain(), Pass(), *map(Allow, near_misses(state))

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        alone = isinstance(action, Abstain) and len(self.waiting(state)) == 1
        return "Nobody else is left to rule on it." if alone else None

    def resolve(self, state: State, seat: int, action: Abstain | Allow | Pass) -> None:
        state.pending = state.pending[1:]
        if isinstance(action, Abstain):
            push(state, Appeal((*self.abstained, seat)))
        elif isinstance(action, Allow):
            attempts = present(state.challenge).attempts
            allowed = replace(attempts[action.attempt], right=True)
            state.show(attempts=changed(attempts, action.attempt, allowed))
            state.emit(NearMissAllowed(allowed.seat, allowed.text))


class Outwitted(Task[State], frozen=True):
    """Whoever guessed is paid by how early it was. If nobody did, the reader is."""

    def run(self, state: State) -> None:
        solution = present(state.challenge).solution
        seat = solution.seat if solution else state.reader
        state.emit(ChallengeDecided((state.party(seat),)))
        reward(state, seat, REWARDS[solution.clue - 1] if solution else OUTWITTING_REWARD)
