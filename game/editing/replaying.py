"""Making the changes between two versions of a pack again, in a third."""

from collections.abc import Iterator
from typing import Any

from game.editing.edits import with_given
from game.editing.places import place_of
from game.editing.plain_values import part_at, same
from game.editing.statements import Names
from game.editing.version import Version
from game.packs.field_types import TAG
from game.packs.merging import REMOVE
from game.rules import standard_rules


def replayed(before: Version, after: Version, onto: Version) -> tuple[Version, list[Names]]:
    """`onto` with the changes from `before` to `after`, and the places that it had changed in another way.

    Those are left as `onto` has them.
    """
    standard, clashes = standard_rules(onto.pack.game).content, list[Names]()
    tables = before.document.tables, after.document.tables, onto.document.tables
    for path, value, clashed in _changes(standard, (), *tables):
        if clashed:
            clashes.append(path)
        else:
            onto = with_given(onto, path, value)
    return onto, clashes


def _changes(standard: Any, path: Names, old: Any, new: Any, other: Any) -> Iterator[tuple[Names, Any, bool]]:
    if same(old, new) or same(other, new):
        return
    place = place_of(standard, path)
    in_an_entry = place.table is not None or part_at(standard, path) is None
    if in_an_entry and same(old, other):
        yield path, new, False
    elif _has_separate_fields(standard, path, (old, new, other)):
        old, new, other = old or {}, new or {}, other or {}
        for name in new | old:
            yield from _changes(standard, (*path, name), old.get(name), new.get(name), other.get(name))
    else:
        yield path, new, not same(old, other)


def _has_separate_fields(standard: Any, path: Names, versions: tuple[Any, ...]) -> bool:
    """Whether the three versions are of the same thing, so that their fields can be taken one by one."""
    if not all(isinstance(each, dict | None) for each in versions):
        return False
    if None in versions and (
        part_at(standard, path) is None or place_of(standard, (*path, "")).whole == path
    ):
        return False
    return all(
        same(part_at(each, (name,)), part_at(versions[0], (name,)))
        for each in versions
        for name in (TAG, REMOVE)
    )
