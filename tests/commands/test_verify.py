import pytest

from game.commands.verify import verify
from game.rules import rules_type
from game.storage.saves.files import load, save
from tests.storage.matches import edit, play_on, played


@pytest.mark.parametrize(
    ("change", "passed", "message"),
    [
        (lambda _: None, True, "Ravine, 9 decisions, unfinished; every decision re-executes"),
        (lambda file: file.update(seed=2), False, "not the one that its seed deals"),
        (lambda file: file["steps"][1].update(seat=0), False, "decision 2 is not legal"),
        (lambda file: file["steps"][2].update(events=[]), False, "decision 3 gives other events"),
        (lambda file: file["steps"][0]["delta"].update(cave=[True]), False, "1 gives another position"),
    ],
)
def test_verify_names_the_first_thing_that_the_rules_would_not_give(tmp_path, change, passed, message):
    path = tmp_path / "game.json"
    save(played(9), path)
    edit(path, change)
    assert verify(path).passed == passed
    assert message in verify(path).text


def test_a_game_begun_under_older_rules_is_never_re_executed(tmp_path, monkeypatch):
    path, rules = tmp_path / "game.json", rules_type("ravine")
    save(played(9), path)
    monkeypatch.setattr(rules, "version", rules.version + 1)
    monkeypatch.setattr(rules, "setup", None)
    assert verify(path).passed
    save(play_on(load(path), 5), path)
    assert verify(path).passed
    assert "not re-executed" in verify(path).text
