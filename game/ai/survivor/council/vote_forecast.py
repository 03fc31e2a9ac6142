"""Estimates how the others will vote in a sampled state, by giving each a neutral temper.

Their real tempers are unknown, so the result is a probability for each name.
"""

from math import exp

from game.ai.survivor.agent import Voter
from game.ai.survivor.council.vote_preferences import leanings, said_tonight
from game.ai.survivor.levels import MEDIUM
from game.ai.survivor.temper import NEUTRAL
from game.rules.survivor.actions import Propose
from game.rules.survivor.state import State
from game.rules.survivor.view import view_of

_DOUBT = 0.6
"""A name is e times as likely for each this many points of leaning."""
_SINCERITY = 1.0
"""The liking, or the dislike, that a voter gives away by proposing a name."""


def neutral_voter(state: State, seat: int) -> Voter:
    return Voter(view_of(state, seat), seat, NEUTRAL, MEDIUM.guile)


def ballot_odds(state: State, voter: int) -> dict[int, float]:
    """The chance that `voter` writes each name."""
    neutral = neutral_voter(state, voter)
    own = (each.speech for each in reversed(said_tonight(neutral)) if each.speaker == voter)
    urged = next(
        (speech.target for speech in own if isinstance(speech, Propose) and speech.target != voter), None
    )
    odds = {
        name: exp((points + _SINCERITY * (name == urged)) / _DOUBT)
        for name, points in leanings(neutral).items()
    }
    total = sum(odds.values())
    return {name: share / total for name, share in odds.items()}


def expected_votes(state: State, seat: int) -> dict[int, float]:
    """For each nominee, from everyone but `seat`."""
    votes = dict.fromkeys(state.council.nominees, 0.0)
    for voter in state.council.voters:
        if voter != seat:
            for name, share in ballot_odds(state, voter).items():
                votes[name] += share
    return votes
