"""OUTWIT: Riddle and Walk the Plank. A riddle plays as a plank with a single clue."""

from game.core.task_stack import Task, push
from game.rules.survivor.challenges.appeal import Appeal
from game.rules.survivor.challenges.race import Racing, guessers, reveal, start_clock
from game.rules.survivor.content import Puzzle
from game.rules.survivor.events import ChallengeDecided, ClueRead
from game.rules.survivor.island.items import reward
from game.rules.survivor.state import State, other_tribe, required

REWARDS = (3, 2, 1)
"""For a right answer to the first, second and third clue."""
OUTWITTING_REWARD = 3


def _puzzle(state: State) -> Puzzle:
    return state.content.puzzle(required(state.card), state.side)


class ReadClue(Task[State], frozen=True):
    """Read the next clue, or the answer once it has been guessed or the clues have run out."""

    def run(self, state: State) -> None:
        challenge, puzzle = required(state.challenge), _puzzle(state)
        number = len(challenge.clues) + 1
        if challenge.solution or number > len(puzzle.clues):
            reveal(state, puzzle.answer)
            push(state, Appeal(), Outwitted())
            return
        captain = state.captain(other_tribe(state.tribe_of(state.reader))) if state.phase == "team" else None
        start_clock(state, guessers(state), captain)
        state.update_challenge(clues=puzzle.clues[:number])
        state.emit(ClueRead(number, puzzle.clues[number - 1]))
        push(state, Puzzling(), self)


class Puzzling(Racing, frozen=True):
    def accepted(self, state: State) -> tuple[str, ...]:
        return _puzzle(state).accepted


class Outwitted(Task[State], frozen=True):
    """Whoever guessed is paid by how early it was. If nobody did, the reader is."""

    def run(self, state: State) -> None:
        solution = required(state.challenge).solution
        seat = solution.seat if solution else state.reader
        state.remember(seat, "solved" if solution else "stumped", required(required(state.challenge).answer))
        state.emit(ChallengeDecided((state.party(seat),)))
        reward(state, seat, REWARDS[solution.clue - 1] if solution else OUTWITTING_REWARD)
