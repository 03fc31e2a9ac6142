"""What a castaway thinks of another, worked out afresh from all that it has heard and the ballots read."""

from collections import defaultdict
from collections.abc import Iterable

from game.ai.survivor.agent import Voter, cached
from game.rules.survivor.actions import BreakAlliance, Promise, Propose
from game.rules.survivor.council.talk import allies, said_at
from game.rules.survivor.records import Statement
from game.rules.survivor.state import required

NAMING = Propose | Promise

_OLD_TRIBE = 0.6
_ALLIANCE = 1.8
_KEPT = 0.4
_BROKEN = 2.5
_NAMED_ME = 1.3
_ALLIANCE_BROKEN = 1.5
_DONE_TO_ME = {"robbed": 0.4, "waylaid": 0.4, "gave": -0.4}

_USUAL_TRUST = 0.6
_TRUST_A_POINT = 0.15


@cached
def feelings(me: Voter) -> list[dict[str, float]]:
    """For each seat, each reason to be fond of it, or below 0 not to be."""
    faithful, bitter = 0.5 + me.temper.loyalty, 0.4 + me.temper.grudge
    kept, broken = promise_record(me)
    friends, wrongs, tribe = allies(me.view.talk, me.seat), _wrongs(me), me.view.tribe_of(me.seat)
    return [
        {
            "liking": me.temper.liking(other),
            "tribe": _OLD_TRIBE * faithful * (0.5 if me.view.tribe_of(other) == tribe else -0.5),
            "word": _KEPT * kept[other] - _BROKEN * bitter * broken[other],
            "dealings": _ALLIANCE * faithful * (other in friends) - bitter * wrongs[other],
        }
        for other in range(me.view.seats)
    ]


@cached
def regard(me: Voter) -> list[float]:
    return [sum(reasons.values()) for reasons in feelings(me)]


@cached
def trust(me: Voter) -> list[float]:
    """For each seat, from 0 to 1: how much of what it says is believed."""
    return [min(max(_USUAL_TRUST + _TRUST_A_POINT * points, 0), 1) for points in regard(me)]


def promises(statements: Iterable[Statement]) -> dict[int, int]:
    """The name that each speaker last promised to write."""
    return {each.speaker: each.speech.target for each in statements if isinstance(each.speech, Promise)}


def promise_record(me: Voter) -> tuple[list[float], list[float]]:
    """How many promises each seat seems to have kept, and how many broken.

    Ballots are unsigned. When a name is read less often than it was promised, the blame is shared.
    """
    kept, broken = [0.0] * me.view.seats, [0.0] * me.view.seats
    for number, council in enumerate(me.view.councils):
        if not council.read:
            continue
        promised = promises(each for each in said_at(me.view.talk, number) if each.speaker != me.seat)
        for other, name in promised.items():
            mine = sum(ballot.council == number and ballot.target == name for ballot in me.view.ballots)
            honoured = min((council.read.count(name) - mine) / [*promised.values()].count(name), 1)
            kept[other] += honoured == 1
            broken[other] += 1 - honoured
    return kept, broken


def _wrongs(me: Voter) -> dict[int, float]:
    """Being named for expulsion counts once a council."""
    councils, wrongs = me.view.councils, defaultdict[int, float](float)
    named = {(required(each.chief), n) for n, each in enumerate(councils) if each.tie_break == me.seat}
    for each in me.view.talk:
        if isinstance(each.speech, NAMING):
            if each.speech.target == me.seat and councils[each.council].purpose == "expel":
                named.add((each.speaker, each.council))
        elif isinstance(each.speech, BreakAlliance):
            wrongs[each.speaker] += _ALLIANCE_BROKEN
    for feat in me.view.feats:
        if feat.other == me.seat:
            wrongs[feat.seat] += _DONE_TO_ME.get(feat.kind, 0)
    for other, _ in named:
        wrongs[other] += _NAMED_ME
    return wrongs
