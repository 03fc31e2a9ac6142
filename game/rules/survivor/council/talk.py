"""The talk before a vote. Nothing that is said binds anyone; it is there to be remembered."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.core.messages import Action
from game.core.seats import mention
from game.core.task_stack import Task, push
from game.core.words import count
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
    Wait,
)
from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.rules.survivor.events import Confided, ReadyToVote, Spoke, Ticked, TimeRanOut, Whispered
from game.rules.survivor.records import Council, Statement
from game.rules.survivor.state import PublicState, State

TICKS_A_BEAT = 3 * TICKS_PER_SECOND

_PACTS = OfferAlliance, AcceptAlliance, BreakAlliance


def speakers(council: Council) -> tuple[int, ...]:
    """Who takes part: the voters from the Chief, or the finalists and then the jury."""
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


def _self_refusal(council: Council, seat: int, speech: Action) -> str | None:
    """A seat may name itself only to whisper "vote for me", when the vote is for the winner."""
    if not (isinstance(speech, Propose | Promise) and speech.target == seat):
        return None
    if isinstance(speech, Promise) or council.purpose != "crown":
        return nominee_refusal(council, seat, seat)
    return "To ask everyone for their vote, plead your case." if speech.to is None else None


@lru_cache(maxsize=256)
def _speeches_naming(targets: tuple[int, ...], listeners: tuple[int, ...]) -> tuple[Action, ...]:
    """Every way to propose or promise one of `targets`."""
    audiences = None, *listeners
    return tuple(
        speech(target, to) for speech in (Propose, Promise) for to in audiences for target in targets
    )


def talk_deadline(state: PublicState) -> int | None:
    """The tick at which the talk ends, if it has a time limit."""
    chosen = state.options.talk_seconds
    return (state.island.timers.talk if chosen is None else chosen) * TICKS_PER_SECOND or None


class Talk(Task[State], frozen=True):
    """One spell in which all may speak, in any order. It ends when all are ready to vote, or time is up.

    The clock moves in beats. A beat is over once every speaker has waited it out, or is ready.
    """

    deliberate = True
    expects = "Say something, or be ready to vote."
    brief: bool = False
    """Each may say only one thing."""
    tick: int = 0
    waited: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()

    def talking(self, state: PublicState) -> list[int]:
        return [seat for seat in speakers(state.council) if seat not in self.ready]

    def waiting(self, state: PublicState) -> Sequence[int]:
        return [seat for seat in self.talking(state) if seat not in self.waited]

    def most_speeches(self, state: PublicState) -> int:
        return 1 if self.brief else state.island.limits.talk_rounds

    def speeches_left(self, state: PublicState, talk: Sequence[Statement], seat: int) -> int:
        said = sum(each.speaker == seat for each in said_at(talk, len(state.councils) - 1))
        return max(0, self.most_speeches(state) - said)

    def speeches(self, state: PublicState, talk: Sequence[Statement], seat: int) -> list[Action]:
        """All that `seat` may say. `talk` need hold only what that seat has heard."""
        if not self.speeches_left(state, talk, seat):
            return []
        council, pacts = state.council, last_pacts(talk, seat)
        names = [name for name in state.living() if name == seat or not nominee_refusal(council, seat, name)]
        steps = {voter: next_pact(pacts.get(voter), seat) for voter in council.voters}
        speeches = _speeches(state, seat, names, lambda pact, listener: steps[listener] is pact)
        return [each for each in speeches if not _self_refusal(council, seat, each)]

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return Pass(), Wait(), *_speeches(state, seat, state.living(), lambda pact, listener: True)

    def legal(self, state: State, seat: int) -> Iterable[Action]:
        return Pass(), Wait(), *self.speeches(state, state.talk, seat)

    def refusal(self, state: State, seat: int, action: Speech | Pass | Wait) -> str | None:
        if isinstance(action, Pass | Wait):
            return None
        if not self.speeches_left(state, state.talk, seat):
            return f"You have said your {count(self.most_speeches(state), 'thing')} for this vote."
        if isinstance(action, Propose | Promise):
            council = state.council
            return (
                _self_refusal(council, seat, action)
                if action.target == seat
                else nominee_refusal(council, seat, action.target)
            )
        return _pact_refusal(state.talk, seat, action) if isinstance(action, Pact) else None

    def resolve(self, state: State, seat: int, action: Speech | Pass | Wait) -> None:
        """A person may speak on within a beat. A whisper brings an AI seat back, so that it can answer."""
        people = state.options.people
        if isinstance(action, Pass):
            self._change(state, ready=(*self.ready, seat))
            state.emit(ReadyToVote(seat))
        elif isinstance(action, Wait):
            self._change(state, waited=(*self.waited, seat))
        else:
            statement = Statement(len(state.councils) - 1, seat, action)
            ready = tuple(each for each in self.ready if each != statement.listener or each in people)
            self._change(state, ready=ready, waited=self.waited if seat in people else (*self.waited, seat))
            _say(state, statement)

    def run(self, state: State) -> None:
        if not self.talking(state):
            return
        tick, deadline = self.tick + TICKS_A_BEAT, talk_deadline(state)
        if deadline is not None and tick >= deadline:
            state.emit(TimeRanOut())
            return
        push(state, replace(self, tick=tick, waited=()))
        state.emit(Ticked(self.tick, tick))

    def _change(self, state: State, **fields: tuple[int, ...]) -> None:
        state.pending = (replace(self, **fields), *state.pending[1:])


def _speeches(
    state: PublicState, seat: int, names: list[int], fits: Callable[[type, int], bool]
) -> list[Action]:
    council = state.council
    speeches: list[Action] = [] if seat in state.out else [Plead()]
    if seat in council.voters:
        listeners = tuple([voter for voter in council.voters if voter != seat])
        speeches += _speeches_naming(tuple(names), listeners)
        if council.purpose != "jury":
            speeches += [pact(to) for pact in _PACTS for to in listeners if fits(pact, to)]
    return speeches


def _say(state: State, statement: Statement) -> None:
    state.talk += (statement,)
    if statement.listener is None:
        state.emit(Spoke(statement.speaker, statement.speech))
        return
    state.emit(Whispered(statement.speaker, statement.listener))
    for seat in (statement.speaker, statement.listener):
        state.emit(Confided(seat, statement.speaker, statement.speech))


def said_at(talk: Iterable[Statement], council: int) -> list[Statement]:
    return [statement for statement in talk if statement.council == council]
