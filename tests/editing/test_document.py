"""A pack that was written by hand changes only where it is edited."""

import pytest

from game.packs.export import exported
from game.rules import standard_rules
from tests.editing.hand_written import DAMAGE, ENCODINGS, draft_of, draft_of_bytes, saved_body

HEAL, CONDITIONS = ("night", "bear", "heal"), ("madness", "new", "conditions")
LIST = '[madness.new]\nconditions = [\n  "a",  # first\n  "b"  # second\n]\n'


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("[Night.Bear]\n  Damage=2   # ouch\n", DAMAGE, 1, "[Night.Bear]\n  Damage=1   # ouch\n"),
        ("NIGHT = { bear = {damage = “2”} }\n", DAMAGE, 1, "NIGHT = { bear = {damage = 1} }\n"),
        (
            "night.bear.damage = 2\nname = 'A'\n",
            HEAL,
            1,
            "night.bear.damage = 2\nnight.bear.heal = 1\nname = 'A'\n",
        ),
        ("night.bear = { damage = 2 }\n", HEAL, 1, "night.bear = { damage = 2, heal = 1 }\n"),
        (
            "[night.bear]\n\tdamage = 2\n\n# Bugs\n[night.bugs]\n",
            HEAL,
            1,
            "[night.bear]\n\tdamage = 2\n\theal = 1\n\n# Bugs\n[night.bugs]\n",
        ),
        (
            "[night.bugs]\n# copies = 2\n\n# Wood\n[forage.wood]\n",
            DAMAGE,
            1,
            "[night.bugs]\n# copies = 2\n\n[night.bear]\ndamage = 1\n\n# Wood\n[forage.wood]\n",
        ),
        (
            '[night.bear]\n"Damage with fire" = 2',
            ("night", "bear", "damage_with_fire"),
            1,
            '[night.bear]\n"Damage with fire" = 1\n',
        ),
        ("[night.bear]\ndamage = lots\ncopies = 02\n", DAMAGE, 1, "[night.bear]\ndamage = 1\ncopies = 02\n"),
        (LIST, CONDITIONS, ["b"], '[madness.new]\nconditions = [\n  "b"  # second\n]\n'),
        (LIST, (*CONDITIONS, "1"), "c", LIST.replace('"a"', '"c"')),
        (LIST, CONDITIONS, ["a", "b", "c"], LIST.replace('"b"  # second\n', '"b",  # second\n  "c"\n')),
        (
            "[[scenario.new.goals]]\nleast = 1\n[[scenario.new.goals]]\nleast = 2\n",
            ("scenario", "new", "goals", "2", "least"),
            3,
            "[[scenario.new.goals]]\nleast = 1\n[[scenario.new.goals]]\nleast = 3\n",
        ),
    ],
)
def test_an_edit_is_written_in_the_style_around_it(before, path, value, after):
    draft = draft_of(before)
    draft.set(path, value)
    assert saved_body(draft) == after


def test_putting_a_field_back_takes_out_only_that_field():
    draft = draft_of("# Ours\nnight.bear = { damage = 1, copies = 3 }  # fierce\n")
    draft.reset(DAMAGE)
    assert saved_body(draft) == "# Ours\nnight.bear = { copies = 3 }  # fierce\n"


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_encoding_and_the_line_ends_are_kept(encoding, line_end):
    text = 'format = 1\ngame = "ravine"\n\n[night.bear]\nname = "Bär"\n'.replace("\n", line_end)
    draft = draft_of_bytes(text.encode(encoding))
    draft.set(DAMAGE, 1)
    assert draft.save().notice == ""
    assert draft.path.read_bytes() == f"{text}damage = 1{line_end}".encode(encoding)


def test_a_letter_that_the_code_page_lacks_turns_the_file_into_utf_8_and_says_so():
    text = 'format = 1\ngame = "ravine"\n# Наш медведь\nnight.bear.art = "{}"\n'
    draft = draft_of_bytes(text.format("ravine/wood").encode("cp1251"))
    draft.set(("night", "bear", "art"), "🐻")
    assert "now in UTF-8" in draft.save().notice
    assert draft.path.read_bytes() == text.format("🐻").encode()


def test_an_edit_to_an_export_changes_one_line():
    text = exported(standard_rules("ravine"))
    draft = draft_of_bytes(text.encode())
    draft.set(DAMAGE, 1)
    draft.save()
    lines = zip(text.splitlines(), draft.path.read_text(encoding="utf-8").splitlines(), strict=True)
    assert [new for old, new in lines if old != new] == ["damage = 1"]
