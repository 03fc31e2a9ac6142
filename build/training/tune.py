"""Fits a game's evaluation to the results of self-play, and writes its weights to assets/evaluations.

A chance is fitted by logistic regression and points by least squares, both with a ridge penalty. Every
fifth game is kept out of a first fit, to show how well the weights predict games that they have not seen.
"""

from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tomlkit
from numpy.typing import NDArray

from game.ai import evaluation_of
from game.ai.evaluation import BIAS
from game.commands.console import with_progress
from game.commands.options import comma_list, read_options
from game.commands.simulate import spread
from game.commands.simulated_game import play_in_place
from game.core.chance import derive
from game.rules import GAMES, standard_rules
from game.setups.match_setup import MatchSetup

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "evaluations"
HELD_OUT = 5
RIDGE = 1e-3
NEWTON_STEPS = 12

Floats = NDArray[np.float64]


class Sample(NamedTuple):
    """A row of features for each position, with how its game turned out."""

    features: Floats
    results: Floats


def self_play(game: str, seed: int, number: int) -> Sample:
    """One game. Its seed is hashed apart from those of `firelight simulate`, which so never meets it."""
    evaluation, rules = evaluation_of(game), standard_rules(game)
    table = evaluation.self_play_tables[number % len(evaluation.self_play_tables)]
    options = read_options(table.options, rules.schema.options)
    match_arguments = MatchSetup(game, options, tuple(comma_list(table.seats)), seed)
    seats, rows = range(len(match_arguments.kinds)), []

    def note(state: Any) -> None:
        if evaluation.applies(state):
            rows.extend([evaluation.features(state, seat) for seat in seats])

    state, _ = play_in_place(replace(match_arguments, seed=derive(seed, "tuning", number)), note)
    outcome = rules.outcome(state)
    assert outcome, f"game {number} did not end"
    results = [evaluation.result(outcome, seat) for seat in seats] * (len(rows) // len(seats))
    return Sample(np.array(rows, float).reshape(-1, len(evaluation.names)), np.array(results, float))


def fit(sample: Sample, *, is_chance: bool) -> Floats:
    """The bias, then a weight for each feature. Standardising makes the penalty treat them alike."""
    mean, width = sample.features.mean(0), sample.features.std(0)
    width[width == 0] = 1
    inputs = _with_ones((sample.features - mean) / width)
    penalty = RIDGE * len(inputs) * np.diag([0, *np.ones(len(mean))])
    weights = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS if is_chance else 1):
        guess = _predict(inputs, weights, is_chance)
        slope = guess * (1 - guess) if is_chance else np.ones(len(guess))
        gradient = inputs.T @ (guess - sample.results) + penalty @ weights
        weights -= np.linalg.solve((inputs.T * slope) @ inputs + penalty, gradient)
    raw = weights[1:] / width
    return np.array([weights[0] - raw @ mean, *raw])


def explained(sample: Sample, weights: Floats, *, is_chance: bool) -> float:
    """The share of the results' variance that the weights account for."""
    guess = _predict(_with_ones(sample.features), weights, is_chance)
    return float(1 - np.mean((guess - sample.results) ** 2) / sample.results.var())


def _predict(inputs: Floats, weights: Floats, is_chance: bool) -> Floats:
    return (1 + np.tanh(inputs @ weights / 2)) / 2 if is_chance else inputs @ weights


def _with_ones(features: Floats) -> Floats:
    return np.column_stack([np.ones(len(features)), features])


def _joined(samples: list[Sample]) -> Sample:
    return Sample(*map(np.concatenate, zip(*samples, strict=True)))


def tune(game: str, games: int, seed: int, jobs: int) -> None:
    evaluation = evaluation_of(game)
    samples = list(with_progress(spread(partial(self_play, game, seed), games, jobs), games, "games"))
    seen = _joined([sample for number, sample in enumerate(samples) if number % HELD_OUT])
    unseen, everything = _joined(samples[::HELD_OUT]), _joined(samples)
    share = explained(unseen, fit(seen, is_chance=evaluation.is_chance), is_chance=evaluation.is_chance)
    weights = zip((BIAS, *evaluation.names), fit(everything, is_chance=evaluation.is_chance), strict=True)
    document = tomlkit.document()
    for line in (
        f"Written by: python build/training/tune.py {game} --games {games} --seed {seed}",
        f"{len(everything.results)} positions. In held-out games it explains {share:.1%} of the variance.",
    ):
        document.add(tomlkit.comment(line))
    document.update({name: round(float(weight), 5) for name, weight in weights})
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{game}.toml").write_text(document.as_string(), encoding="utf-8")
    print(document.as_string(), end="")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    tune(**vars(parser.parse_args()))
