"""Games with a planted blunder, and reviews that are quick enough for a test."""

from dataclasses import replace
from functools import cache

import pytest

from game.ai import decide
from game.ai.policy import situation
from game.commands.autoplay import autoplay
from game.review.analysis import Analysis
from game.review.decisions import history_of
from game.review.methods import METHODS, Effort
from game.review.report import worded
from game.rules.out_alive.actions import Discard, Signal
from game.rules.outlive.actions import Proceed, Solve
from game.rules.ravine.actions import Forage
from game.storage.saves.save_file import STEP_LIMIT
from tests.host.hosting import new_match

TABLES = {"outlive": "human", "ravine": "human medium medium", "out-alive": "human easy"}
_NEARBY = 3
"""How many decisions on either side of a blunder are reviewed with it."""


@pytest.fixture
def few_trials(monkeypatch):
    for game, method in METHODS.items():
        monkeypatch.setitem(METHODS, game, replace(method, effort=Effort(2, 1, 4)))


def _pass_up_an_event_on_the_last_night(view, sound):
    return Proceed() if isinstance(sound, Solve) and view.round == view.rounds else None


def _stake_the_last_heart_on_one_card_just_before_the_rescue(view, sound):
    resting_on_one = sound == Forage(0) and view.players[0].hearts == 1
    return Forage(1) if resting_on_one and view.nights_left == 1 else None


def _discard_the_signal_that_would_win(view, sound):
    return Discard(sound.card) if isinstance(sound, Signal) else None


_BLUNDERS = {
    "outlive": _pass_up_an_event_on_the_last_night,
    "ravine": _stake_the_last_heart_on_one_card_just_before_the_rescue,
    "out-alive": _discard_the_signal_that_would_win,
}


@cache
def _with_a_blunder(game):
    for seed in range(1, 100):
        match = new_match(game, TABLES[game], seed)
        while waiting := match.to_act():
            if waiting[0] == 0:
                sound = decide("medium", situation(match, 0)).action
                if (blunder := _BLUNDERS[game](match.view(0), sound)) in match.actions(0):
                    position = len(match.steps)
                    match.play(0, blunder)
                    autoplay(match, STEP_LIMIT)
                    return match, position
            autoplay(match, 1)
    raise AssertionError("no game gives the chance of this blunder")


def with_a_blunder(game):
    """A finished match in which the human plays as Medium does but once, and the position of that move."""
    match, position = _with_a_blunder(game)
    return match.branch(len(match.steps)), position


def near(history, position):
    index = [decision.position for decision in history.decisions].index(position)
    return history._replace(decisions=history.decisions[max(0, index - _NEARBY) : index + _NEARBY + 1])


def verdict_on(history):
    analysis = Analysis(history)
    assert list(analysis.run()) == list(range(1, 101))
    return analysis.verdict


def review_near(match, position):
    history = near(history_of(match, 0), position)
    return worded(history, verdict_on(history), match.seats)
