"""What a trial found, in plain words. It calls nothing a difference that luck could well explain."""

from typing import NamedTuple

from game.core.words import count
from game.trial.comparison import Difference, Pairs, in_length, in_score, in_wins
from game.trial.plan import Plan

FEWEST_TO_JUDGE = 30
_A_LITTLE_IN_WINS, _MUCH_IN_WINS = 0.08, 0.25
_A_LITTLE_IN_LENGTH, _MUCH_IN_LENGTH = 0.08, 0.3
"""As shares of the standard length."""
_LEAST_SHOWN = 0.1
"""Lengths and scores are given to one decimal place."""


class Verdict(NamedTuple):
    headline: str
    details: str


def winner(plan: Plan) -> str:
    if plan.has_rivals:
        return "the better player"
    return "the party" if plan.measures.cooperative else "the player"


def verdict(plan: Plan, pairs: Pairs) -> Verdict:
    if len(pairs) < FEWEST_TO_JUDGE:
        return Verdict("Too few games to tell", f"It takes at least {FEWEST_TO_JUDGE} to say anything.")
    if all(standard == pack for standard, pack in pairs):
        return Verdict(
            "It plays just like the standard game",
            f"All {len(pairs)} games ended alike. Your changes do not affect play, or never came up here.",
        )
    wins, length = in_wins(pairs), in_length(pairs)
    findings = [*filter(None, (_wins_in_short(plan, wins), _length_in_short(length)))]
    rest = [_length_told(plan, length), _score_told(plan, in_score(pairs))]
    if (limit := plan.measures.longest) and (called_off := sum(pack.length >= limit for _, pack in pairs)):
        rest.append(f"{called_off} of yours ran to the limit of {count(limit, plan.measures.unit)}.")
    if endless := sum(not pack.finished for _, pack in pairs):
        findings.insert(0, "some games never end")
        rest.insert(0, f"{count(endless, 'game')} had to be stopped, and counted as lost.")
    headline = ", and ".join(findings) or "no clear difference in wins or length"
    return Verdict(
        headline[0].upper() + headline[1:], f"{_wins_told(plan, wins)}\n{' '.join(filter(None, rest))}"
    )


def _wins_in_short(plan: Plan, wins: Difference) -> str:
    if not wins.is_clear:
        return ""
    degree = _degree(wins.change, _A_LITTLE_IN_WINS, _MUCH_IN_WINS)
    if plan.has_rivals:
        return f"skill counts for {degree}{'more' if wins.change > 0 else 'less'}"
    return f"{degree}{'easier' if wins.change > 0 else 'harder'} to win"


def _length_in_short(length: Difference) -> str:
    if not _shows(length):
        return ""
    degree = _degree(length.change / max(1, length.standard), _A_LITTLE_IN_LENGTH, _MUCH_IN_LENGTH)
    return f"games are {degree}{'longer' if length.change > 0 else 'shorter'}"


def _shows(means: Difference) -> bool:
    """Whether it is beyond luck, and large enough to see in the two figures."""
    return means.is_clear and abs(means.change) >= _LEAST_SHOWN


def _degree(change: float, little: float, much: float) -> str:
    return "a little " if abs(change) < little else "much " if abs(change) >= much else ""


def _wins_told(plan: Plan, wins: Difference) -> str:
    least, most = sorted(round(100 * abs(end)) for end in (wins.low, wins.high))
    told = f"{winner(plan).capitalize()} won {wins.pack:.0%} with your cards and {wins.standard:.0%} without"
    if wins.is_clear:
        way = "more" if wins.change > 0 else "fewer"
        return f"{told}: allowing for luck, {least} to {most} {way} wins in 100."
    span = f"{abs(round(100 * wins.low))} fewer to {round(100 * wins.high)} more wins in 100"
    return f"{told}, which may be luck: the truth is likely from {span}."


def _length_told(plan: Plan, length: Difference) -> str:
    luck = "" if length.is_clear or abs(length.change) < _LEAST_SHOWN else ", which may be luck"
    return f"A game took {length.pack:.1f} {plan.measures.unit}s against {length.standard:.1f}{luck}."


def _score_told(plan: Plan, score: Difference) -> str:
    if not (plan.measures.score and _shows(score)):
        return ""
    went = "rose" if score.change > 0 else "fell"
    return f"{plan.measures.score} {went} from {score.standard:.1f} to {score.pack:.1f} a game."
