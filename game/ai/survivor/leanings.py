"""Whose name a castaway means to write, and why. It can change with every word of the talk."""

from collections import defaultdict
from statistics import fmean

from msgspec.structs import replace

from game.ai.survivor.feelings import feelings, promises, trust
from game.ai.survivor.player import Player
from game.rules.survivor.actions import Plead, Promise, Propose
from game.rules.survivor.records import Statement
from game.rules.survivor.talk import said_at

# A record, in the same points as feelings.
_IDOL = 1.0
_MOST_IDOLS = 3
_FULL_RING = 1.5
_ITEM = 0.05
_ENVY = 0.3
_SPORTING = 0.7
"""How much a record counts against a rival, and for a winner, before cunning comes into it."""

_BACKING = 0.7
_IN_MY_EAR = 1.0
_PLEA = 0.6
_GRATITUDE = 2.2
_OWN_WORD = 3.5
_SAVING_MY_SKIN = 1.5
_KINGMAKING = 4.0
"""With no chance of winning itself, it wants its vote to count."""
_DANGER = 0.25
"""The share of the votes that is enough to worry about."""


def tonight(me: Player) -> list[Statement]:
    return said_at(me.view.talk, len(me.view.councils) - 1)


def declared(me: Player) -> dict[int, int]:
    """The name that each of the others last proposed or promised tonight."""
    return {
        each.speaker: each.speech.target
        for each in tonight(me)
        if isinstance(each.speech, Propose | Promise) and each.speaker != me.seat
    }


def backing(me: Player) -> dict[int, float]:
    """The votes that each nominee seems to have from the others, as far as they are believed."""
    votes: dict[int, float] = defaultdict(float)
    for speaker, target in declared(me).items():
        # Nobody doubts a threat.
        votes[target] += 1 if target == me.seat else trust(me, speaker)
    return votes


def in_danger(me: Player) -> bool:
    council = me.view.council
    return council.purpose == "expel" and backing(me)[me.seat] >= _DANGER * len(council.voters)


def record(me: Player, seat: int) -> float:
    """How well `seat` has played: a threat while the game goes on, and a claim to win it at the end."""
    view = me.view
    idols, progress = min(view.immunities(seat), _MOST_IDOLS), view.space(seat) / view.island.inner.length
    return _IDOL * idols + _FULL_RING * progress + _ITEM * len(view.items(seat))


def motives(me: Player) -> dict[int, dict[str, float]]:
    """For each name that may be written, the reasons to write it."""
    council, votes, wary = me.view.council, backing(me), me.cunning * me.level.guile
    match council.purpose:
        case "expel":
            respect = _ENVY + me.cunning
            herd = 1 + me.level.guile * (1 + _SAVING_MY_SKIN * in_danger(me))
        case "crown" if votes[me.seat] and votes[me.seat] >= max(votes.values()):
            # With a chance of winning itself, a schemer would rather not feed the favourite.
            respect, herd = _SPORTING * (1 - 2 * wary), 1 - 2 * wary
        case "crown":
            respect, herd = _SPORTING, _KINGMAKING
        case "jury":
            respect, herd = _SPORTING + me.cunning / 2, 1
    expelling = council.purpose == "expel"
    reasons = {}
    for seat in council.nominees:
        if seat != me.seat:
            felt = {why: -points if expelling else points for why, points in feelings(me, seat).items()}
            felt["record"] = respect * record(me, seat)
            felt["talk"] = _BACKING * herd * votes[seat] + _persuasion(me, seat)
            reasons[seat] = felt
    return reasons


def leanings(me: Player) -> dict[int, float]:
    """How much it wants to write each name. Its own promise binds it as far as it is loyal."""
    promised = promises(tonight(me)).get(me.seat)
    return {
        seat: sum(reasons.values()) + _OWN_WORD * me.loyalty * (seat == promised)
        for seat, reasons in motives(me).items()
    }


def favourite(me: Player) -> int:
    wishes = leanings(me)
    return max(wishes, key=wishes.__getitem__)


def public_reason(me: Player, target: int) -> str:
    """The motive that most sets `target` apart, going only by what everyone knew before the vote."""
    view = me.view
    aloud = tuple(each for each in view.talk if each.listener is None)
    councils = (*view.councils[:-1], replace(view.council, read=(), tie_break=None))
    reasons = motives(me.seeing(replace(view, talk=aloud, ballots=(), councils=councils)))
    return max(
        reasons[target], key=lambda why: reasons[target][why] - fmean(r[why] for r in reasons.values())
    )


def _persuasion(me: Player, seat: int) -> float:
    """What whispers about `seat`, and its own words, have done. Saying a thing twice adds nothing."""
    said, expelling = tonight(me), me.view.council.purpose == "expel"
    urged = {
        each.speaker: each.speech.target
        for each in said
        if isinstance(each.speech, Propose) and each.listener == me.seat
    }
    points = sum(_IN_MY_EAR * trust(me, speaker) for speaker, target in urged.items() if target == seat)
    if any(each.speaker == seat and isinstance(each.speech, Plead) for each in said):
        points += _PLEA * trust(me, seat) * (-1 if expelling else 1)
    if not expelling and declared(me).get(seat) == me.seat:
        points += _GRATITUDE * trust(me, seat) * (1 - me.cunning * me.level.guile)
    return points
