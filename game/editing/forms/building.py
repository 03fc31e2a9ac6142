"""Makes the fields for a type and its value, and the value that a new thing of a type starts with."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import inspect as types

from game.core.playability import LONGEST_NAME, MOST_ITEMS
from game.editing.forms.fields import (
    ChoiceField,
    CollectionField,
    Field,
    FlagField,
    GroupField,
    NumberField,
    Option,
    PictureField,
    TextField,
)
from game.editing.forms.hints import FieldHint, hints_for, in_words
from game.editing.forms.references import reference_options, worded
from game.editing.plain_values import as_plain, part_at
from game.editing.statements import Names
from game.packs import field_types, values
from game.packs.field_types import NONE, SOURCE, TAG
from game.packs.glossary import Glossary
from game.packs.syntax import plain

ART = "art"
BLANK_ART = "openmoji/2753"
NAME = "name"
_LAST = ("copies", ART, "flavour", SOURCE)
"""Every card has these, so they follow the fields that make it what it is."""

_Sequence = types.TupleType | types.VarTupleType


class _Slot(NamedTuple):
    """A place for a value."""

    path: Names
    label: str
    meaning: str
    name: str = ""
    """Of the struct's field that it is, or is an item of."""
    hint: FieldHint = FieldHint()
    required: bool = True


class FormBuilder:
    def __init__(self, game: str, content: Any, longest: Mapping[str, int]) -> None:
        """`content` has the entries that references may name, and `longest` the room for each text."""
        self._glossary = Glossary(game)
        self._hints = hints_for(game)
        self._content = content
        self._longest = longest
        self._effects: dict[type, Option] = {}

    def form(self, shape: types.StructType, path: Names, given: Any) -> GroupField:
        """`given` is plain, as in a pack. What it leaves out has its default."""
        parts = self._members(shape, path, given)
        return GroupField(path=path, label="", meaning="", value=given, parts=parts)

    def blank(self, shape: types.StructType, nth: int = 0) -> dict[str, Any]:
        """The fields that a pack must give. They are valid but for their text, which is empty.

        Each choice has its `nth` option, so that the items of a new list differ.
        """
        needed = (each for each in sorted(shape.fields, key=_rank) if each.required and each.name != SOURCE)
        blanks = {each.name: self._blank(each.type, self._slot(shape, each.name, ()), nth) for each in needed}
        return ({TAG: shape.tag} if shape.tag else {}) | blanks

    def _slot(self, shape: types.StructType, name: str, path: Names) -> _Slot:
        hint = self._hints.field(shape, name)
        meaning = self._glossary.field(shape, name) if hint.meaning is None else hint.meaning
        return _Slot((*path, name), hint.label or in_words(name), meaning, name, hint)

    def _members(self, shape: types.StructType, path: Names, given: Any) -> tuple[Field, ...]:
        """A table of entries inside a struct is no part of its form."""
        members = []
        for field in sorted(shape.fields, key=_rank):
            slot = self._slot(shape, field.name, path)
            if not field_types.entry_shape(field.type):
                default = None if field.required else as_plain(field_types.default_of(field))
                value = part_at(given, (field.name,), default)
                members.append(self._field(field.type, slot._replace(required=field.required), value))
        return tuple(members)

    def _field(self, shape: types.Type, slot: _Slot, value: Any) -> Field:
        optional, value = field_types.is_optional(shape), _as_meant(shape, value)
        common = {"path": slot.path, "label": slot.label, "meaning": slot.meaning, "optional": optional}
        facts: dict[str, Any] = common | {"value": value}
        if vocabulary := field_types.effects(shape):
            tag = None if value is None else plain(str(part_at(value, (TAG,), value)))
            options = self._options(shape, slot)
            chosen = next((each for each in options if (each.value and each.value[TAG]) == tag), None)
            parts = self._members(vocabulary[tag], slot.path, value) if chosen and tag else ()
            return ChoiceField(**facts, options=options, chosen=chosen or _unknown(tag), parts=parts)
        match field_types.members(shape)[0]:
            case types.StructType() as struct:
                return GroupField(**facts, parts=self._members(struct, slot.path, value))
            case types.TupleType() | types.VarTupleType() as sequence:
                return self._list(sequence, slot, value, common)
            case types.DictType() as mapping:
                return self._mapping(mapping, slot, value, common)
            case types.IntType(ge=least, le=most):
                return NumberField(**facts, least=least, most=most)
            case types.BoolType():
                return FlagField(**facts)
            case types.StrType() if slot.name == ART:
                return PictureField(**facts)
            case types.StrType() if not slot.hint.tables:
                longest = self._longest.get(slot.name, LONGEST_NAME)
                return TextField(**facts, longest=longest, required=slot.required)
        options = self._options(shape, slot)
        chosen = next((each for each in options if each.value == (value and plain(str(value)))), None)
        return ChoiceField(**facts, options=options, chosen=chosen or _unknown(value))

    def _options(self, shape: types.Type, slot: _Slot) -> tuple[Option, ...]:
        """There are none for a value that is not chosen from a list."""
        hint, first = slot.hint, field_types.members(shape)[0]
        if vocabulary := field_types.effects(shape):
            options = [*map(self._effect, vocabulary.values())]
        elif isinstance(first, types.LiteralType):
            named = {each.value: each for each in reference_options(self._content, hint)}
            options = [named.get(word) or worded(str(word), hint) for word in first.values]
            options.sort(key=lambda each: [*hint.choices, each.value].index(each.value))
        else:
            options = [*reference_options(self._content, hint)] if isinstance(first, types.StrType) else []
        return (Option(None, hint.none), *options) if field_types.is_optional(shape) else tuple(options)

    def _effect(self, shape: types.StructType) -> Option:
        if shape.cls not in self._effects:
            label, meaning = in_words(str(shape.tag)), self._glossary.effect(shape)
            self._effects[shape.cls] = Option(self.blank(shape), label, meaning)
        return self._effects[shape.cls]

    def _list(self, shape: _Sequence, slot: _Slot, value: Any, common: dict[str, Any]) -> Field:
        (item, fewest, most), hint = _sizes(shape), slot.hint
        items = value if isinstance(value, list) else [] if value is None else [value]
        parts = []
        for place, each in enumerate(items):
            numbered = f"{hint.item or slot.label.removesuffix('s')} {place + hint.first_item}"
            label = hint.items[place] if place < len(hint.items) else numbered
            parts.append(
                self._field(item, _Slot((*slot.path, str(place + 1)), label, "", slot.name, hint), each)
            )
        options = self._options(item, slot) or (Option(self._blank(item, slot), ""),)
        additions = tuple(each._replace(value=[*items, each.value]) for each in options if len(items) < most)
        return CollectionField(**common, value=items, parts=tuple(parts), additions=additions, fewest=fewest)

    def _mapping(self, shape: types.DictType, slot: _Slot, value: Any, common: dict[str, Any]) -> Field:
        items = value if isinstance(value, dict) else {}
        names = {each.value: each for each in self._options(shape.key_type, slot)}
        parts = tuple(
            self._field(
                shape.value_type,
                _Slot((*slot.path, name), names.get(name, _unknown(name)).label, "", hint=_inner(slot.hint)),
                each,
            )
            for name, each in items.items()
        )
        blank = self._blank(shape.value_type, slot)
        additions = tuple(
            each._replace(value=items | {name: blank}) for name, each in names.items() if name not in items
        )
        return CollectionField(**common, value=items, parts=parts, additions=additions, fewest=0)

    def _blank(self, shape: types.Type, slot: _Slot, nth: int = 0) -> Any:
        if options := self._options(shape, slot):
            return options[nth % len(options)].value
        match shape:
            case types.StructType():
                return self.blank(shape, nth)
            case types.TupleType() | types.VarTupleType():
                item, fewest, _ = _sizes(shape)
                return [self._blank(item, slot, place) for place in range(max(1, fewest))]
            case types.DictType(key_type=key, value_type=value):
                return {self._blank(key, slot): self._blank(value, slot)}
            case types.IntType(ge=least):
                return max(1, least or 0)
            case types.BoolType():
                return False
        return BLANK_ART if slot.name == ART else ""


def _as_meant(shape: types.Type, value: Any) -> Any:
    """A pack that was written by hand may have `"3"` for 3, or `"Animal"` for `"animal"`."""
    if field_types.is_optional(shape) and isinstance(value, str) and plain(value) in (NONE, ""):
        return None
    if isinstance(kind := field_types.members(shape)[0], types.IntType | types.BoolType | types.LiteralType):
        with suppress(values.BadValueError):
            return values.scalar(kind, value)
    return value


def _rank(field: types.Field) -> int:
    if field.name in (NAME, "question"):
        return -1
    return 1 + _LAST.index(field.name) if field.name in _LAST else 0


def _sizes(shape: _Sequence) -> tuple[types.Type, int, int]:
    """The type of a list's items, and the fewest and the most that it may have."""
    if isinstance(shape, types.TupleType):
        return shape.item_types[0], len(shape.item_types), len(shape.item_types)
    return shape.item_type, shape.min_length or 0, shape.max_length or MOST_ITEMS


def _inner(hint: FieldHint) -> FieldHint:
    """For the values of a mapping. The rest of its hint is about the names."""
    return FieldHint(item=hint.item)


def _unknown(value: object) -> Option:
    return Option(value, "" if value is None else in_words(str(value)))
