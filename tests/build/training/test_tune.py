import numpy as np
import pytest
import tune

from game.ai import evaluation_of
from game.rules import GAMES


@pytest.mark.parametrize("is_chance", [False, True])
def test_a_fit_finds_the_weights_that_made_the_results(is_chance):
    random = np.random.default_rng(1)
    features = random.normal([5, 0, 1], [4, 0.5, 0], (20_000, 3))
    total = -1 + features @ [0.25, -2, 0]
    chances = 1 / (1 + np.exp(-total))
    results = random.random(len(total)) < chances if is_chance else random.normal(total)
    weights = tune.fit(tune.Sample(features, results.astype(float)), is_chance=is_chance)
    assert weights == pytest.approx([-1, 0.25, -2, 0], abs=0.1)


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_weights_are_those_of_the_present_features(game):
    lines = (tune.FOLDER / f"{game}.toml").read_text().splitlines()
    assert lines[0].startswith(f"# Written by: python build/training/tune.py {game} ")
    assert [line.partition(" = ")[0] for line in lines[2:]] == ["bias", *evaluation_of(game).names]
