"""The course of a game: turns on the outer ring, the merge, and turns on the inner ring up to each vote."""

from typing import assert_never

from game.core.task_stack import Task, push
from game.rules.survivor.actions import Roll
from game.rules.survivor.challenges.decks import PutAway, draw
from game.rules.survivor.challenges.neighbor import SecretPicks
from game.rules.survivor.challenges.outlast import Dilemma
from game.rules.survivor.challenges.outwit import ReadClue
from game.rules.survivor.challenges.sos import RollForWord
from game.rules.survivor.content import Kind
from game.rules.survivor.council.jury import FINALISTS, Jury
from game.rules.survivor.council.voting import TribalCouncil
from game.rules.survivor.events import TurnBegan
from game.rules.survivor.island.dice import Throw, roll_off
from game.rules.survivor.island.merge import Merge
from game.rules.survivor.island.track import move, place
from game.rules.survivor.state import TRIBES, State, other_tribe, replaced_at, required


class Turn(Task[State], frozen=True):
    """The reader's turn begins. In team play the captaincy passes on, so the two are never the same seat."""

    def run(self, state: State) -> None:
        if state.phase == "team":
            tribe = state.tribe_of(state.reader)
            state.captains = replaced_at(state.captains, TRIBES.index(tribe), state.members(tribe)[1])
        state.emit(TurnBegan(state.reader))
        push(state, RollToMove(state.reader), EndTurn())


class RollToMove(Throw, frozen=True):
    """Move, and play a card of the category landed on. The goal has none."""

    def answer(self, state: State, action: Roll) -> None:
        party = state.party(self.seat)
        move(state, party, self.roll(state, "move"))
        if category := state.ring(party).category(state.space(party)):
            push(state, _challenge(draw(state, category), self.seat), PutAway())


def _challenge(kind: Kind, reader: int) -> Task[State]:
    match kind:
        case "riddle" | "plank":
            return ReadClue()
        case "neighbor":
            return SecretPicks()
        case "sos":
            return RollForWord(reader)
        case "outlast":
            return Dilemma(reader)
        case _:
            assert_never(kind)


class EndTurn(Task[State], frozen=True):
    def run(self, state: State) -> None:
        if state.phase == "team" and state.victors:
            push(state, Merge(), roll_off(state.living(), "first"), Turn())
        elif state.chief is not None:
            push(state, TribalCouncil(), BackToCamp())
        else:
            opposing_captain = state.captain(other_tribe(state.tribe_of(state.reader)))
            state.reader = opposing_captain if state.phase == "team" else state.others(state.reader)[0]
            push(state, Turn())


class BackToCamp(Task[State], frozen=True):
    """After a vote the race starts afresh, from the Chief's left. The last two go straight to the jury."""

    def run(self, state: State) -> None:
        chief, state.chief = required(state.chief), None
        if len(state.living()) == FINALISTS:
            push(state, Jury())
            return
        state.reader = state.others(chief)[0]
        state.begin("individual")
        for seat in state.living(state.reader):
            place(state, seat, 0)
        push(state, Turn())
