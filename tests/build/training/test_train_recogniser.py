import gzip
import json
from pathlib import Path

import network_fitting
import numpy as np
import pytest
import train_recogniser

from game.ai.sketch.artist import draw
from game.ai.sketch.features import grids
from game.ai.sketch.ink import ink_of
from game.ai.sketch.network import Network
from game.ai.sketch.reading import ranked
from game.core.chance import Chance

SYNONYMS = {"ladder": [], "light-bulb": [], "star": ["asterisk"]}


def records(word: str, count: int, **fields: object) -> bytes:
    sketches = (draw(word, Chance.seeded(word, n)) for n in range(count))
    rows = (
        {"drawing": [np.transpose(stroke).tolist() for stroke in sketch], **fields} for sketch in sketches
    )
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Google's own files and gzipped ones, with a duplicate of every ladder and some rejected drawings."""
    folder = tmp_path_factory.mktemp("drawings")
    (folder / "ladder.ndjson.gz").write_bytes(gzip.compress(records("ladder", 60) * 2))
    (folder / "light bulb.ndjson").write_bytes(
        records("fish", 5, recognized=False) + records("light-bulb", 60, recognized=True, countrycode="NZ")
    )
    (folder / "full_simplified_star.ndjson").write_bytes(records("star", 60))
    (folder / "asterisk.ndjson").write_bytes(records("snowflake", 10))
    (folder / "words.toml").write_text("".join(f"word.{w}.synonyms = {s}\n" for w, s in SYNONYMS.items()))
    return folder


def train(folder: Path, weights: Path, *extra: str) -> Network:
    train_recogniser.main(
        [str(folder), "--cards", str(folder / "words.toml"), "--weights", str(weights), *extra]
    )
    with weights.open("rb") as file:
        return Network.read(file)


def test_a_tiny_run_learns_its_words_and_reports(
    folder: Path, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    network = train(folder, tmp_path / "weights.npz", "--steps", "12")
    assert [ranked(network, draw(word, Chance.seeded("unseen")), 1)[0][0] for word in SYNONYMS] == [*SYNONYMS]
    assert "Held out, half the ink" in capsys.readouterr().out


def test_a_seed_repeats_its_weights(folder: Path) -> None:
    examples = train_recogniser.read_split(folder, SYNONYMS, 100).training
    first, again, other = (train_recogniser.trained(examples, 1, seed).layers[0].kernel for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_no_drawing_is_in_two_parts_of_the_split(folder: Path) -> None:
    parts = vars(train_recogniser.read_split(folder, SYNONYMS, 200)).values()
    assert [sum(len(part[word]) for part in parts) for word in SYNONYMS] == [120, 60, 70]
    assert sum(len({ink.tobytes() for ink in part["ladder"]}) for part in parts) == 60


def test_backpropagation_agrees_with_nudging_each_layer() -> None:
    network = network_fitting.untrained(tuple(SYNONYMS), np.random.default_rng(0))
    batch = grids([ink_of(draw(word, Chance.seeded(0))) for word in SYNONYMS]), np.arange(len(SYNONYMS))
    for n, layer in enumerate(network.layers):
        before, slopes = network_fitting.gradients(network, *batch)
        layer.kernel[...] -= 0.002 * slopes[2 * n] / np.square(slopes[2 * n]).sum()
        assert before - network_fitting.gradients(network, *batch)[0] == pytest.approx(0.002, rel=0.05)


def test_a_folder_without_a_word_is_refused_by_name(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    with pytest.raises(SystemExit, match="2"):
        train_recogniser.main([str(tmp_path), "--weights", str(tmp_path / "weights.npz")])
    assert "too few drawings of" in capsys.readouterr().err
