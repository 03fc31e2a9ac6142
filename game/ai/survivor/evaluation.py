"""A seat's chance of winning, at the start of a turn or during a council."""

from collections import Counter
from math import exp, log, sqrt
from statistics import fmean

from game.ai.evaluation import Evaluation, SelfPlayTable
from game.ai.survivor.council.opinions import regard
from game.ai.survivor.council.talk_pace import rounds_left
from game.ai.survivor.council.vote_forecast import expected_votes, neutral_voter
from game.ai.survivor.council.vote_preferences import track_record
from game.rules.survivor.actions import Party
from game.rules.survivor.council.talk import TICKS_A_BEAT, Talk
from game.rules.survivor.rounds import RollToMove
from game.rules.survivor.state import State, other_tribe

_NAMES = (
    *("crowd", "out", "goodwill", "idols"),
    *("tribe_kit", "raft_lead"),
    *("racing", "last_race", "early_race", "record", "kit"),
    *("electing", "votes_for", "rivals_votes", "casting_vote", "late_margin"),
    *("expelling", "danger"),
)
_WILD = 1.6
_SPARE = 0.6
"""Beside a first item of its kind, which counts 1."""
_SAMPLE_EVERY = 3
"""Neighbouring positions are much alike, so it learns from one in this many."""


def _features(state: State, seat: int) -> list[float]:
    """Each stage of the game has features of its own, which are 0 at the others."""
    if seat in state.out:
        found = {"out": 1.0}
    else:
        stage = {"team": _in_a_tribe, "individual": _in_the_race}.get(state.phase, _at_council)
        found = {"crowd": log(len(state.living()) - 1), **stage(state, seat), **_standing(state, seat)}
    return [found.get(name, 0.0) for name in _NAMES]


def _item_value(state: State, party: Party) -> float:
    kinds = Counter(state.items(party)).items()
    return sum(_WILD * n if state.island.item[kind].wild else 1 + _SPARE * (n - 1) for kind, n in kinds)


def _in_a_tribe(state: State, seat: int) -> dict[str, float]:
    ours, theirs = state.tribe_of(seat), other_tribe(state.tribe_of(seat))
    shares = [_item_value(state, tribe) / len(state.members(tribe)) for tribe in (ours, theirs)]
    return {"tribe_kit": shares[0] - shares[1], "raft_lead": state.space(ours) - state.space(theirs)}


def _in_the_race(state: State, seat: int) -> dict[str, float]:
    living, length = state.living(), state.island.inner.length
    to_go = length - max(map(state.space, living))
    # A lead is safer the nearer the goal is, as in any race of many small steps.
    odds = {each: exp(state.space(each) / sqrt(to_go + 1)) for each in living}
    favour = odds[seat] / sum(odds.values()) - 1 / len(living)
    kit = _item_value(state, seat) - fmean([_item_value(state, each) for each in living])
    if not state.options.short:
        return {"racing": 1, "early_race": favour, "kit": kit}
    lead = track_record(state, seat) - fmean([track_record(state, each) for each in living])
    return {"racing": 1, "last_race": favour, "record": lead, "kit": kit * to_go / length}


def _at_council(state: State, seat: int) -> dict[str, float]:
    council, task = state.council, state.pending[0]
    if seat not in council.nominees:
        return {"expelling": 1}
    votes = expected_votes(state, seat)
    own, rivals = votes.pop(seat), max(votes.values())
    if council.purpose == "expel":
        return {"expelling": 1, "danger": log(1 + exp(own - rivals))}
    talk_left = rounds_left(state, task) if isinstance(task, Talk) else 0
    return {
        "electing": 1,
        "votes_for": own,
        "rivals_votes": rivals,
        "casting_vote": council.chief == seat,
        "late_margin": (own - rivals) / (1 + talk_left),
    }


def _standing(state: State, seat: int) -> dict[str, float]:
    """What counts at the councils still to come."""
    if state.options.short or not state.councils or state.phase == "jury":
        return {}
    opinions = [regard(neutral_voter(state, other))[seat] for other in range(state.seats) if other != seat]
    idols = state.immunities(seat) - fmean(map(state.immunities, state.living()))
    return {"goodwill": fmean(opinions), "idols": idols}


def _applies(state: State) -> bool:
    match state.pending[0]:
        case RollToMove():
            return len(state.seen) % _SAMPLE_EVERY == 0
        case Talk(tick=tick, waited=waited):
            return not waited and tick // TICKS_A_BEAT % 2 == 1
    return False


_NO_SKETCHING = "sketch_seconds=1"
"""Watching drawings is half the cost of a game, and teaches nothing about strategy."""

EVALUATION = Evaluation[State](
    game="survivor",
    names=_NAMES,
    features=_features,
    applies=_applies,
    result=lambda outcome, seat: seat in outcome.winners,
    is_chance=True,
    self_play_tables=(
        *(SelfPlayTable(",".join(["medium"] * seats), (_NO_SKETCHING,)) for seats in (4, 5, 6, 6, 6, 8)),
        *(SelfPlayTable(",".join(["medium"] * seats), (_NO_SKETCHING, "short=false")) for seats in (4, 6)),
    ),
)
