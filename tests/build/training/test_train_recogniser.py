import gzip
import json
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
import train_recogniser
from variation import batches

from game.ai.sketch.artist import draw
from game.ai.sketch.network import Network
from game.ai.sketch.reading import ranked
from game.core.chance import Chance

SYNONYMS = {"ladder": [], "light-bulb": [], "star": ["asterisk"]}
needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="PyTorch is installed only for training")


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


@needs_torch
def test_a_tiny_run_learns_its_words(folder: Path, tmp_path: Path) -> None:
    network = train(folder, tmp_path / "weights.npz", "--steps", "30")
    assert [ranked(network, draw(word, Chance.seeded("unseen")), 1)[0][0] for word in SYNONYMS] == [*SYNONYMS]


def test_the_shipped_weights_are_measured_on_the_held_out_drawings(
    folder: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    train_recogniser.main([str(folder), "--cards", str(folder / "words.toml"), "--measure"])
    held_out = train_recogniser.read_split(folder, SYNONYMS, 1000).held_out
    assert f"Held out, half the ink ({sum(map(len, held_out.values()))} drawings)" in capsys.readouterr().out


def test_a_seed_repeats_its_batches(folder: Path) -> None:
    examples = train_recogniser.read_split(folder, SYNONYMS, 100).training
    first, again, other = (next(batches(examples, 8, seed))[0] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_word_with_few_drawings_is_trained_as_often_as_any(folder: Path) -> None:
    examples = train_recogniser.read_split(folder, SYNONYMS, 100).training
    examples["star"] = examples["star"][:2]
    answers = np.concatenate([answers for _, answers in islice(batches(examples, 100, 0), 3)])
    assert np.bincount(answers) == pytest.approx([100] * 3, rel=0.2)


def test_no_drawing_is_in_two_parts_of_the_split(folder: Path) -> None:
    parts = vars(train_recogniser.read_split(folder, SYNONYMS, 200)).values()
    assert [sum(len(part[word]) for part in parts) for word in SYNONYMS] == [120, 60, 70]
    assert sum(len({ink.tobytes() for ink in part["ladder"]}) for part in parts) == 60


def test_a_folder_without_a_word_is_refused_by_name(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    with pytest.raises(SystemExit, match="2"):
        train_recogniser.main([str(tmp_path), "--weights", str(tmp_path / "weights.npz")])
    assert "too few drawings of" in capsys.readouterr().err
