"""Casting a vote, and owning up to it once the ballots have been read."""

from game.ai.policy import Choice
from game.ai.survivor import lines
from game.ai.survivor.leanings import favourite, leanings, public_reason, tonight
from game.ai.survivor.player import Player
from game.rules.survivor.actions import Promise, Roll, Vote
from game.rules.survivor.council import Voting
from game.rules.survivor.state import present

_CHATTY = 0.5


def write_name(me: Player) -> Choice:
    return cast_vote(me, Vote(favourite(me)))


def break_tie(me: Player) -> Choice:
    """A Chief who is tied for the win takes it."""
    tied = me.view.council.leaders
    return cast_vote(me, Vote(me.seat if me.seat in tied else max(tied, key=leanings(me).__getitem__)))


def cast_vote(me: Player, vote: Vote) -> Choice:
    """A ballot is secret, and a deciding vote is explained aloud."""
    if isinstance(me.view.pending[0], Voting):
        return Choice(vote, me.say(lines.VOTING, often=_CHATTY))
    if vote.target == me.seat:
        return Choice(vote, me.say(lines.BOASTING_OF_IDOL))
    return Choice(vote, give_reason(me, vote.target))


def give_reason(me: Player, target: int) -> str:
    reasons = lines.AGAINST if me.view.council.purpose == "expel" else lines.FOR
    return me.say(reasons[public_reason(me, target)], target)


def look_back(me: Player) -> Choice:
    """Setting off again after a council, it says why it voted for whoever left, unless that bares a lie."""
    view = me.view
    if not view.councils or view.space(me.seat):
        return Choice(Roll())
    gone = present(view.council.chosen)
    vows = (each.speech for each in tonight(me) if each.speaker == me.seat)
    if view.ballots[-1].target != gone or any(
        isinstance(vow, Promise) and vow.target != gone for vow in vows
    ):
        return Choice(Roll(), me.say(lines.MOURNING, gone, often=_CHATTY))
    return Choice(Roll(), me.say(lines.IN_HINDSIGHT[public_reason(me, gone)], gone))
