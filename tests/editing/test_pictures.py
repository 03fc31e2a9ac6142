"""A draft keeps its pictures at the end of its file, and only those that it uses."""

import pytest

from game.editing.draft import PackDraft
from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.packs.problems import PackError
from game.pictures import limits, store
from game.pictures.limits import PictureError
from tests.packs.written import pack_file
from tests.pictures.samples import BLUE, RED, plain, table

BEAR, STARS = ("night", "bear", "art"), ("night", "starlight", "art")


def set_picture(draft, path, data):
    draft.set(path, draft.add_picture(data, draft.value(path)))
    draft.end_step()


def saved(draft):
    assert draft.save().ok
    return draft.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_pictures_stay_at_the_end_and_leave_no_trace_when_they_go(line_end):
    path = pack_file("# Ours\n[night.bear]\ndamage = 3")
    path.write_text(path.read_text(), newline=line_end)
    before, draft = path.read_bytes(), PackDraft.open(path)
    set_picture(draft, BEAR, plain())
    saved(draft)
    draft = PackDraft.open(path)
    draft.set(("night", "starlight", "copies"), 1)
    assert saved(draft).splitlines()[-2] == "[pictures]"
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(line_end.encode())
    assert store.data_of(apply_packs("ravine", [read_pack(path)]).rules.content.night["bear"].art) == plain()
    draft.undo()
    draft.reset(BEAR)
    saved(draft)
    assert path.read_bytes() == before


def test_a_replaced_picture_is_dropped_and_undo_brings_it_back():
    draft = PackDraft.open(pack_file(f'night.bear.art = "picture/Granny"\n{table(granny=plain(RED))} # 1974'))
    set_picture(draft, BEAR, plain(BLUE))
    assert "# 1974" in saved(draft)
    assert [*read_pack(draft.path).pictures.values()] == [store.name_of(plain(BLUE))]
    draft.undo()
    saved(draft)
    assert read_pack(draft.path).pictures == {"granny": store.name_of(plain(RED))}


def test_a_duplicate_shares_its_picture():
    draft = PackDraft.open(pack_file(""))
    set_picture(draft, BEAR, plain())
    copy = draft.duplicate("night", "bear")
    assert saved(draft).count("base64") == 1
    assert PackDraft.open(draft.path).content.night[copy].art == store.name_of(plain())


def test_a_picture_for_which_there_is_no_room_is_refused_and_changes_nothing(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PICTURES", 1)
    draft = PackDraft.open(pack_file(""))
    set_picture(draft, BEAR, plain(RED))
    set_picture(draft, BEAR, plain(BLUE))
    with pytest.raises(PictureError, match="room for 1"):
        set_picture(draft, STARS, plain(RED))
    assert draft.given(STARS) is None


def test_a_pack_with_a_damaged_picture_is_not_opened_since_a_save_would_lose_it():
    with pytest.raises(PackError, match="this PNG is damaged"):
        PackDraft.open(pack_file(table(granny=plain()[:50])))


def test_flavour_stays_with_a_card_whose_sides_are_parted():
    draft = PackDraft.open(
        pack_file('riddle.a = { question = "Who?", answer = "me", flavour = "Hi" }', "survivor")
    )
    draft.set(("riddle", "a", "team", "question"), "Who else?")
    assert (draft.problems, draft.content.riddle["a"].flavour) == ({}, "Hi")
