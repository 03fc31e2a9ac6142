"""The talk before a vote. Each tactic offers speeches, and the first that is legal and new is made."""

from collections.abc import Callable, Iterable, Iterator
from typing import cast

from game.ai.policy import Choice
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent, Voter, cached
from game.ai.survivor.council.ballots import give_reason
from game.ai.survivor.council.opinions import promises, regard
from game.ai.survivor.council.talk_pace import turns_to_come
from game.ai.survivor.council.vote_preferences import (
    declared,
    favourite,
    in_danger,
    said_tonight,
    track_record,
)
from game.ai.survivor.feat_remarks import BOASTING, about_own_feat
from game.rules.survivor.actions import (
    AcceptAlliance,
    BreakAlliance,
    OfferAlliance,
    Pass,
    Plead,
    Promise,
    Propose,
    Speech,
    Wait,
)
from game.rules.survivor.council.talk import Talk, allies

Tactic = Callable[[Agent], Iterator[Speech]]

_WORTH_AN_ALLIANCE = -0.6
_BREAK_BELOW = 0.0
_ALLIES_SHARE = 0.4
"""How much of the camp it wants for allies."""
_A_RIVALS_RECORD = 0.6


def speak(me: Agent) -> Choice:
    """Between its turns it only answers: a person at once, and anyone once it has no turn left."""
    if has_the_floor(me):
        return with_remark(me, chosen_speech(me) or silence(me))
    owed = reply(me)
    urgent = owed and (owed_to_a_person(me, owed) or not _turns(me))
    return with_remark(me, owed if owed and urgent else silence(me))


def has_the_floor(me: Agent) -> bool:
    return me.situation.for_human or cast(Talk, me.view.pending[0]).tick in _turns(me)


def silence(me: Agent) -> Pass | Wait:
    return Wait() if _speaks_again(me) and not me.situation.for_human else Pass()


def chosen_speech(me: Agent) -> Speech | None:
    return _first(me, _tactics(me))


def reply(me: Agent) -> Speech | None:
    """Its answer to an offer or a whisper, if it owes one."""
    return _first(me, (_accept_offer, _answer_whisper))


def owed_to_a_person(me: Agent, speech: Speech) -> bool:
    return not isinstance(speech, Plead) and speech.to in me.view.options.people


def with_remark(me: Agent, speech: Speech | Pass | Wait) -> Choice:
    if isinstance(speech, Pass):
        return Choice(speech, "" if _said(me) else me.say(remarks.LISTENING))
    return Choice(speech, "" if isinstance(speech, Wait) else _remark(me, speech))


def _turns(me: Agent) -> list[int]:
    return turns_to_come(me.view, cast(Talk, me.view.pending[0]), me.seat)


def _speaks_again(me: Agent) -> bool:
    return any(tick > cast(Talk, me.view.pending[0]).tick for tick in _turns(me))


def is_new(me: Agent, speech: Speech) -> bool:
    """Legal, and not said before. A juror may come back to an earlier choice, since the last one counts."""
    said = _said(me)[-1:] if me.view.council.purpose == "jury" else _said(me)
    return speech not in said and speech in me.actions


@cached
def _said(me: Voter) -> list[Speech]:
    return [each.speech for each in said_tonight(me) if each.speaker == me.seat]


def _first(me: Agent, tactics: Iterable[Tactic]) -> Speech | None:
    return next((speech for tactic in tactics for speech in tactic(me) if is_new(me, speech)), None)


def _tactics(me: Agent) -> tuple[Tactic, ...]:
    purpose = me.view.council.purpose
    if purpose == "jury":
        return (_name_aloud,) if me.seat in me.view.council.voters else (_plead,)
    replies = (_accept_offer, _answer_whisper, _break_off)
    if me.chance.fraction() < me.level.silence and not in_danger(me):
        return replies
    if in_danger(me):
        return (_accept_offer, _name_aloud, _plead, *replies, _lobby)
    plans: tuple[Tactic, ...]
    if purpose == "expel":
        plans = (_seek_ally, _lobby, _name_aloud, _vow)
    elif me.temper.liar:
        plans = (_trade_votes, _plead) if _speaks_again(me) else (_plead, _trade_votes)
    else:
        plans = (_seek_ally, _name_aloud, _plead, _ask_for_vote)
    methodical = me.chance.fraction() < me.level.guile
    return (*replies, *(plans if methodical else me.chance.shuffled(plans)))


def _remark(me: Agent, speech: Speech) -> str:
    if isinstance(speech, Plead):
        if me.view.council.purpose == "expel":
            return me.say(remarks.BEGGING)
        of_idol = me.say(remarks.BOASTING_OF_IDOL) if me.view.immunities(me.seat) else ""
        return of_idol or about_own_feat(me, BOASTING, me.view.feats) or me.say(remarks.BOASTING)
    if speech.to is not None:
        return me.say(remarks.WHISPERING, speech.to)
    assert isinstance(speech, Propose | Promise)
    target = speech.target
    return give_reason(me, target) if isinstance(speech, Propose) else me.say(remarks.VOWING, target)


@cached
def _other_voters(me: Voter) -> list[int]:
    """The other voters, the best liked first."""
    return sorted((seat for seat in me.view.council.voters if seat != me.seat), key=lambda s: -regard(me)[s])


def _people_first(me: Agent) -> list[int]:
    """Speeches are few, and a person who gets no answer feels it."""
    return sorted(_other_voters(me), key=lambda seat: seat not in me.view.options.people)


def _intended_target(me: Agent) -> int | None:
    """Whom it means to vote out, unless it would hide that behind a handshake."""
    return favourite(me) if me.view.council.purpose == "expel" and not me.temper.liar else None


def _accept_offer(me: Agent) -> Iterator[Speech]:
    intended = _intended_target(me)
    for seat in _people_first(me):
        if regard(me)[seat] > _WORTH_AN_ALLIANCE and (seat != intended or in_danger(me)):
            yield AcceptAlliance(seat)


def _answer_whisper(me: Agent) -> Iterator[Speech]:
    """Agree to a name, or pretend to, or put forward another."""
    asked: dict[int, Propose | Promise] = {}
    answered = set()
    for each in said_tonight(me):
        if isinstance(each.speech, Propose | Promise):
            if each.listener == me.seat:
                asked[each.speaker] = each.speech
            elif each.speaker == me.seat:
                answered.add(each.listener)
    for seat in _people_first(me):
        if seat not in asked or seat in answered:
            continue
        if asked[seat].target == me.seat and me.view.council.purpose == "crown":
            wanted = seat
        elif isinstance(asked[seat], Propose):
            wanted = asked[seat].target
        else:
            continue
        if wanted == (target := favourite(me)) or me.temper.liar:
            yield Promise(wanted, seat)
        elif seat in me.view.options.people and seat != target:
            yield Propose(target, seat)


def _break_off(me: Agent) -> Iterator[Speech]:
    """The honest also end an alliance before they vote against it."""
    intended = _intended_target(me)
    for seat in _other_voters(me):
        if seat == intended or regard(me)[seat] < _BREAK_BELOW:
            yield BreakAlliance(seat)


def _seek_ally(me: Agent) -> Iterator[Speech]:
    others, intended = _other_voters(me), _intended_target(me)
    if len(set(allies(me.view.talk, me.seat)) & set(others)) < _ALLIES_SHARE * len(others):
        for seat in others:
            if seat != intended and regard(me)[seat] > _WORTH_AN_ALLIANCE:
                yield OfferAlliance(seat)


def _lobby(me: Agent) -> Iterator[Speech]:
    """Whisper a name to a friend. The one named never hears of it, and so bears no grudge."""
    target, said = favourite(me), said_tonight(me)
    told = {
        each.listener
        for each in said
        if each.speaker == me.seat and isinstance(each.speech, Propose | Promise)
    }
    for seat in _other_voters(me):
        if seat not in (target, *told) and promises(said).get(seat) != target and regard(me)[seat] > 0:
            yield Propose(target, seat)


def _trade_votes(me: Agent) -> Iterator[Speech]:
    """Promise the winning vote to one after another, in the hope of theirs."""
    free = (seat for seat in _other_voters(me) if seat not in declared(me))
    for seat in sorted(
        free, key=lambda seat: _A_RIVALS_RECORD * track_record(me.view, seat) - regard(me)[seat]
    ):
        yield Promise(seat, seat)


def _ask_for_vote(me: Agent) -> Iterator[Speech]:
    """Whisper "vote for me" to a friend who has named nobody yet."""
    yield from (Propose(me.seat, seat) for seat in _other_voters(me) if seat not in declared(me))


def _name_aloud(me: Agent) -> Iterator[Speech]:
    yield Propose(favourite(me))


def _vow(me: Agent) -> Iterator[Speech]:
    if me.seat not in promises(said_tonight(me)):
        yield Promise(favourite(me))


def _plead(me: Agent) -> Iterator[Speech]:
    yield Plead()
