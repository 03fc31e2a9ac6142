"""Laying a pack over content, field by field, and noting everything in it that does not fit."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec import inspect as types
from msgspec.structs import asdict

from game.core.errors import advice
from game.core.playability import LONGEST_NAME, MOST_ENTRIES, MOST_ITEMS
from game.core.words import listed
from game.packs import field_types, values
from game.packs.card_sides import LoneSide, lone_side
from game.packs.field_types import NONE, SOURCE, TAG
from game.packs.pack import Pack
from game.packs.problems import MOST_PROBLEMS, PackError, Problem, quoted
from game.packs.syntax import plain
from game.packs.values import BadValueError

REMOVE = "remove"
_FAILED: Any = object()
"""In place of a value whose problem has been noted."""

MergedEntries = dict[str, tuple[tuple[str, Any], Any]]
"""By its place, what an entry was last made of, and what came of that."""


class Merger:
    """A value that does not fit leaves the old one standing, so that the rest can still be looked at."""

    def __init__(self, pack: Pack, prose: Container[str], earlier: MergedEntries | None = None) -> None:
        """`earlier` is read and kept up to date, for a pack that is merged again after each edit."""
        self._earlier = {} if earlier is None else earlier
        self.problems: list[Problem] = []
        self.lost: list[str] = []
        """The entries that could not be added or removed, each with its table."""
        self._pack = pack
        self._prose = prose

    def over(self, content: Struct) -> Struct:
        merged = self._value(field_types.shape_of(type(content)), self._pack.tables, content, "", None)
        return content if merged is _FAILED else merged

    def _note(self, where: str, cause: object) -> None:
        self.problems.append(self._pack.problem(where.lstrip("."), str(cause)))
        if len(self.problems) >= MOST_PROBLEMS:
            raise PackError(self.problems)

    def _tried(self, where: str, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except ValueError as error:  # Ours, or a struct's own objection.
            self._note(where, error)
            return _FAILED

    def _value(self, shape: types.Type, given: Any, old: Any, where: str, field: types.Field | None) -> Any:
        return self._tried(where, partial(self._read, shape, given, old, where, field))

    def _read(self, shape: types.Type, given: Any, old: Any, where: str, field: types.Field | None) -> Any:
        if field_types.is_optional(shape) and isinstance(given, str) and plain(given) in (NONE, ""):
            return None
        if vocabulary := field_types.effects(shape):
            return self._effect(shape, vocabulary, given, old, where)
        match field_types.members(shape)[0]:
            case types.StructType() as struct if isinstance(given, dict):
                return self._struct(struct, given, old, where)
            case types.DictType() as table if isinstance(given, dict):
                entry = field_types.entry_shape(table)
                return (
                    self._entries(entry, given, old, where) if entry else self._mapping(table, given, where)
                )
            case types.TupleType() | types.VarTupleType() as row:
                return self._list(row, given, where, field)
            case types.StrType() if field and field.name == "art":
                return values.art(given, self._pack.pictures)
            case types.StrType() if field and field.name in self._prose:
                return values.prose(given, old, needed=field.default != "")
            case other:
                return values.scalar(other, given)

    def _struct(self, shape: types.StructType, given: dict[str, Any], old: Struct | None, where: str) -> Any:
        fields = {plain(field.name): field for field in shape.fields}
        before = {} if old is None else asdict(old)
        after = dict(before)
        for name, part in given.items():
            if (field := fields.get(name)) is None:
                known = [each.name for each in shape.fields]
                what = "field" if where else "table"
                self._note(f"{where}.{name}", values.unknown_name(what, name.replace("-", "_"), known))
                continue
            value = self._value(field.type, part, before.get(field.name), f"{where}.{field.name}", field)
            if value is not _FAILED:
                after[field.name] = value
        if SOURCE in fields and SOURCE not in given and (old is None or _differs(shape, before, after)):
            after[SOURCE] = "house"
        if not (lacking := [each.name for each in shape.fields if each.required and each.name not in after]):
            return field_types.class_of(shape)(**after)
        # A field that is misspelt, or on a line that could not be read, has been complained of already.
        unread = [name for name in lacking if plain(f"{where[1:]}.{name}") in self._pack.lines]
        unsaid = [name for name in lacking if plain(name) not in given and name not in unread]
        if len(unsaid) > len(given.keys() - fields.keys()):
            raise BadValueError(f"this is new, so it needs {listed(unsaid)}")
        return _FAILED

    def _effect(
        self, shape: types.Type, vocabulary: dict[str, types.StructType], given: Any, old: Any, where: str
    ) -> Any:
        """One that names its type is whole. Without, its fields change the effect that is there."""
        given = {TAG: given} if isinstance(given, str) else given
        if not isinstance(given, dict) or (TAG not in given and old is None):
            raise BadValueError(f"expected {field_types.expected(shape)}")
        if TAG not in given:
            return self._struct(vocabulary[old.__struct_config__.tag], given, old, where)
        if (tag := plain(str(given[TAG]))) not in vocabulary:
            hint = advice(tag[:LONGEST_NAME], vocabulary)
            raise BadValueError(f"{quoted(given[TAG])} is not an effect that this can have; {hint}")
        return self._struct(vocabulary[tag], {k: part for k, part in given.items() if k != TAG}, None, where)

    def _entries(
        self, shape: types.StructType, given: dict[str, Any], old: dict[str, Any], where: str
    ) -> Any:
        if len(given) > MOST_ENTRIES:
            raise BadValueError(f"there is room for {MOST_ENTRIES} entries, not {len(given)}")
        entries = dict(old)
        for key, part in given.items():
            entry = self._remembered_entry(shape, key, part, old, f"{where}.{key}")
            if entry is _FAILED:
                self.lost.append(f"{where[1:]}.{key}")
            elif entry is None:
                del entries[key]
            else:
                entries[key] = entry
        # Order matters in Outlive's ring, and a pack that lists a whole table has given one.
        return (
            {key: entries[key] for key in given if key in entries}
            if entries.keys() <= given.keys()
            else entries
        )

    def _remembered_entry(
        self, shape: types.StructType, key: str, given: Any, old: dict[str, Any], where: str
    ) -> Any:
        inputs, noted = (repr(given), old.get(key)), len(self.problems)
        if (earlier := self._earlier.get(where)) and earlier[0] == inputs:
            return earlier[1]
        entry = self._tried(where, partial(self._entry, shape, key, given, old, where))
        if entry is not _FAILED and len(self.problems) == noted:
            self._earlier[where] = inputs, entry
        return entry

    def _entry(self, shape: types.StructType, key: str, given: Any, old: dict[str, Any], where: str) -> Any:
        """`None` if it is removed."""
        if not isinstance(given, dict):
            raise BadValueError(
                f"expected an entry, under a heading such as [{where[1:].rpartition('.')[0]}.my-key]"
            )
        fields = {name: part for name, part in given.items() if name != REMOVE}
        if values.scalar(types.BoolType(), given.get(REMOVE, False)):
            if key not in old:
                raise values.unknown_name("entry to remove", key, old)
            return None
        if key in old:
            return self._struct(shape, fields, old[key], where)
        values.key(key)
        try:
            if lone := lone_side(shape, fields):
                return self._one_sided(shape, lone, fields, where)
            return self._struct(shape, fields, None, where)
        except BadValueError as error:
            raise BadValueError(f"{error}{values.or_did_you_mean(key, old)}") from None

    def _one_sided(self, shape: types.StructType, lone: LoneSide, given: dict[str, Any], where: str) -> Any:
        """The side is read alone first, so that its problems are told once, and where they were written."""
        if self._value(lone.shape, lone.given, None, f"{where}.{lone.name}".rstrip("."), None) is _FAILED:
            return _FAILED
        return self._struct(shape, lone.on_both(given), None, where)

    def _mapping(self, shape: types.DictType, given: dict[str, Any], where: str) -> Any:
        if len(given) > MOST_ITEMS:
            raise BadValueError(f"there is room for {MOST_ITEMS} names, not {len(given)}")
        names = [self._value(shape.key_type, name, None, where, None) for name in given]
        parts = [self._value(shape.value_type, given[name], None, f"{where}.{name}", None) for name in given]
        return _FAILED if _FAILED in names + parts else dict(zip(names, parts, strict=True))

    def _list(
        self, shape: types.TupleType | types.VarTupleType, given: Any, where: str, field: types.Field | None
    ) -> Any:
        items = given if isinstance(given, list) else [given]
        if isinstance(shape, types.TupleType):
            item, least, most = shape.item_types[0], len(shape.item_types), len(shape.item_types)
        else:
            item, least, most = shape.item_type, shape.min_length or 0, shape.max_length or MOST_ITEMS
        if len(items) > MOST_ITEMS:
            raise BadValueError(f"there is room for {MOST_ITEMS} items in a list, not {len(items)}")
        if not least <= len(items) <= most:
            raise values.wrong_type(shape, given)
        read = [self._value(item, each, None, f"{where}.{n}", field) for n, each in enumerate(items, 1)]
        return _FAILED if _FAILED in read else tuple(read)


def _differs(shape: types.StructType, before: dict[str, Any], after: dict[str, Any]) -> bool:
    """Entries inside an entry answer for themselves."""
    return any(
        before[each.name] != after[each.name]
        for each in shape.fields
        if not field_types.entry_shape(each.type)
    )
