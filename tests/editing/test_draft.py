import pytest

from game.editing.draft import PackDraft
from game.editing.own_pack import open_own_pack, ticked
from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.packs.problems import PackError

DAMAGE = ("night", "bear", "damage")
RIDDLE = {"question": "What has a neck and no head?", "answer": "bottle"}


def saved_content(draft):
    assert draft.save().ok
    return apply_packs(draft.game, [read_pack(draft.path)]).rules.content


def test_an_edit_becomes_an_ordinary_pack_that_is_ticked_and_opened_again():
    draft = open_own_pack("ravine")
    draft.set(DAMAGE, 1)
    assert saved_content(draft).night["bear"].damage == 1
    assert draft.name == "My Ravine cards"
    assert ticked({"ravine": ("a.toml",)}, draft) == {"ravine": ("a.toml", "my-ravine-cards.toml")}
    assert open_own_pack("ravine").content == draft.content


def test_no_file_is_made_until_there_is_an_edit():
    draft = open_own_pack("ravine")
    assert draft.save().ok
    assert not draft.path.exists()


def test_typing_in_one_field_is_one_step_of_undo():
    draft, name = open_own_pack("ravine"), ("night", "bear", "name")
    for typed in ("O", "Ow", "Owl"):
        draft.set(name, typed)
    draft.set(DAMAGE, 1)
    assert [draft.undo(), draft.undo(), draft.undo()] == [DAMAGE, name, None]
    assert draft.content == draft.standard
    assert draft.redo() == name
    assert draft.content.night["bear"].name == "Owl"


def test_a_value_that_does_not_fit_is_kept_and_told_in_the_words_of_the_check():
    draft = open_own_pack("ravine")
    draft.set(DAMAGE, "lots")
    draft.save()
    with pytest.raises(PackError) as refusal:
        apply_packs("ravine", [read_pack(draft.path)])
    again = PackDraft.open(draft.path)
    assert again.value(DAMAGE) == "lots"
    assert again.problems == draft.problems == {DAMAGE: refusal.value.problems[0].cause}


def test_entries_are_added_copied_removed_and_brought_back():
    draft = open_own_pack("ravine")
    assert draft.duplicate("night", "bear") == "bear-2"
    draft.set(DAMAGE, 1)
    draft.remove("night", "bear")
    night = saved_content(draft).night
    assert ("bear" in night, night["bear-2"].name, draft.removed("night")) == (False, "Bear", ["bear"])
    draft.restore("night", "bear")
    draft.remove("night", "bear-2")
    assert draft.content.night["bear"].damage == 1
    draft.reset(DAMAGE)
    assert saved_content(draft) == draft.standard
    assert "[" not in draft.path.read_text()


def test_a_card_with_one_side_gets_two_when_one_of_them_is_changed():
    draft = open_own_pack("survivor")
    card = ("riddle", draft.add("riddle", RIDDLE))
    assert draft.is_one_sided(card)
    assert draft.value((*card, "team", "answer")) == "bottle"
    draft.set((*card, "team", "question"), "Who has a neck, two arms and no hands?")
    draft.set((*card, "team", "answer"), "shirt")
    riddle = saved_content(draft).riddle[card[1]]
    assert (riddle.team.answer, riddle.individual.answer) == ("shirt", "bottle")
