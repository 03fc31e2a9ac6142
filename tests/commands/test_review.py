import json

import pytest

from game.commands.autoplay import autoplay
from game.review import decisions
from game.review.methods import METHODS
from game.storage.saves.files import load, save
from game.storage.saves.save_file import STEP_LIMIT
from scenes.cli import main
from tests.host.finished_matches import finished
from tests.host.hosting import new_match
from tests.review.reviewing import few_trials, with_a_blunder
from tests.storage.saves.test_released_saves import FINISHED, RELEASES, unpacked

__all__ = ["few_trials"]
pytestmark = pytest.mark.usefixtures("few_trials")


@pytest.fixture
def run(tmp_path, capsys):
    def run(match, *flags):
        if match:
            save(match, tmp_path / "game.json")
        status = main(["review", str(tmp_path / "game.json"), *flags])
        return status, *capsys.readouterr()

    return run


def played(game, kinds):
    match = new_match(game, kinds)
    autoplay(match, STEP_LIMIT, "easy")
    return match


def test_the_text_and_the_json_give_the_same_review_every_time(run):
    match, position = with_a_blunder("out-alive")
    status, printed, _ = run(match, "--json")
    assert (status, printed) == run(match, "--json")[:2]
    report = json.loads(printed)
    assert (status, report["game"], report["unit"], report["older_rules"]) == (
        0,
        "out-alive",
        "win-percent",
        False,
    )
    worst = report["seats"][0]["findings"][0]
    assert (worst["decision"], worst["advised"]) == (position + 1, "Signal the helicopter")
    text = " ".join(run(match)[1].split())
    assert f"1. {worst['when']}, decision {position + 1}" in text
    assert f"You {worst['played']} Hard {worst['advised']} Why {worst['reason']} Cost About" in text
    assert f"Position {worst['position'][0]['title']}: " in text
    assert report["seats"][0]["summary"] in text


def test_a_conceded_game_is_reviewed_as_far_as_it_went(run):
    match, position = with_a_blunder("out-alive")
    match = match.branch(position + 1)
    match.conceded = True
    assert json.loads(run(match, "--json")[1])["seats"][0]["findings"][0]["decision"] == position + 1


def test_each_human_has_a_review(run):
    report = json.loads(run(played("out-alive", "human easy human"), "--json")[1])
    assert [(each["seat"], each["name"]) for each in report["seats"]] == [(0, "Ana"), (2, "Cleo")]
    assert all(each["judged"] for each in report["seats"])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: finished("ravine", but_for=9), "The game is not over"),
        (lambda: finished("survivor"), "Survivor has no review: only Outlive, Ravine and Out Alive do"),
        (lambda: played("ravine", "easy easy easy"), "No human made a move"),
        (lambda: None, "cannot read"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_in_one_line(run, make, cause):
    status, printed, error = run(make())
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_damaged_save_is_refused(run, tmp_path):
    path = tmp_path / "game.json"
    save(finished("ravine"), path)
    path.write_bytes(path.read_bytes()[:-99])
    status, _, error = run(None)
    assert status == 2
    assert "is damaged" in error


@pytest.mark.parametrize("game", METHODS)
def test_a_released_save_is_reviewed_by_todays_rules(run, tmp_path, monkeypatch, game):
    path = unpacked(RELEASES[0] / f"{game}.tar.xz", FINISHED, tmp_path).rename(tmp_path / "game.json")
    rules = type(load(path).rules)
    monkeypatch.setattr(rules, "version", rules.version + 1)

    def last_decisions(match, seat):
        history = decisions.history_of(match, seat)
        return history._replace(decisions=history.decisions[-12:])

    monkeypatch.setattr("game.commands.review.history_of", last_decisions)
    status, printed, _ = run(None, "--json")
    report = json.loads(printed)
    assert (status, report["older_rules"]) == (0, True)
    assert report["seats"][0]["judged"] > report["seats"][0]["skipped"]
    assert "played under older rules" in report["seats"][0]["summary"]
