"""Whatever the edits, and however the pack was written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from game.editing.draft import PackDraft
from game.editing.places import entries
from game.editing.plain_values import as_plain, part_at
from game.packs.checking import merge_packs
from game.packs.encoding import read_text
from game.packs.pack import read_pack
from tests.editing.hand_written import draft_of_bytes, pack_bytes

RING_BUT_ONE = ("dam", "mine", "forest", "fairground", "military-base", "blackwood", "silent-peak")
GOAL = {"type": "bring-home", "least": 3}
TABLES = {
    "ravine": {
        "night": {"bear": {"damage": 1, "bans_fire": True}, "bugs": {"remove": True}},
        "forage": {
            "pine-nuts": {"effect": {"hearts": 3}, "flavour": "Crème, [sic] # 1"},
            "hide": {"name": "Hide", "copies": 6, "effect": "material", "art": "ravine/starlight"},
        },
        "craft": {"fire": {"recipe": {"hide": 2, "wood": 1}}},
        "scenario": {
            "camp": {"name": "Camp", "story": "Cold.", "art": "ravine/starlight", "goals": [GOAL] * 3}
        },
        "madness": {"frost": {"name": "Frost", "conditions": ["fewer-cards", "no-weapons"]}},
    },
    "outlive": {
        "location": {key: {"name": key} for key in RING_BUT_ONE},
        "event": {"lean-times": {"copies": 2}},
    },
    "out-alive": {"tool": {"knife": {"copies": 4}}},
}
TEXT = st.text(st.sampled_from("aZ é'\"\\#=[{,.“”\n\tж🐻"), max_size=6)
EDITS = ["set", "set", "set", "reset", "duplicate", "remove", "undo", "redo"]


def leaves(value, path):
    if isinstance(value, Struct):
        value = {name: getattr(value, name) for name in value.__struct_fields__}
    if isinstance(value, tuple):
        value = {str(number): item for number, item in enumerate(value, 1)}
    yield path
    if isinstance(value, dict):
        for name, part in value.items():
            yield from leaves(part, (*path, name))


def edit(draft, data):
    """Make one edit, most often to an entry that the pack mentions, and return the entry if it is known."""
    every = [path for path, _ in entries(draft.content) if len(path) == 2 and path[0] in TABLES[draft.game]]
    entry = data.draw(
        st.sampled_from([each for each in every if draft.given(each)] or every) | st.sampled_from(every)
    )
    path = data.draw(st.sampled_from([*leaves(part_at(draft.content, entry), entry)][1:]))
    match data.draw(st.sampled_from(EDITS)):
        case "set":
            others = [part_at(draft.standard, (entry[0], key, *path[2:])) for key in draft.keys(entry[0])]
            value = data.draw(st.sampled_from(others) | st.integers(-1, 4) | TEXT)
            draft.set(path, value)
            if not isinstance(value, Struct):
                assert draft.value(path) == as_plain(value)
        case "reset":
            draft.reset(data.draw(st.sampled_from([path, entry])))
        case "duplicate":
            return entry[0], draft.duplicate(*entry)
        case "remove":
            draft.remove(*entry)
        case step:
            getattr(draft, step)()
            return None
    return entry


def all_but(entry, content):
    return [(path, part) for path, part in entries(content) if path != entry]


def notes(path):
    return sorted(line for line in read_text(path)[0].split("\n") if line.startswith("# note"))


@pytest.mark.parametrize("game", TABLES)
@settings(max_examples=8)
@given(data=st.data())
def test_edits_change_only_their_entry_read_back_alike_and_undo_to_the_same_bytes(game, data):
    original = data.draw(pack_bytes(game, TABLES[game]))
    draft = draft_of_bytes(original)
    comments = notes(draft.path)
    for _ in range(data.draw(st.integers(1, 6))):
        before = draft.content
        if entry := edit(draft, data):
            assert all_but(entry, draft.content) == all_but(entry, before)
        assert draft.save().ok
        pack = read_pack(draft.path)
        assert not pack.slips
        assert merge_packs(game, [pack]).content == draft.content
        assert PackDraft.open(draft.path).problems == draft.problems
        assert notes(draft.path) == comments
    while draft.undo():
        pass
    draft.save()
    assert draft.path.read_bytes() in (original, original.decode("cp1252", "replace").encode())


@settings(max_examples=15)
@given(data=st.data())
def test_two_programs_that_edit_one_file_lose_nothing(data):
    ours = draft_of_bytes(data.draw(pack_bytes("ravine", TABLES["ravine"])))
    theirs = PackDraft.open(ours.path)
    our_entry, their_entry = edit(ours, data) or (), edit(theirs, data) or ()
    wanted, their_content = ours.content, theirs.content
    theirs.save()
    their_bytes = theirs.path.read_bytes()
    assert ours.save().ok
    if ours.path != theirs.path:
        assert our_entry == their_entry
        assert (theirs.path.read_bytes(), PackDraft.open(ours.path).content) == (their_bytes, wanted)
    elif our_entry != their_entry:
        both = PackDraft.open(ours.path).content
        for entry, content in ((our_entry, wanted), (their_entry, their_content)):
            assert not entry or part_at(both, entry) == part_at(content, entry)
