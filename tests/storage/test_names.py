import pytest
from msgspec import defstruct

from game.core.messages import Event
from game.packs.art import own_art
from tests.storage.names import SUBJECTS, names, schema_lines
from tests.storage.write_fixtures import released_names


@pytest.mark.parametrize("subject", SUBJECTS)
def test_no_name_that_a_stored_file_may_hold_is_lost_or_changed(subject):
    kept = names(subject) | {f"art {name}" for name in own_art()}
    assert not released_names(subject) - kept, "see Changing the format, in docs/development/save-format.md"


@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_name_is_on_record(subject):
    assert not names(subject) - released_names(subject), "run python -m tests.storage.write_fixtures"


@pytest.mark.parametrize(
    ("name", "fields", "is_safe"),
    [
        ("Healed", [("seat", int), ("hearts", int, 1), ("by", str, "")], True),
        ("Healed", [("seat", int | None), ("hearts", int, 1)], True),
        ("Cured", [("seat", int), ("hearts", int, 1)], False),
        ("Healed", [("seat", int), ("by", str), ("hearts", int, 1)], False),
        ("Healed", [("seat", int), ("hearts", int, 2)], False),
        ("Healed", [("seat", int)], False),
    ],
)
def test_only_a_change_that_would_strand_a_file_loses_a_line(name, fields, is_safe):
    def lines(name, fields):
        return set(schema_lines({"event": defstruct(name, fields, bases=(Event,), frozen=True)}))

    assert (lines("Healed", [("seat", int), ("hearts", int, 1)]) <= lines(name, fields)) == is_safe
