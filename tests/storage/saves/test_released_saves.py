"""Saves that a release wrote, at every kind of pending task, still open and play on to the end."""

import json
import tarfile
from functools import cache

import pytest

from game.commands.verify import verify
from game.rules import GAMES
from game.rules.survivor.council.talk import speakers
from game.storage.saves.files import load, save
from tests.storage.matches import play_on, record
from tests.storage.write_fixtures import FIXTURES

RELEASES = sorted((FIXTURES / "released").iterdir())
ARCHIVES = [release / f"{game}.tar.xz" for release in RELEASES for game in GAMES]
FINISHED = "finished.json"


@cache
def saves_in(archive):
    with tarfile.open(archive) as files:
        return {member.name: files.extractfile(member).read() for member in files}


def label(archive):
    return f"{archive.parent.name}/{archive.name.removesuffix('.tar.xz')}"


def unpacked(archive, name, folder):
    (folder / name).write_bytes(saves_in(archive)[name])
    return folder / name


UNFINISHED = [
    pytest.param(archive, name, id=f"{label(archive)}/{name}")
    for archive in ARCHIVES
    for name in saves_in(archive)
    if name != FINISHED
]


@pytest.mark.parametrize(("archive", "name"), UNFINISHED)
def test_an_unfinished_save_opens_whole_and_plays_on_to_the_end(archive, name, tmp_path):
    match = load(unpacked(archive, name, tmp_path))
    assert len(match.steps) == len(json.loads(saves_in(archive)[name])["steps"])
    assert match.outcome() is None
    assert play_on(match).outcome()


@pytest.mark.parametrize("name", ["talk.json", "talk-before-accord.json"])
def test_a_talk_that_went_by_turns_opens_to_every_speaker_and_is_saved_again(name, tmp_path):
    path = unpacked(FIXTURES / "released" / "85238ad" / "survivor.tar.xz", name, tmp_path)
    match = load(path)
    assert tuple(match.to_act()) == speakers(match.state.council)
    save(play_on(match), path)
    assert record(load(path)) == record(match)


@pytest.mark.parametrize("archive", ARCHIVES, ids=label)
def test_a_finished_save_opens_and_is_re_executed_only_under_its_own_rules(archive, tmp_path):
    path = unpacked(archive, FINISHED, tmp_path)
    match, verdict = load(path), verify(path)
    assert match.outcome()
    assert verdict.passed, "the rules play differently now, so raise their version"
    same_rules = match.rules_versions == (match.rules.version,)
    assert ("re-executes as recorded" if same_rules else "is not re-executed") in verdict.text


@pytest.mark.parametrize("archive", ARCHIVES, ids=label)
def test_a_game_that_was_played_on_is_saved_with_both_versions_of_the_rules(archive, tmp_path):
    path = unpacked(archive, next(iter(saves_in(archive))), tmp_path)
    match = load(path)
    versions = {*match.rules_versions, match.rules.version}
    save(play_on(match), path)
    again, verdict = load(path), verify(path)
    assert record(again) == record(match)
    assert set(again.rules_versions) == versions
    assert verdict.passed
    assert ("re-executes as recorded" if len(versions) == 1 else "is not re-executed") in verdict.text
