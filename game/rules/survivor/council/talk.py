"""The talk before a vote. Nothing that is said binds anyone; it is there to be remembered."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from game.core.messages import Action
from game.core.seats import mention
from game.core.task_stack import Question, push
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
from game.rules.survivor.state import PublicState, State

_PACTS = OfferAlliance, AcceptAlliance, BreakAlliance


def speakers(council: Council) -> tuple[int, ...]:
    """Who takes part, in order. Finalists make their case before the jury speaks."""
    return council.nominees + council.voters if council.purpose == "jury" else council.voters


def last_pacts(talk: Sequence[Statement], seat: int) -> dict[int, Statement]:
    """The last pact between `seat` and each seat with which it has had one."""
    pacts = {}
    for each in talk:
        if isinstance(each.speech, Pact):
            if each.speaker == seat:
                pacts[each.speech.to] = each
            elif each.speech.to == seat:
                pacts[each.speaker] = each
    return pacts


def last_pact(talk: Sequence[Statement], seat: int, other: int) -> Statement | None:
    """The latest offer, acceptance or break between two seats, which is how things stand between them."""
    return last_pacts(talk, seat).get(other)


def allies(talk: Sequence[Statement], seat: int) -> list[int]:
    return [
        other for other, pact in last_pacts(talk, seat).items() if isinstance(pact.speech, AcceptAlliance)
    ]


def nominee_refusal(council: Council, seat: int, target: int) -> str | None:
    if target == seat:
        return "You cannot vote for yourself."
    return None if target in council.nominees else f"{mention(target)} is the Chief, and has immunity."


def next_pact(last: Statement | None, seat: int) -> type[Pact] | None:
    """An alliance is offered, then accepted by the other, then broken by either, and may be offered anew."""
    if last is None or isinstance(last.speech, BreakAlliance):
        return OfferAlliance
    if isinstance(last.speech, AcceptAlliance):
        return BreakAlliance
    return None if last.speaker == seat else AcceptAlliance


def _pact_refusal(talk: Sequence[Statement], seat: int, pact: Pact) -> str | None:
    name, step = mention(pact.to), next_pact(last_pact(talk, seat, pact.to), seat)
    if type(pact) is step:
        return None
    if step is BreakAlliance:
        return f"You and {name} are allies already."
    match pact:
        case BreakAlliance():
            return f"You have no alliance with {name}."
        case AcceptAlliance():
            return f"{name} has not offered you an alliance."
    return f"An offer between you and {name} is already open."


@lru_cache(maxsize=256)
def _speeches_naming(targets: tuple[int, ...], listeners: tuple[int, ...]) -> tuple[Action, ...]:
    """Every way to propose or promise one of `targets`."""
    audiences = None, *listeners
    return tuple(
        speech(target, to) for speech in (Propose, Promise) for to in audiences for target in targets
    )


class Talk(Question[State], frozen=True):
    """One seat's turn to say one thing. The talk ends early once every speaker in a row has passed."""

    expects = "Say one thing, or pass."
    turns_left: int
    """This one included."""
    passes: int = 0

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return self._speeches(state, state.living(), lambda pact, listener: True)

    def legal(self, state: State, seat: int) -> Iterable[Action]:
        council, pacts = state.council, last_pacts(state.talk, seat)
        names = [name for name in state.living() if not nominee_refusal(council, seat, name)]
        steps = {voter: next_pact(pacts.get(voter), seat) for voter in council.voters}
        return self._speeches(state, names, lambda pact, listener: steps[listener] is pact)

    def _speeches(
        self, state: PublicState, names: list[int], fits: Callable[[type, int], bool]
    ) -> list[Action]:
        council = state.council
        speeches: list[Action] = [Pass()] if self.seat in state.out else [Pass(), Plead()]
        if self.seat in council.voters:
            listeners = tuple([voter for voter in council.voters if voter != self.seat])
            speeches += _speeches_naming(tuple(names), listeners)
            if council.purpose != "jury":
                speeches += [pact(to) for pact in _PACTS for to in listeners if fits(pact, to)]
        return speeches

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
