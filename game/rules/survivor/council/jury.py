"""The jury: those voted out choose between the last two."""

from collections.abc import Callable

from game.core.task_stack import Task, push
from game.rules.survivor.actions import Propose
from game.rules.survivor.council.talk import Talk, said_at
from game.rules.survivor.council.voting import DealBallots, convene, crown
from game.rules.survivor.events import Grounds, Tied
from game.rules.survivor.island.dice import roll_off
from game.rules.survivor.records import Council
from game.rules.survivor.state import State

FINALISTS = 2


class Jury(Task[State], frozen=True):
    revote: bool = False

    def run(self, state: State) -> None:
        if not self.revote:
            state.begin("jury")
        convene(
            state,
            Council("jury", None, state.out, tuple(state.living())),
            Talk(brief=self.revote),
            Accord(self.revote),
        )


class Accord(Task[State], frozen=True):
    """The jury has agreed if every juror last proposed the same finalist aloud. If not, it votes."""

    revote: bool

    def run(self, state: State) -> None:
        backed = {
            each.speaker: each.speech.target
            for each in said_at(state.talk, len(state.councils) - 1)
            if isinstance(each.speech, Propose) and each.listener is None
        }
        voices = tuple(backed.values())
        if len(voices) == len(state.council.voters) and len(set(voices)) == 1:
            state.update_council(read=voices)
            crown(state, voices[0], "agreement")
        else:
            push(state, DealBallots(), Verdict(self.revote))


class Verdict(Task[State], frozen=True):
    """A majority wins. A tie is voted on once more, and then goes by immunities, items and the die."""

    revote: bool

    def run(self, state: State) -> None:
        leaders = state.council.leaders
        if len(leaders) == 1:
            crown(state, leaders[0], "votes")
            return
        state.emit(Tied(leaders))
        if not self.revote:
            push(state, Jury(revote=True))
            return
        merits: dict[Grounds, Callable[[int], int]] = {
            "immunities": state.immunities,
            "items": lambda seat: len(state.items(seat)),
        }
        for grounds, merit in merits.items():
            if len(set(map(merit, leaders))) > 1:
                crown(state, max(leaders, key=merit), grounds)
                return
        push(state, roll_off(leaders, "verdict"), LuckOfTheDie())


class LuckOfTheDie(Task[State], frozen=True):
    def run(self, state: State) -> None:
        crown(state, state.reader, "roll")
