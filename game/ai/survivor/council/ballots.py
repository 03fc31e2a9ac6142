"""Casts an AI seat's vote, and words its remark about the vote afterwards."""

from game.ai.policy import Choice
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.council.vote_preferences import favourite, leanings, public_reason, said_tonight
from game.ai.survivor.feat_remarks import (
    PRAISING,
    RESENTING,
    THANKING,
    WARNING,
    about_feat,
    done_by,
    done_to_me,
)
from game.rules.survivor.actions import Promise, Vote
from game.rules.survivor.council.voting import Voting
from game.rules.survivor.state import required

_REMARK_CHANCE = 0.5


def write_name(me: Agent) -> Choice:
    return cast_vote(me, Vote(favourite(me)))


def break_tie(me: Agent) -> Choice:
    """A Chief who is tied for the win takes it."""
    tied = me.view.council.leaders
    return cast_vote(me, Vote(me.seat if me.seat in tied else max(tied, key=leanings(me).__getitem__)))


def cast_vote(me: Agent, vote: Vote) -> Choice:
    """A ballot is secret, and a deciding vote is explained aloud."""
    if isinstance(me.view.pending[0], Voting):
        return Choice(vote, me.say(remarks.VOTING, often=_REMARK_CHANCE))
    if vote.target == me.seat:
        return Choice(vote, me.say(remarks.BOASTING_OF_IDOL))
    return Choice(vote, give_reason(me, vote.target))


def give_reason(me: Agent, target: int) -> str:
    """Its foremost motive, told through something that `target` did if there is such a thing."""
    motive, expelling = public_reason(me, target), me.view.council.purpose == "expel"
    recalled = ""
    if motive == "dealings":
        recalled = about_feat(me, RESENTING if expelling else THANKING, done_to_me(me, target))
    elif motive in ("record", "liking"):
        recalled = about_feat(me, WARNING if expelling else PRAISING, done_by(me, target))
    return recalled or me.say((remarks.AGAINST if expelling else remarks.FOR)[motive], target)


def hindsight(me: Agent) -> str:
    """Why it voted for whoever left, unless that bares a lie."""
    view = me.view
    gone = required(view.council.chosen)
    vows = (each.speech for each in said_tonight(me) if each.speaker == me.seat)
    if view.ballots[-1].target != gone or any(
        isinstance(vow, Promise) and vow.target != gone for vow in vows
    ):
        return me.say(remarks.MOURNING, gone, often=_REMARK_CHANCE)
    return me.say(remarks.IN_HINDSIGHT[public_reason(me, gone)], gone)
