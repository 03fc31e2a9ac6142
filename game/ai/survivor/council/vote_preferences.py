"""Scores each name that a castaway could vote for, from its opinions and the talk so far."""

from collections import defaultdict
from statistics import fmean

from msgspec.structs import replace

from game.ai.survivor.agent import Voter, cached
from game.ai.survivor.council.opinions import NAMING, feelings, promises, trust
from game.rules.survivor.actions import Plead, Propose
from game.rules.survivor.council.talk import said_at
from game.rules.survivor.records import Statement
from game.rules.survivor.state import State
from game.rules.survivor.view import View

# A record, in the same points as feelings.
_IDOL = 1.0
_MOST_IDOLS = 3
_FULL_RING = 1.5
_TEAM_PLAY = 0.9
_ITEM = 0.05
_ENVY = 0.3
_SPORTING = 0.7
"""How much a record counts against a rival, and for a winner, before cunning comes into it."""

_BACKING = 0.7
_WHISPERED_TO_ME = 1.0
_PLEA = 0.6
_GRATITUDE = 2.2
_OWN_WORD = 3.5
_SELF_DEFENCE = 1.5
_KINGMAKING = 4.0
"""With no chance of winning itself, it wants its vote to count."""
_DANGER = 0.25
"""The share of the votes that is enough to worry about."""


@cached
def said_tonight(me: Voter) -> list[Statement]:
    return said_at(me.view.talk, len(me.view.councils) - 1)


@cached
def declared(me: Voter) -> dict[int, int]:
    """The name that each of the others last proposed or promised tonight."""
    return {
        each.speaker: each.speech.target
        for each in said_tonight(me)
        if isinstance(each.speech, NAMING) and each.speaker not in (me.seat, each.speech.target)
    }


@cached
def backing(me: Voter) -> dict[int, float]:
    """The votes that each nominee seems to have from the others, as far as they are believed."""
    votes: dict[int, float] = defaultdict(float)
    for speaker, target in declared(me).items():
        # Nobody doubts a threat.
        votes[target] += 1 if target == me.seat else trust(me)[speaker]
    return votes


def in_danger(me: Voter) -> bool:
    council = me.view.council
    return council.purpose == "expel" and backing(me)[me.seat] >= _DANGER * len(council.voters)


def track_record(state: View | State, seat: int) -> float:
    """How well `seat` has played: a threat while the game goes on, and a claim to win it at the end."""
    idols, progress = min(state.immunities(seat), _MOST_IDOLS), state.space(seat) / state.island.inner.length
    victor = state.tribe_of(seat) == state.victors
    return _IDOL * idols + _FULL_RING * progress + _TEAM_PLAY * victor + _ITEM * len(state.items(seat))


def motives(me: Voter) -> dict[int, dict[str, float]]:
    """For each name that may be written, the reasons to write it."""
    council, votes, wary = me.view.council, backing(me), me.temper.cunning * me.guile
    match council.purpose:
        case "expel":
            respect = _ENVY + me.temper.cunning
            herd = 1 + me.guile * (1 + _SELF_DEFENCE * in_danger(me))
        case "crown" if votes[me.seat] and votes[me.seat] >= max(votes.values()):
            # With a chance of winning itself, a schemer would rather not feed the favourite.
            respect, herd = _SPORTING * (1 - 2 * wary), 1 - 2 * wary
        case "crown":
            respect, herd = _SPORTING, _KINGMAKING
        case "jury":
            respect, herd = _SPORTING + me.temper.cunning / 2, 1
    expelling = council.purpose == "expel"
    reasons, swayed = {}, _persuasion(me)
    for seat in council.nominees:
        if seat != me.seat:
            felt = {why: -points if expelling else points for why, points in feelings(me)[seat].items()}
            felt["record"] = respect * track_record(me.view, seat)
            felt["talk"] = _BACKING * herd * votes[seat] + swayed[seat]
            reasons[seat] = felt
    return reasons


@cached
def leanings(me: Voter) -> dict[int, float]:
    """How much it wants to write each name. Its own promise binds it as far as it is loyal."""
    promised = promises(said_tonight(me)).get(me.seat)
    return {
        seat: sum(reasons.values()) + _OWN_WORD * me.temper.loyalty * (seat == promised)
        for seat, reasons in motives(me).items()
    }


def favourite(me: Voter) -> int:
    wishes = leanings(me)
    return max(wishes, key=wishes.__getitem__)


def public_reason(me: Voter, target: int) -> str:
    """The motive that most sets `target` apart, going only by what everyone knew before the vote."""
    view = me.view
    aloud = tuple(each for each in view.talk if each.listener is None)
    councils = (*view.councils[:-1], replace(view.council, read=(), tie_break=None))
    in_public = replace(view, talk=aloud, ballots=(), councils=councils)
    return foremost_motive(Voter(in_public, me.seat, me.temper, me.guile), target)


def foremost_motive(me: Voter, target: int) -> str:
    reasons = motives(me)
    return max(
        reasons[target], key=lambda why: reasons[target][why] - fmean(r[why] for r in reasons.values())
    )


def _persuasion(me: Voter) -> dict[int, float]:
    """What whispers about each seat, and its own words, have done. Saying a thing twice adds nothing."""
    expelling, belief = me.view.council.purpose == "expel", trust(me)
    points, urged, pleaders = defaultdict[int, float](float), {}, set()
    for each in said_tonight(me):
        if isinstance(each.speech, Plead):
            pleaders.add(each.speaker)
        elif isinstance(each.speech, Propose) and each.speech.to == me.seat:
            urged[each.speaker] = each.speech.target
    for speaker, target in urged.items():
        points[target] += _WHISPERED_TO_ME * belief[speaker]
    for speaker in pleaders:
        points[speaker] += _PLEA * belief[speaker] * (-1 if expelling else 1)
    for speaker, target in declared(me).items():
        if target == me.seat and not expelling:
            points[speaker] += _GRATITUDE * belief[speaker] * (1 - me.temper.cunning * me.guile)
    return points
