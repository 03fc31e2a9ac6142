"""Casting a vote, and owning up to it once the ballots have been read."""

from game.ai.policy import Choice
from game.ai.survivor import lines
from game.ai.survivor.leanings import favourite, leanings, public_reason, tonight
from game.ai.survivor.player import Player
from game.rules.survivor.actions import Promise, Roll, Vote
from game.rules.survivor.state import present

_CHATTY = 0.5


def write_name(me: Player) -> Choice:
    return Choice(Vote(favourite(me)), me.say(lines.VOTING, often=_CHATTY))


def break_tie(me: Player) -> Choice:
    """A Chief who is tied for the win takes it."""
    tied = me.view.council.leaders
    if me.seat in tied:
        return Choice(Vote(me.seat), me.say(lines.BOASTING_OF_IDOL))
    target = max(tied, key=leanings(me).__getitem__)
    return Choice(Vote(target), give_reason(me, target))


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
