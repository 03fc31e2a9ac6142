"""Writes any game's options as digits, and reads them back. Only their types say how."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from game.core.rules import AnyRules
from game.packs.field_types import members, shape_of
from game.setups.digits import DigitReader, DigitWriter

_BYTE = 256


def write_options(out: DigitWriter, rules: AnyRules, options: Struct) -> None:
    """An option that is at its default takes one bit."""
    defaults = rules.schema.options()
    for field in shape_of(rules.schema.options).fields:
        value = getattr(options, field.name)
        out.put(changed := value != getattr(defaults, field.name), 2)
        if changed:
            _write(out, field.type, value, rules.text_choices(field.name))


def read_options(digits: DigitReader, rules: AnyRules) -> Struct:
    """Raises `ValueError` if the digits are not ones that `write_options` gave."""
    values = {
        field.encode_name: _read(digits, field.type, rules.text_choices(field.name))
        for field in shape_of(rules.schema.options).fields
        if digits.take(2)
    }
    return msgspec.convert(values, rules.schema.options)


def layout(rules: AnyRules) -> list[object]:
    """All that decides which digits stand for which options, apart from the content."""
    fields = shape_of(rules.schema.options).fields
    return [rules.schema.options(), [_layout(field.type) for field in fields]]


def _layout(shape: types.Type) -> object:
    if isinstance(shape, types.VarTupleType):
        return ["list", _layout(shape.item_type)]
    return list(_choices(shape, ()))


def _choices(shape: types.Type, texts: Sequence[str]) -> Sequence[object]:
    """The values that are written as an index. Any other is spelled out in JSON, so every type has a code."""
    match shape:
        case types.BoolType():
            return False, True
        case types.LiteralType(values=values):
            return values
        case types.IntType(ge=int(least), le=int(most)):
            return range(least, most + 1)
        case types.IntType():
            return range(_BYTE)
        case types.StrType():
            return texts
        case types.UnionType():
            return [None, *(each for member in members(shape) for each in _choices(member, texts))]
    return ()


def _write(out: DigitWriter, shape: types.Type, value: Any, texts: Sequence[str]) -> None:
    if isinstance(shape, types.VarTupleType):
        out.put_natural(len(value))
        for item in value:
            _write(out, shape.item_type, item, texts)
        return
    choices = _choices(shape, texts)
    out.put(choices.index(value) if value in choices else len(choices), len(choices) + 1)
    if value not in choices:
        spelled = msgspec.json.encode(value)
        out.put_natural(len(spelled))
        for byte in spelled:
            out.put(byte, _BYTE)


def _read(digits: DigitReader, shape: types.Type, texts: Sequence[str]) -> object:
    if isinstance(shape, types.VarTupleType):
        return [_read(digits, shape.item_type, texts) for _ in range(_length(digits))]
    choices = _choices(shape, texts)
    if (index := digits.take(len(choices) + 1)) < len(choices):
        return choices[index]
    return msgspec.json.decode(bytes(digits.take(_BYTE) for _ in range(_length(digits))))


def _length(digits: DigitReader) -> int:
    """Each item takes at least a bit, so a made-up length cannot keep the reader busy."""
    length = digits.take_natural()
    if length > digits.rest.bit_length():
        raise ValueError("a list is longer than the code")
    return length
