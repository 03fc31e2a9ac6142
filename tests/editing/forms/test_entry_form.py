import pytest

from game.editing.draft import PackDraft
from game.editing.forms.drawable import with_removed, with_unfinished
from game.editing.forms.edited_entries import edited_entries
from game.editing.forms.entry_form import ONE_SIDED, EntryForm, add_entry, needs_name
from game.editing.forms.tables import table_holding, tables_of
from game.editing.own_pack import open_own_pack
from game.editing.plain_values import part_at
from game.rules import GAMES

BEAR, RIDDLE = ("night", "bear"), ("riddle", "mine")


def field(draft, entry, *names):
    fields = (each for top in EntryForm(draft, entry).fields for each in top.walk())
    return next(each for each in fields if each.path == (*entry, *names))


def enter(draft, entry, names, value):
    EntryForm(draft, entry).enter(field(draft, entry, *names), value)


def written(tmp_path, game, text):
    (path := tmp_path / "mine.toml").write_text(f'format = 1\ngame = "{game}"\n{text}\n')
    return PackDraft.open(path)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_entry_of_any_table_can_be_drawn_and_lacks_only_its_text(game):
    for table in (each for each in tables_of(game) if not each.fixed):
        draft = open_own_pack(game)
        path = add_entry(draft, table, "Owl" * needs_name(table))
        assert part_at(with_unfinished(draft.content, EntryForm(draft, path)), path) is not None
        while blank := EntryForm(draft, path).first_blank:
            enter(draft, path, blank[len(path) :], "Some words")
        assert part_at(draft.content, path) is not None


def test_a_value_that_does_not_fit_is_shown_as_typed_with_its_problem():
    draft = open_own_pack("ravine")
    enter(draft, BEAR, ["damage"], "lots")
    assert field(draft, BEAR, "damage").value == "lots"
    assert EntryForm(draft, BEAR).problems(draft.problems) == {
        (*BEAR, "damage"): "expected a whole number from 0 to 200, not 'lots'"
    }
    assert EntryForm(draft, ("night", "cougar")).problems(draft.problems) == {}


def test_values_are_shown_as_a_hand_written_pack_meant_them(tmp_path):
    draft = written(
        tmp_path, "ravine", '[night.bear]\nKind = "Weather"\ndamage = "3"\nruins = "wood"\ncave = "yes"'
    )
    changes = {new.label: (old.summary, new.summary) for old, new in EntryForm(draft, BEAR).changes}
    assert changes == {
        "Kind": ("Animal", "Weather"),
        "Damage": ("2", "3"),
        "Ruins": ("none", "Wood"),
        "Cave": ("no", "yes"),
    }


def test_items_are_added_moved_and_taken_out():
    draft, entry = open_own_pack("outlive"), ("hardship",)
    enter(draft, entry, ["waves"], [1, 2, 3])
    for change, waves in (
        (lambda row: row.with_raised(row.parts[2]), (1, 3, 2)),
        (lambda row: row.without(row.parts[0]), (3, 2)),
        (lambda row: row.additions[0].value, (3, 2, 1)),
    ):
        enter(draft, entry, ["waves"], change(field(draft, entry, "waves")))
        assert draft.content.hardship.waves == waves


@pytest.mark.parametrize(
    "face", ['question = "Q?", answer = "a"', 'team = { question = "Q?", answer = "a" }']
)
def test_a_one_sided_card_stays_so_until_its_sides_are_parted(tmp_path, face):
    draft = written(tmp_path, "survivor", f"riddle.mine = {{ {face} }}")
    enter(draft, RIDDLE, ["team", "answer"], "")
    assert [*EntryForm(draft, RIDDLE).problems(draft.problems)] == [(*RIDDLE, "team", "answer")]
    enter(draft, RIDDLE, ["team", "answer"], "b")
    assert draft.content.riddle["mine"].individual.answer == "b"
    enter(draft, RIDDLE, [ONE_SIDED], False)
    enter(draft, RIDDLE, ["individual", "answer"], "c")
    card = draft.content.riddle["mine"]
    assert (card.team.answer, card.individual.answer) == ("b", "c")
    enter(draft, RIDDLE, [ONE_SIDED], True)
    assert draft.content.riddle["mine"].individual.answer == "b"


def test_putting_back_the_horde_leaves_its_cards_alone():
    draft = open_own_pack("outlive")
    card = ("horde", "card", draft.keys(("horde", "card"))[0])
    enter(draft, ("horde",), ["survivors"], 9)
    enter(draft, card, ["copies"], 3)
    assert edited_entries(draft) == {("horde",): "changed", card: "changed"}
    EntryForm(draft, ("horde",)).put_back()
    assert edited_entries(draft) == {card: "changed"}


def test_a_removed_entry_can_still_be_drawn_and_is_put_back_in_its_place():
    draft, wood = open_own_pack("ravine"), ("forage", "wood")
    EntryForm(draft, wood).remove()
    assert edited_entries(draft) == {wood: "removed"}
    assert with_removed(draft) == draft.standard
    EntryForm(draft, wood).put_back()
    assert [*draft.content.forage] == [*draft.standard.forage]


def test_only_what_has_a_name_is_asked_for_one():
    assert [needs_name(table_holding("survivor", (name, ""))) for name in ("castaway", "word", "riddle")] == [
        True,
        True,
        False,
    ]
