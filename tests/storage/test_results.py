import shutil
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from game.rules import standard_rules
from game.storage import results
from game.storage.results import Player, load_results
from game.storage.saves import autosave, encoding
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load, save
from tests.host.finished_matches import finished
from tests.storage.matches import autosaved

FIXTURE = Path(__file__).parent / "fixtures" / "results" / "format-1.json"


def test_a_game_counts_once_however_often_it_is_saved():
    path = autosaved(finished("out-alive")).path
    autosaved(finished("out-alive"), path)
    assert len(load_results().readable) == 1
    autosaved(finished("out-alive"))
    assert len(load_results().readable) == 2


def test_an_unfinished_game_or_one_without_a_human_has_no_result():
    watched = finished("out-alive")
    watched.reseat(0, "easy")
    for match in (watched, finished("out-alive", but_for=1)):
        assert not autosaved(match).failure
    assert load_results() == ([], 0)


def test_a_result_is_kept_even_if_the_last_save_never_lands(monkeypatch):
    def killed(path, data):
        raise OSError("killed")

    monkeypatch.setattr(autosave, "write_atomically", killed)
    assert autosaved(finished("out-alive")).failure
    assert len(load_results().readable) == 1


def test_format_1_is_read_and_what_cannot_be_is_counted_and_left_alone(home):
    folder = home / "results"
    folder.mkdir()
    shutil.copy(FIXTURE, folder)
    unreadable = {"empty": "", "cut": FIXTURE.read_text()[:40], "deep": "[" * 9999}
    unreadable["newer"] = FIXTURE.read_text().replace('"format":1', '"format":2')
    for name, text in unreadable.items():
        (folder / f"{name}.json").write_text(text)
    (kept,), skipped = load_results()
    assert kept.players == (Player("Ana", "human", True, 57), Player("horde", "horde", False, 34))
    assert skipped == len(unreadable)
    assert all((folder / f"{name}.json").read_text() == text for name, text in unreadable.items())


def test_a_pack_that_only_reorders_the_content_counts_as_house_rules():
    match = finished("ravine")
    autosaved(match)
    content = match.rules.content
    match.rules = type(match.rules)(replace(content, night=dict(reversed(content.night.items()))))
    autosaved(match)
    assert [result.house_rules for result in load_results().readable] == [False, True]


def test_neither_a_change_of_seats_after_the_end_nor_an_undo_changes_a_result():
    match = finished("out-alive")
    saver = Autosave(match)
    for kind in ("easy", "hard"):
        match.reseat(1, kind)
        saver.save()
        saver.wait()
        assert [result.players[1].kind for result in load_results().readable] == ["easy"]
    del match.steps[-1], match.states[-1]
    saver.save()
    saver.close()
    assert len(load_results().readable) == 1


def test_a_game_whose_result_landed_without_its_last_save_goes_on_as_practice():
    path = autosaved(finished("out-alive")).path
    save(finished("out-alive", but_for=1), path)
    autosaved(match := load(path), path)
    assert match.practice


def test_results_keep_their_order_when_the_clock_is_set_back(monkeypatch):
    autosaved(finished("out-alive"))
    monkeypatch.setattr(
        results, "datetime", SimpleNamespace(now=lambda zone: datetime(2001, 1, 1, tzinfo=zone))
    )
    autosaved(finished("ravine"))
    assert [result.game for result in load_results().readable] == ["out-alive", "ravine"]


def test_an_older_save_whose_seat_was_handed_over_earns_no_record():
    match = finished("ravine")
    match.reseat(0, "hard")
    match.reseat(1, "human")
    autosaved(match)
    assert load_results() == ([], 0)


def test_a_game_begun_with_the_standard_cards_still_counts_as_one_after_they_change(monkeypatch):
    path = autosaved(finished("out-alive", but_for=1)).path
    monkeypatch.setattr(encoding, "standard_rules", lambda game: standard_rules("ravine"))
    match, last = load(path), finished("out-alive").steps[-1]
    match.play(last.seat, last.action)
    autosaved(match, path)
    autosaved(finished("out-alive"))
    assert [result.house_rules for result in load_results().readable] == [False, True]
