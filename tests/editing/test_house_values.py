import pytest

from game.editing.house_values import Checklist, mark_printed
from game.editing.own_pack import open_own_pack
from game.editing.plain_values import part_at
from game.packs.changes import changes
from game.rules import GAMES
from tests.editing.hand_written import saved_content


def tables(game, **options):
    return [".".join(each.table.path) for each in Checklist(open_own_pack(game), **options).sections]


def test_only_guesses_at_what_a_box_has_are_listed():
    assert tables("ravine") == ["forage", "madness"]
    assert tables("ravine", with_reported=True) == ["forage", "wreckage", "night", "madness"]
    assert tables("survivor") == ["island.die", "island.outer", "island.inner", "island.item"]


@pytest.mark.parametrize("game", GAMES)
def test_confirming_everything_marks_it_printed_and_changes_nothing_else(game):
    draft = open_own_pack(game)
    paths = Checklist(draft, with_reported=True).paths
    for path in reversed(paths):
        mark_printed(draft, path)
    content = saved_content(draft)
    assert {part_at(content, path).source for path in paths} == {"printed"}
    assert {line.partition(": ")[2] for line in changes(draft.standard, content)} == {"now marked printed"}
    assert Checklist(draft, with_reported=True).summary == f"{len(paths)} confirmed. That is all of them."


def test_a_value_that_does_not_fit_leaves_its_entry_to_be_checked():
    draft, rope = open_own_pack("out-alive"), ("tool", "rope")
    mark_printed(draft, rope)
    draft.set((*rope, "copies"), "many")
    assert Checklist(draft).statuses[rope] == "unchecked"
    draft.set((*rope, "copies"), 9)
    assert Checklist(draft).statuses[rope] == "corrected"


def test_it_resumes_past_what_was_skipped_and_comes_back_to_that_at_the_end():
    draft = open_own_pack("out-alive")
    first, second, third, *_, last = Checklist(draft).paths
    mark_printed(draft, second)
    mark_printed(draft, last)
    resumed = [Checklist(draft).resume_at(path) for path in ((), second, third, last, ("tool", "gone"))]
    assert resumed == [first, third, third, first, first]
