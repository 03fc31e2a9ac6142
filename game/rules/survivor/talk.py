"""The talk before a vote. Nothing that is said binds anyone; it is there to be remembered."""

from collections.abc import Iterable, Iterator, Sequence

from game.core.agenda import Question, push
from game.core.messages import Action
from game.core.seats import mention
from game.rules.survivor.actions import (
    AcceptAlliance,
    BreakAlliance,
    OfferAlliance,
    Pact,
    Pass,
    Plead,
    Promise,
    Propose,
    Speech,
)
from game.rules.survivor.events import Confided, Passed, Spoke, Whispered
from game.rules.survivor.records import Council, Statement
from game.rules.survivor.state import State


def speakers(council: Council) -> tuple[int, ...]:
    """Who takes part, in order. Finalists make their case before the jury speaks."""
    return council.nominees + council.voters if council.purpose == "jury" else council.voters


def last_pact(talk: Sequence[Statement], seat: int, other: int) -> Statement | None:
    """The latest offer, acceptance or break between two seats, which is how things stand between them."""
    pacts = (each for each in reversed(talk) if isinstance(each.speech, Pact))
    return next((each for each in pacts if {each.speaker, each.listener} == {seat, other}), None)


def allied(talk: Sequence[Statement], seat: int, other: int) -> bool:
    pact = last_pact(talk, seat, other)
    return pact is not None and isinstance(pact.speech, AcceptAlliance)


def nominee_refusal(council: Council, seat: int, target: int) -> str | None:
    if target == seat:
        return "You cannot vote for yourself."
    return None if target in council.nominees else f"{mention(target)} is the Chief, and has immunity."


def _pact_refusal(talk: Sequence[Statement], seat: int, pact: Pact) -> str | None:
    name, last = mention(pact.to), last_pact(talk, seat, pact.to)
    if allied(talk, seat, pact.to):
        return None if isinstance(pact, BreakAlliance) else f"You and {name} are allies already."
    offered_by = last.speaker if last and isinstance(last.speech, OfferAlliance) else None
    match pact:
        case BreakAlliance():
            return f"You have no alliance with {name}."
        case AcceptAlliance() if offered_by != pact.to:
            return f"{name} has not offered you an alliance."
        case OfferAlliance() if offered_by is not None:
            return f"An offer between you and {name} is already open."
    return None


class Talk(Question[State], frozen=True):
    """One seat's turn to say one thing. The talk ends early once every speaker in a row has passed."""

    expects = "Say one thing, or pass."
    turns_left: int
    """This one included."""
    passes: int = 0

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        council = state.council
        yield Pass()
        if seat not in state.out:
            yield Plead()
        if seat not in council.voters:
            return
        listeners = [voter for voter in council.voters if voter != seat]
        for speech in (Propose, Promise):
            yield from (speech(target, to) for to in (None, *listeners) for target in state.living())
        if council.purpose != "jury":
            for pact in (OfferAlliance, AcceptAlliance, BreakAlliance):
                yield from map(pact, listeners)

    def refusal(self, state: State, seat: int, action: Speech | Pass) -> str | None:
        if isinstance(action, Propose | Promise):
            return nominee_refusal(state.council, seat, action.target)
        return _pact_refusal(state.talk, seat, action) if isinstance(action, Pact) else None

    def answer(self, state: State, action: Speech | Pass) -> None:
        if isinstance(action, Pass):
            state.emit(Passed(self.seat))
        else:
            _say(state, Statement(len(state.councils) - 1, self.seat, action))
        order, passes = speakers(state.council), self.passes + 1 if isinstance(action, Pass) else 0
        if self.turns_left > 1 and passes < len(order):
            push(state, Talk(order[(order.index(self.seat) + 1) % len(order)], self.turns_left - 1, passes))


def _say(state: State, statement: Statement) -> None:
    state.talk += (statement,)
    if statement.listener is None:
        state.emit(Spoke(statement.speaker, statement.speech))
        return
    state.emit(Whispered(statement.speaker, statement.listener))
    for seat in (statement.speaker, statement.listener):
        state.emit(Confided(seat, statement.speaker, statement.speech))


def talk_for(council: Council, rounds: int) -> Talk:
    order = speakers(council)
    return Talk(order[0], rounds * len(order))


def said_at(talk: Iterable[Statement], council: int) -> list[Statement]:
    return [statement for statement in talk if statement.council == council]
