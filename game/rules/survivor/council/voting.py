"""Tribal Council: secret ballots, the Chief's tie-break, and the torch."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.task_stack import Question, Task, push
from game.rules.survivor.actions import Vote
from game.rules.survivor.council.talk import Talk, nominee_refusal
from game.rules.survivor.events import (
    BallotRead,
    CouncilOpened,
    Crowned,
    Grounds,
    TieBroken,
    Tied,
    TorchSnuffed,
    VotingBegan,
)
from game.rules.survivor.island.items import pass_blind
from game.rules.survivor.records import Ballot, Council
from game.rules.survivor.slips import seal, unseal, yet_to_write
from game.rules.survivor.state import PublicState, State, required


def convene(state: State, council: Council, *then: Task[State]) -> None:
    state.councils += (council,)
    state.emit(CouncilOpened(council.purpose))
    push(state, *then)


def crown(state: State, seat: int, grounds: Grounds) -> None:
    state.update_council(chosen=seat)
    state.winner = seat
    state.emit(Crowned(seat, grounds))
    state.begin("over")


def reading_order(targets: Iterable[int]) -> list[int]:
    """Every name's first ballot, then every second, and so on, which leaves the result open the longest."""
    copies, numbered = Counter[int](), []
    for target in targets:
        numbered.append((copies[target], target))
        copies[target] += 1
    return [target for _, target in sorted(numbered, key=lambda each: each[0])]


class TribalCouncil(Task[State], frozen=True):
    """The vote expels someone other than the Chief. In the short game it picks the winner, who may be."""

    def run(self, state: State) -> None:
        chief = required(state.chief)
        voters = tuple(state.living(chief))
        if state.options.short:
            council = Council("crown", chief, voters, voters)
        else:
            council = Council("expel", chief, voters, tuple(state.others(chief)))
        state.begin("council")
        convene(state, council, Talk(), DealBallots(), Count())


class DealBallots(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.emit(VotingBegan())
        push(state, Voting())


class Voting(Task[State], frozen=True):
    """Everyone writes a name. The ballots are shuffled, and read out one by one."""

    expects = "Write a name on your ballot."

    def waiting(self, state: State) -> Sequence[int]:
        return yet_to_write(state, state.council.voters)

    def candidates(self, state: PublicState, seat: int) -> Iterable[Vote]:
        return map(Vote, state.living())

    def refusal(self, state: State, seat: int, action: Vote) -> str | None:
        return nominee_refusal(state.council, seat, action.target)

    def resolve(self, state: State, seat: int, action: Vote) -> None:
        seal(state, seat, action.target)

    def run(self, state: State) -> None:
        marks = unseal(state)
        state.ballots += tuple(Ballot(len(state.councils) - 1, *mark) for mark in marks.items())
        for target in reading_order(state.chance.shuffled(marks.values())):
            state.update_council(read=(*state.council.read, target))
            state.emit(BallotRead(target))


class Count(Task[State], frozen=True):
    def run(self, state: State) -> None:
        leaders = state.council.leaders
        if len(leaders) == 1:
            _carry_out(state, leaders[0], "votes")
        else:
            state.emit(Tied(leaders))
            push(state, TieBreak(required(state.chief)))


class TieBreak(Question[State], frozen=True):
    expects = "As Chief, cast the deciding vote for one of those tied."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Vote]:
        return map(Vote, state.council.leaders)

    def answer(self, state: State, action: Vote) -> None:
        state.update_council(tie_break=action.target)
        state.emit(TieBroken(self.seat, action.target))
        _carry_out(state, action.target, "tie-break")


def _carry_out(state: State, seat: int, grounds: Grounds) -> None:
    if state.council.purpose == "crown":
        crown(state, seat, grounds)
        return
    state.update_council(chosen=seat)
    state.out += (seat,)
    state.emit(TorchSnuffed(seat))
    pass_blind(state, seat, None, len(state.items(seat)), "returned")
