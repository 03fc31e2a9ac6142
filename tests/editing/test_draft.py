import pytest

from game.editing.draft import PackDraft
from game.editing.own_pack import open_own_pack, ticked
from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.packs.problems import PackError
from tests.editing.hand_written import DAMAGE, draft_of, saved_content

RIDDLE = {"question": "What has a neck and no head?", "answer": "bottle"}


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


def test_an_unfinished_new_card_is_still_there_after_a_restart():
    draft = open_own_pack("ravine")
    key = draft.add("night", {"name": "Ann’s Owl"})
    draft.save()
    again = open_own_pack("ravine")
    assert (key, again.keys("night")[-1], again.value(("night", key, "name"))) == (
        "anns-owl",
        key,
        "Ann’s Owl",
    )
    assert "this is new, so it needs" in again.problems["night", key]


def test_a_new_key_is_used_by_no_other_table():
    assert open_own_pack("ravine").add("night", {"name": "Wood"}) == "wood-2"


def test_one_item_of_a_recipe_is_changed_without_losing_the_others():
    draft = open_own_pack("ravine")
    usual = draft.standard.craft["spear"].recipe
    draft.set(("craft", "spear", "recipe", "wood"), 3)
    assert len(usual) > 1
    assert saved_content(draft).craft["spear"].recipe == usual | {"wood": 3}


def test_editing_every_location_in_any_order_leaves_the_ring_as_it_was():
    draft = open_own_pack("outlive")
    for key in sorted(draft.standard.location):
        draft.set(("location", key, "source"), "printed")
    assert [*saved_content(draft).location] == [*draft.standard.location]


def test_putting_one_location_back_keeps_the_ring_that_the_pack_gave():
    ring = sorted(open_own_pack("outlive").standard.location)
    draft = draft_of("".join(f'[location.{key}]\nname = "Place"\n' for key in ring), "outlive")
    draft.reset(("location", "mine"))
    assert ([*draft.content.location], draft.content.location["mine"].name) == (ring, "Mine")


def test_editing_every_event_deals_the_same_ones():
    draft = open_own_pack("outlive")
    for key in draft.standard.event:
        draft.set(("event", key, "flavour"), "Oh dear.")
        copies = [
            [each.copies for each in content.event.values()] for content in (draft.content, draft.standard)
        ]
        assert copies[0] == copies[1]


def test_a_broken_file_with_the_usual_name_is_left_alone():
    first = open_own_pack("ravine")
    first.path.parent.mkdir()
    first.path.write_text("Shopping list")
    draft = open_own_pack("ravine")
    draft.set(DAMAGE, 1)
    draft.save()
    assert (first.path.read_text(), open_own_pack("ravine").path) == ("Shopping list", draft.path)
