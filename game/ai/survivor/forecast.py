"""How the others are likely to vote in a sampled state, by putting a neutral mind in each of their seats.

Their tempers and likings are unknown, so each name gets a chance and none is certain.
"""

from math import exp

from game.ai.survivor.leanings import leanings, tonight
from game.ai.survivor.levels import MEDIUM
from game.ai.survivor.player import Mind
from game.ai.survivor.temper import NEUTRAL
from game.rules.survivor.actions import Propose
from game.rules.survivor.state import State
from game.rules.survivor.view import view_of

_DOUBT = 0.6
"""A name is e times as likely for each this many points of leaning."""
_SINCERITY = 1.0
"""The liking, or the dislike, that a voter gives away by proposing a name."""


def stand_in(state: State, seat: int) -> Mind:
    return Mind(view_of(state, seat), seat, NEUTRAL, MEDIUM.guile)


def ballot_odds(state: State, voter: int) -> dict[int, float]:
    """The chance that `voter` writes each name."""
    mind = stand_in(state, voter)
    own = (each.speech for each in reversed(tonight(mind)) if each.speaker == voter)
    urged = next((speech.target for speech in own if isinstance(speech, Propose)), None)
    odds = {
        name: exp((points + _SINCERITY * (name == urged)) / _DOUBT) for name, points in leanings(mind).items()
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
