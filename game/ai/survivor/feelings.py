"""What a castaway thinks of another, worked out afresh from all that it has heard and the ballots read."""

from collections.abc import Iterable

from game.ai.survivor.player import Player, between
from game.rules.survivor.actions import BreakAlliance, Promise, Propose
from game.rules.survivor.records import Statement
from game.rules.survivor.state import tribe_of
from game.rules.survivor.talk import allied, said_at

_CHEMISTRY = 0.8
_OLD_TRIBE = 0.6
_ALLIANCE = 1.8
_KEPT = 0.4
_BROKEN = 2.5
_NAMED_ME = 1.3
_JILTED = 1.5

_USUAL_TRUST = 0.6
_TRUST_A_POINT = 0.15


def feelings(me: Player, other: int) -> dict[str, float]:
    """Each reason to be fond of `other`, or below 0 not to be."""
    faithful, bitter = 0.5 + me.loyalty, 0.4 + me.grudge
    kept, broken = promise_record(me, other)
    return {
        "liking": between(me.quirk("liking", other), -_CHEMISTRY, _CHEMISTRY),
        "tribe": _OLD_TRIBE * faithful * (0.5 if tribe_of(other) == tribe_of(me.seat) else -0.5),
        "word": _KEPT * kept - _BROKEN * bitter * broken,
        "dealings": _ALLIANCE * faithful * allied(me.view.talk, me.seat, other) - bitter * _wrongs(me, other),
    }


def regard(me: Player, other: int) -> float:
    return sum(feelings(me, other).values())


def trust(me: Player, other: int) -> float:
    """From 0 to 1: how much of what `other` says is believed."""
    return min(max(_USUAL_TRUST + _TRUST_A_POINT * regard(me, other), 0), 1)


def promises(statements: Iterable[Statement]) -> dict[int, int]:
    """The name that each speaker last promised to write."""
    return {each.speaker: each.speech.target for each in statements if isinstance(each.speech, Promise)}


def promise_record(me: Player, other: int) -> tuple[float, float]:
    """How many promises `other` seems to have kept, and how many broken.

    Ballots are unsigned. When a name is read less often than it was promised, the blame is shared.
    """
    kept = broken = 0.0
    for number, council in enumerate(me.view.councils):
        promised = promises(each for each in said_at(me.view.talk, number) if each.speaker != me.seat)
        if council.read and other in promised:
            name = promised[other]
            mine = sum(ballot.council == number and ballot.target == name for ballot in me.view.ballots)
            honoured = min((council.read.count(name) - mine) / [*promised.values()].count(name), 1)
            kept, broken = kept + (honoured == 1), broken + 1 - honoured
    return kept, broken


def _wrongs(me: Player, other: int) -> float:
    councils = me.view.councils
    named = {n for n, each in enumerate(councils) if each.chief == other and each.tie_break == me.seat}
    jilted = 0
    for each in me.view.talk:
        if each.speaker != other:
            continue
        if isinstance(each.speech, Propose | Promise):
            if each.speech.target == me.seat and councils[each.council].purpose == "expel":
                named.add(each.council)
        else:
            jilted += isinstance(each.speech, BreakAlliance)
    return _NAMED_ME * len(named) + _JILTED * jilted
