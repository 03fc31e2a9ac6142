"""Talking in the Day and in Prepare: calls to teammates, telling a vision, and letting others go first.

The rules record who agreed to a call, and bind nobody to it.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.seats import mention
from game.core.task_stack import Task, push
from game.rules.ravine.actions import Agree, Decline, Defer, Say, TellVision, Topic
from game.rules.ravine.events import Answered, Deferred, Said, VisionTold
from game.rules.ravine.state import Call, PublicState, State
from game.rules.ravine.yes_or_no import YesOrNo

CALL_LIMIT = 4
"""For one seat in one Day or one Prepare. The cap is what makes the talk end."""
PLAN_DAYS = 3
"""A call to build stands for this many days. Every other call ends at dawn."""

Talk = Say | TellVision | Defer


class TalkingTask(Task[State], frozen=True):
    """A phase in which all seats act in any order, and may talk until they have finished."""

    topics: ClassVar[tuple[Topic, ...]] = ()

    def unfinished(self, state: PublicState) -> Sequence[int]:
        raise NotImplementedError

    def waiting(self, state: PublicState) -> Sequence[int]:
        """Those who have deferred go on once no other seat is left."""
        unfinished, players = self.unfinished(state), state.players
        return [seat for seat in unfinished if not players[seat].deferring] or unfinished

    def talk_candidates(self, state: PublicState, seat: int) -> Iterator[Talk]:
        if others := state.others(seat):
            yield Defer()
            if _has_vision_to_tell(state, seat):
                yield TellVision()
            for topic in self.topics:
                yield from _calls(state, topic, others)

    def legal_talk(self, state: PublicState, seat: int) -> list[Talk]:
        """What `talk_refusal` allows, found by asking once who is listening."""
        player, others = state.players[seat], state.others(seat)
        if not others:
            return []
        unfinished = self.unfinished(state)
        talk: list[Talk] = [Defer()] if len(unfinished) > 1 and not player.deferring else []
        if _has_vision_to_tell(state, seat):
            talk.append(TellVision())
        if len(player.said) < CALL_LIMIT:
            for topic in self.topics:
                if listeners := _listeners(state, topic, others, unfinished):
                    talk += _calls(state, topic, listeners)
        return [each for each in talk if each not in player.said] if player.said else talk

    def talk_refusal(self, state: PublicState, seat: int, action: Talk) -> str | None:
        if isinstance(action, Say):
            return self._call_refusal(state, seat, action)
        if isinstance(action, Defer):
            if state.players[seat].deferring:
                return "You have let the others go first already."
            return None if len(self.unfinished(state)) > 1 else "The others have finished."
        return None

    def talk(self, state: State, seat: int, action: Talk) -> None:
        player = state.players[seat]
        if isinstance(action, Defer):
            player.deferring = True
            state.emit(Deferred(seat))
        elif isinstance(action, TellVision):
            state.foretold = player.foresight
            state.emit(VisionTold(seat, state.night_deck[: state.foretold - state.night]))
        else:
            player.said += (action,)
            if action.topic == "build":
                drop_plan(state)
            state.calls += (Call(seat, action, state.night),)
            state.emit(Said(seat, action.topic, action.to, action.item))
            push(state, *map(Reply, self._listeners_of(state, seat, action)))

    def _listeners_of(self, state: PublicState, seat: int, say: Say) -> Sequence[int]:
        addressed = state.others(seat) if say.to is None else [say.to]
        return _listeners(state, say.topic, addressed, self.unfinished(state))

    def _call_refusal(self, state: PublicState, seat: int, say: Say) -> str | None:
        said = state.players[seat].said
        if say in said:
            return "You have just said that."
        if len(said) >= CALL_LIMIT:
            return f"You have made all {CALL_LIMIT} of your calls for now."
        if self._listeners_of(state, seat, say):
            return None
        if say.to is None:
            return "The others have chosen."
        return f"{mention(say.to)} has {'no food' if say.topic == 'keep' else 'no choice left'}."


def _has_vision_to_tell(public: PublicState, seat: int) -> bool:
    foresight = public.players[seat].foresight
    return foresight > public.foretold and foresight > public.night


def _calls(public: PublicState, topic: Topic, others: Sequence[int]) -> list[Say]:
    if topic == "build":
        return [Say(topic, None, item) for item in _lasting_items(public)]
    return [Say(topic, other) for other in others] if topic in ("rest", "keep") else [Say(topic)]


def _listeners(
    public: PublicState, topic: Topic, addressed: Sequence[int], unfinished: Sequence[int]
) -> Sequence[int]:
    """Those of the `addressed` seats who could still do what a call asks."""
    if topic in ("forage", "rest"):
        return [seat for seat in addressed if seat in unfinished]
    if topic == "keep":
        edibles = public.content.edibles.keys()
        return [seat for seat in addressed if not edibles.isdisjoint(public.players[seat].hand)]
    return addressed


class Reply(YesOrNo, frozen=True):
    """A teammate answers the latest call. One who agrees may act on it at once, even if they had finished."""

    expects = "Answer your teammate first."

    def answer(self, state: State, action: Agree | Decline) -> None:
        *earlier, call = state.calls
        if isinstance(action, Agree):
            call = replace(call, agreed=(*call.agreed, self.seat))
            state.players[self.seat].deferring = state.players[self.seat].ready = False
        else:
            call = replace(call, declined=(*call.declined, self.seat))
        state.calls = (*earlier, call)
        state.emit(Answered(self.seat, isinstance(action, Agree)))


def standing_plan(public: PublicState) -> Call | None:
    """The call to build that stands. A new one takes the place of the last."""
    return next((call for call in public.calls if call.say.topic == "build"), None)


def drop_plan(state: State) -> None:
    state.calls = tuple(call for call in state.calls if call.say.topic != "build")


def forget_calls(state: State) -> None:
    """At dawn, only a recent plan is remembered."""
    plan = standing_plan(state)
    state.calls = (plan,) if plan and state.night < plan.day + PLAN_DAYS else ()


def _lasting_items(public: PublicState) -> list[str]:
    """A fire needs no plan, and a ritual is not worth one until the camp has a piece of it."""
    return [
        item
        for item, pieces in public.content.lasting_crafts
        if (item in public.stock if pieces is None else _camp_has_any(public, pieces))
    ]


def _camp_has_any(public: PublicState, cards: frozenset[str]) -> bool:
    held = public.pile
    for player in public.players:
        held += player.hand
    return not cards.isdisjoint(held)
