"""No edit is lost, whether it was made here or in another program."""

import errno
from pathlib import Path

import pytest

from game.editing.draft import PackDraft
from game.editing.own_pack import ticked
from game.packs.folders import locate
from tests.editing.hand_written import DAMAGE, draft_of, saved_body

BEAR = "[night.bear]\ndamage = 2\n"


def change_elsewhere(draft, old, new):
    data = draft.path.read_bytes().replace(old.encode(), new.encode())
    draft.path.write_bytes(data)
    return data


def test_a_failed_write_leaves_the_old_file_says_why_and_can_be_retried(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    draft = draft_of(BEAR)
    before = draft.path.read_bytes()
    draft.set(DAMAGE, 1)
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        saved = draft.save()
    assert (saved.ok, saved.notice) == (False, "mine.toml could not be saved: no space left on device.")
    assert (draft.unsaved, draft.path.read_bytes(), [*draft.path.parent.iterdir()]) == (
        True,
        before,
        [draft.path],
    )
    assert saved_body(draft) == BEAR.replace("2", "1")


def test_a_change_made_elsewhere_is_taken_in_and_outlasts_undo():
    draft = draft_of(BEAR)
    draft.set(DAMAGE, 1)
    change_elsewhere(draft, "damage = 2\n", "damage = 2\ncopies = 3  # more\n")
    assert saved_body(draft) == "[night.bear]\ndamage = 1\ncopies = 3  # more\n"
    draft.undo()
    assert saved_body(draft) == "[night.bear]\ndamage = 2\ncopies = 3  # more\n"


def test_undo_does_not_take_back_a_later_change_made_elsewhere():
    draft = draft_of(BEAR)
    draft.set(DAMAGE, 1)
    draft.save()
    change_elsewhere(draft, "damage = 1", "damage = 4")
    draft.save()
    draft.undo()
    assert saved_body(draft) == BEAR.replace("2", "4")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("damage = 2", "damage = 4", ", also at night.bear.damage"),
        ("damage = 2", "remove = true", ", also at night.bear"),
        ("[night.bear]", "[night.bear", " and cannot be read now"),
        ("ravine", "outlive", " and is for another game now"),
    ],
)
def test_on_a_clash_both_versions_are_kept_and_ours_is_ticked(old, new, told):
    draft = draft_of(BEAR)
    draft.set(DAMAGE, 1)
    opened, theirs = draft.path, change_elsewhere(draft, old, new)
    assert draft.save().notice == (
        f"mine.toml was changed in another program{told}, so it was left as it is. "
        "Your edits are in mine-2.toml."
    )
    assert PackDraft.open(draft.path).content.night["bear"].damage == 1
    assert ticked({"ravine": ("mine.toml", "other.toml")}, draft) == {"ravine": ("mine-2.toml", "other.toml")}
    draft.undo()
    assert saved_body(draft) == f'name = "mine (edited)"\n{BEAR}'
    assert opened.read_bytes() == theirs


def test_a_file_that_was_deleted_is_written_again():
    draft = draft_of(BEAR)
    draft.path.unlink()
    draft.set(DAMAGE, 1)
    assert saved_body(draft) == BEAR.replace("2", "1")


def test_two_windows_that_start_the_same_new_pack_share_it(home):
    one, other = (PackDraft.new("ravine", "Mine", home / "mine.toml") for _ in range(2))
    one.set(DAMAGE, 1)
    other.set(("night", "bugs", "copies"), 4)
    assert one.save() == other.save()
    night = PackDraft.open(one.path).content.night
    assert (night["bear"].damage, night["bugs"].copies) == (1, 4)


def test_the_example_is_copied_and_not_changed(home):
    example = locate(Path("long-winter"))
    shipped, draft = example.read_bytes(), PackDraft.open(example)
    draft.set(DAMAGE, 1)
    assert draft.save().notice == "The example stays as it was. Your edits are in long-winter.toml."
    assert (example.read_bytes(), draft.path.parent) == (shipped, home / "packs")
    assert (draft.name, "blizzard" in draft.content.night) == ("The Long Winter (edited)", True)
