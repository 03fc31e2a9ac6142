import json
from collections.abc import Iterator
from typing import Any

import pytest

from game.commands.verify import verify
from game.core.chance import Chance
from game.core.errors import BadInputError
from game.core.playability import MOST_BYTES, ContentProblem, Playability
from game.rules import GAMES
from game.storage.saves import decoding
from game.storage.saves.files import load
from game.storage.saves.save_file import FILE_LIMIT, FORMAT, STEP_LIMIT
from tests.storage.matches import edit

MUTATIONS = 150
JUNK = (None, True, -1, 7, 2**80, 0.5, "", "wood", "two\nlines", [], [[]], {}, {"a\nb": 1})


def refusal(path) -> str:
    before = path.read_bytes()
    with pytest.raises(BadInputError) as refused:
        load(path)
    assert path.read_bytes() == before
    [line] = str(refused.value).splitlines()
    assert str(path) in line
    return line


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "missing.json", tmp_path):
        with pytest.raises(BadInputError, match="cannot read"):
            load(path)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda _: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda _: b"\x89PNG\r\n\x1a\n", "not a Firelight save"),
        (lambda _: b'{"format": 99}', "not a Firelight save"),
        (lambda data: data.replace(b"Ana", b"\xff\xfe"), "damaged"),
        (lambda _: b'{"a":' * 200_000, "nested too deeply"),
        (lambda data: data.ljust(FILE_LIMIT + 1), "too large"),
    ],
)
def test_a_file_that_is_no_save_is_refused_and_left_alone(saved, damage, message):
    saved.write_bytes(damage(saved.read_bytes()))
    assert message in refusal(saved)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file.update(format=FORMAT + 1, seats="changed"), "newer version"),
        (lambda file: file.update(rules_versions=[999]), "newer version"),
        (lambda file: file.update(game="a-fifth-game"), "newer version"),
        (lambda file: file.update(finished=True), "whether the game is over"),
        (lambda file: file.update(steps=[{}] * (STEP_LIMIT + 1)), str(STEP_LIMIT)),
        (lambda file: file["seats"].pop(), "seats do not fit"),
        (lambda file: file["seats"][1].update(kind="genius"), "unknown kind"),
        (lambda file: file["steps"][0].update(seat=-1), "seats do not fit"),
        (lambda file: file["steps"][0]["events"][0].update(seat=7), "decision 1 names seat 7"),
        (lambda file: file["steps"][0].update(action=json.loads("[" * 40 + "]" * 40)), "nested too deeply"),
        (
            lambda file: file["content"]["night"]["bear"].update(name="B" * 999),
            "night.bear.name: this is 999",
        ),
        (lambda file: file["content"]["night"]["wind"].update(ruins=["x"] * 61), "room for 60 items"),
        (lambda file: file["content"]["night"]["wind"].update(ruins=["silk"]), "no Forage card called"),
        (lambda file: file["content"].update(padding=" " * MOST_BYTES), "cards come to over 4 MiB"),
        (lambda file: file["steps"][4]["delta"].update(pile=[["wood"] * 9]), "vanish at decision 5"),
        (lambda file: file["steps"][-1]["delta"].update(pending=[[]]), "impossible position"),
    ],
)
def test_a_newer_or_inconsistent_save_is_refused_and_left_alone(saved, change, message):
    edit(saved, change)
    assert message in refusal(saved)


def test_a_check_that_a_later_release_adds_does_not_strand_an_earlier_save(saved, monkeypatch):
    later = GAMES["ravine"].version + 1
    monkeypatch.setattr(GAMES["ravine"], "version", later)
    longest = GAMES["ravine"].playability.longest
    stricter = Playability(lambda _: [ContentProblem("night", "too dark", since=later)], longest)
    monkeypatch.setattr(GAMES["ravine"], "playability", stricter)
    assert load(saved).steps
    edit(saved, lambda file: file.update(rules_versions=[later]))
    assert "night: too dark" in refusal(saved)


def test_positions_may_not_unpack_without_limit(saved, monkeypatch):
    monkeypatch.setattr(decoding, "POSITIONS_LIMIT", 10_000)
    assert "unpack to over" in refusal(saved)


def slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every container in a document, once with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def test_a_mutated_save_is_loaded_or_refused_in_one_line(saved):
    original, chance, refusals = saved.read_bytes(), Chance.seeded("mutations"), []
    for _ in range(MUTATIONS):
        document = json.loads(original)
        container, key = chance.pick(list(slots(document)))
        if chance.below(4):
            container[key] = chance.pick(JUNK)
        else:
            del container[key]
        saved.write_text(json.dumps(document))
        try:
            verify(saved)
        except BadInputError as error:
            refusals.append(str(error))
    assert len(refusals) > MUTATIONS / 2
    assert all(len(refusal.splitlines()) == 1 for refusal in refusals)
