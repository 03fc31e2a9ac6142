"""Saves that gave the Horde's reasons as sentences. The fixtures were written by the release that did."""

import json
import shutil

import pytest

from game.rules.outlive.events import EntryChosen, EntrySkipped
from game.rules.outlive.horde import turn
from game.storage.saves.files import load, save
from tests.storage.matches import edit, play_on, record
from tests.storage.write_fixtures import FIXTURES

HALF_PLAYED = FIXTURES / "outlive-format-1.json"
AT_A_PICK = FIXTURES / "outlive-format-1-equal-heroes.json"


def happened(match, kind):
    return [event for step in match.steps for event in step.events if isinstance(event, kind)]


@pytest.mark.parametrize("path", [HALF_PLAYED, AT_A_PICK], ids=lambda path: path.stem)
def test_sentences_become_facts_that_are_saved_in_their_place(path, tmp_path):
    match = load(path)
    assert "is the lowest that can" in path.read_text(encoding="utf-8")
    assert {bool(event.motive) for event in happened(match, EntryChosen)} == {True}
    assert {bool(event.obstacles) for event in happened(match, EntrySkipped)} == {True}
    save(match, tmp_path / "new.json")
    assert "is the lowest that can" not in (tmp_path / "new.json").read_text(encoding="utf-8")
    assert record(load(tmp_path / "new.json")) == record(match)


def test_a_card_that_was_half_read_keeps_its_struck_entries_and_plays_on():
    match = load(AT_A_PICK)
    assert match.view(0).obstacles[-1] == happened(match, EntrySkipped)[-1].obstacles
    play_on(match, 1)
    assert "player" in happened(match, EntryChosen)[-1].motive.hero_by
    assert play_on(match).outcome()


def test_a_turn_that_later_rules_play_differently_stays_as_recorded(monkeypatch):
    today = load(AT_A_PICK)
    monkeypatch.setattr(turn, "errands", lambda state, entry: [])
    monkeypatch.setattr(turn.PickHordeHero, "errands", lambda task: dict.fromkeys(range(4)))
    monkeypatch.setattr(turn.PickHordeHero, "answer", lambda task, state, action: None)
    later = load(AT_A_PICK)
    went = [(event.entry, event.hero, event.location, None) for event in happened(today, EntryChosen)]
    assert happened(later, EntryChosen) == [EntryChosen(*each) for each in went]
    assert later.state.obstacles == ((),) * len(today.state.obstacles)


def test_converting_gives_a_forged_turn_no_reasons(tmp_path):
    def send_another_hero(file):
        events = (event for step in file["steps"] for event in step["events"])
        chosen = next(event for event in events if event["type"] == "entry-chosen")
        chosen["hero"] = (chosen["hero"] + 1) % 4

    path = tmp_path / "forged.json"
    shutil.copy(HALF_PLAYED, path)
    edit(path, send_another_hero)
    assert json.loads(path.read_bytes())["format"] == 1
    assert happened(load(path), EntryChosen)[0].motive is None
