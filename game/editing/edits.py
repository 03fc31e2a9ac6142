"""Each kind of edit, from one version of a pack to the next. None changes anything but what it names."""

import re
from itertools import count
from typing import Any

from game.core.playability import LONGEST_NAME
from game.editing.places import entries, place_of
from game.editing.plain_values import as_plain, part_at, same, with_part
from game.editing.statements import Names
from game.editing.version import Version
from game.packs.card_sides import OF_THE_CARD, lone_side
from game.packs.field_types import SOURCE, TAG
from game.packs.merging import REMOVE
from game.packs.syntax import KEY_LETTERS, plain
from game.rules import standard_rules
from game.rules.survivor.content import SIDES

_ROOM_FOR_A_NUMBER = 6


def with_value(version: Version, path: Names, value: object) -> Version:
    place, new = place_of(version.content, path), as_plain(value)
    if same(new, typed_value(version, path)) and not _is_claim(path):
        return version
    edited = _spelt_out(version, path)
    if path[-1] == TAG and path == place.whole:  # The fields of the old effect mean nothing to the new one.
        path, new = path[:-1], {TAG: new}
    elif path != place.whole:
        whole = typed_value(edited, place.whole)
        if isinstance(part_at(edited.content, place.whole), tuple) and not isinstance(whole, list):
            whole = [whole]
        path, new = place.whole, with_part(whole, path[len(place.whole) :], new)
    elif isinstance(tag := part_at(edited.document.tables, path[:-1]), str):  # As in `effect = "food"`.
        path, new = path[:-1], {TAG: tag, path[-1]: new}
    return _steadied(version, _written(edited, path, new), path)


def without_value(version: Version, path: Names) -> Version:
    """As the standard game has it. Inside a list or a mapping, only that item goes back."""
    place, standard = place_of(version.content, path), _standard(version)
    if part_at(version.document.tables, place.entry) is None and place.entry:
        return version
    edited = _spelt_out(version, path)
    if path != place.whole:
        usual = part_at(standard, path)
        inner = None if usual is None else as_plain(usual)
        whole = with_part(typed_value(edited, place.whole), path[len(place.whole) :], inner)
        return with_value(edited, place.whole, whole)
    effect = part_at(edited.document.tables, (*path[:-1], TAG))
    if effect is not None and path[-1] == TAG:
        return without_value(edited, path[:-1])
    if effect is not None and effect == part_at(standard, (*path[:-1], TAG)):  # It inherits no field.
        return with_value(edited, path, part_at(standard, path))
    edited = _written(edited, path, None)
    while len(path := path[:-1]) >= max(1, len(place.entry)):
        if part_at(standard, path) is None:  # What the pack adds stays, even with nothing in it.
            edited = edited if part_at(edited.document.tables, path) else _written(edited, path, {})
            break
        if part_at(edited.document.tables, path) == {} and path != place.whole:
            edited = _written(edited, path, None)
    return _steadied(version, edited, place.whole)


def with_given(version: Version, path: Names, value: Any) -> Version:
    """With a plain value at `path` in the pack itself, or with nothing there for `None`."""
    return _steadied(version, _written(version, path, value), path)


def without_entry(version: Version, entry: Names) -> Version:
    """A standard entry keeps what the pack says of it, in case it is brought back."""
    if part_at(_standard(version), entry) is None:
        return with_given(version, entry, None)
    return with_given(version, (*entry, REMOVE), True)


def copy_of(version: Version, entry: Names) -> dict[str, Any]:
    """The fields for a duplicate. It is nobody's printed card, whatever the original is."""
    added = part_at(_standard(version), entry) is None
    given = part_at(version.document.tables, entry) if added else None
    fields = as_plain(part_at(version.content, entry)) if given is None else given
    return {name.replace("-", "_"): part for name, part in fields.items() if name != SOURCE}


def free_key(version: Version, table: Names, wanted: str) -> str:
    """A key like `wanted` that no table has, since several tables may share their keys."""
    stem = re.sub(rf"[^{KEY_LETTERS}]+", "-", plain(re.sub("['’]", "", wanted)))
    stem = stem[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].strip("-") or f"my-{plain(table[-1])}"
    paths = [path for content in (_standard(version), version.content) for path, _ in entries(content)]
    taken = {path[-1] for path in paths} | {lost.rpartition(".")[2] for lost in version.merged.lost}
    keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(key for key in keys if key not in taken)


def typed_value(version: Version, path: Names) -> Any:
    """What the pack gives at `path`, fitting or not, or else what the content has there."""
    given, merged = (
        part_at(version.document.tables, _as_given(version, path)),
        part_at(version.content, path, ...),
    )
    if merged is ...:
        return given
    if given is None:
        return as_plain(merged)
    if isinstance(given, dict) and hasattr(merged, "__struct_fields__") and TAG not in given:
        names = (*as_plain(merged), *(name.replace("-", "_") for name in given))
        return {name: typed_value(version, (*path, name)) for name in names}
    return given


def is_one_sided(version: Version, entry: Names) -> bool:
    return _only_side(version, entry) is not None


def _standard(version: Version) -> Any:
    return standard_rules(version.pack.game).content


def _is_claim(path: Names) -> bool:
    """A `source` must be written even if it is the standard one, or a later change would take it away."""
    return path[-1] == SOURCE


def _written(version: Version, path: Names, value: Any) -> Version:
    heading = len(place_of(version.content, path).entry)
    return version.edited(version.document.with_value(path, value, heading))


def _only_side(version: Version, entry: Names) -> Names | None:
    """Where the face is of an added card that has the same one on both sides."""
    shape, given = place_of(version.content, entry).shape, part_at(version.document.tables, entry)
    if not shape or not isinstance(given, dict) or part_at(_standard(version), entry) is not None:
        return None
    lone = lone_side(shape, given)
    return lone and ((*entry, lone.name) if lone.name else entry)


def _as_given(version: Version, path: Names) -> Names:
    entry = place_of(version.content, path).entry
    if path[len(entry) :][:1] in [(side,) for side in SIDES] and (face := _only_side(version, entry)):
        return (*face, *path[len(entry) + 1 :])
    return path


def _spelt_out(version: Version, path: Names) -> Version:
    """With the entry written in full, if a change at `path` could not be told from its short form."""
    place = place_of(version.content, path)
    entry, given = place.entry, part_at(version.document.tables, place.entry)
    if place.table is None or path == entry or part_at(_standard(version), entry) is not None:
        return version
    if given is None and part_at(version.content, entry) is not None:  # The card made for an added word.
        return _written(version, entry, copy_of(version, entry))
    if path[len(entry)] in SIDES and (side := _only_side(version, entry)):
        face = part_at(version.document.tables, side)
        face = (
            {name.replace("-", "_"): face[name] for name in face if name not in OF_THE_CARD}
            if side == entry
            else face
        )
        claim = {name: given[name] for name in given if name in OF_THE_CARD}
        return _written(version, entry, dict.fromkeys(SIDES, face) | claim)
    return version


def _steadied(before: Version, after: Version, path: Names) -> Version:
    """Undo what merely naming an entry, or ceasing to, does to its table."""
    table = place_of(before.content, path).table
    if table is None or after is before:
        return after
    was, now = (part_at(each.document.tables, table, {}) for each in (before, after))
    if not isinstance(now, dict) or (isinstance(was, dict) and [*was] == [*now]):
        return after
    return _in_the_same_order(
        before, _with_the_same_copies(before, after, table, plain(path[len(table)])), table
    )


def _with_the_same_copies(before: Version, after: Version, table: Names, edited: str) -> Version:
    """Naming Outlive's events changes which of them are dealt, as `older_events` explains."""
    for key, entry in part_at(before.content, table).items():
        copies = (*table, key, "copies")
        is_meant = any(part_at(each.document.tables, copies) is not None for each in (before, after))
        is_reset = key == edited and part_at(after.document.tables, (*table, key)) is None
        if is_meant or is_reset or part_at(after.content, copies) in (None, part_at(before.content, copies)):
            continue
        after = _written(after, copies, entry.copies)
        if key != edited:
            after = _written(after, (*table, key, SOURCE), entry.source)
    return after


def _in_the_same_order(before: Version, after: Version, table: Names) -> Version:
    """A pack that names every entry of a table gives their order, and one that does not gives none."""
    old, new = part_at(before.content, table), part_at(after.content, table)
    if [key for key in old if key in new] == [key for key in new if key in old]:
        return after
    for key in new:
        if part_at(after.document.tables, (*table, key)) is None:
            after = _written(after, (*table, key), {})
    given = part_at(after.document.tables, table)
    keys = [*(key for key in old if key in given), *(key for key in given if key not in old)]
    return after.edited(after.document.with_order(table, keys))
