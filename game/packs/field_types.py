"""What the content's types allow, for reading a pack and for telling its author."""

from functools import cache
from typing import Any, get_origin

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

NONE = "none"
"""TOML has no null, so this word stands for it."""
TAG = "type"
SOURCE = "source"


@cache
def shape_of(schema: type[Struct]) -> types.StructType:
    shape = types.type_info(schema)
    assert isinstance(shape, types.StructType)
    return shape


def class_of(shape: types.StructType) -> type[Struct]:
    return get_origin(shape.cls) or shape.cls


def members(shape: types.Type) -> tuple[types.Type, ...]:
    """What a value may be, other than none."""
    every = shape.types if isinstance(shape, types.UnionType) else (shape,)
    return tuple(each for each in every if not isinstance(each, types.NoneType))


def is_optional(shape: types.Type) -> bool:
    return isinstance(shape, types.UnionType) and shape.includes_none


def effects(shape: types.Type) -> dict[str, types.StructType]:
    """The vocabulary of a field that holds an effect, by tag. It is empty for any other."""
    return {str(each.tag): each for each in members(shape) if isinstance(each, types.StructType) and each.tag}


def entry_shape(shape: types.Type) -> types.StructType | None:
    """What a table of entries holds. Any other mapping, such as a recipe, is a single value."""
    if isinstance(shape, types.DictType) and isinstance(shape.value_type, types.StructType):
        return shape.value_type
    return None


def default_of(field: types.Field) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def expected(shape: types.Type) -> str:
    """Such as "a whole number from 0 to 12"."""
    if is_optional(shape):
        return f'{_required(members(shape)[0], shape)}, or "{NONE}"'
    return _required(shape, shape)


def _required(shape: types.Type, whole: types.Type) -> str:
    if vocabulary := effects(whole):
        return f'an effect such as {{ {TAG} = "{next(iter(vocabulary))}" }}'
    match shape:
        case types.IntType(ge=least, le=most):
            return "a whole number" if None in (least, most) else f"a whole number from {least} to {most}"
        case types.BoolType():
            return "true or false"
        case types.LiteralType(values=values):
            return "one of " + ", ".join(f'"{value}"' for value in values)
        case types.TupleType(item_types=items):
            return f"a list of {len(items)}, each {expected(items[0])}"
        case types.VarTupleType(item_type=item, min_length=least, max_length=most):
            size = f" of {least or 0} to {most}" if most else f" of {least} or more" if least else ""
            return f"a list{size}, each {expected(item)}"
        case types.DictType(key_type=key, value_type=value) if not entry_shape(shape):
            names = f", and each name {expected(key)}" if isinstance(key, types.LiteralType) else ""
            return f"{{ name = value, ... }}, with each value {expected(value)}{names}"
        case types.DictType():
            return "a table of entries"
        case types.StructType(fields=fields):
            return f"a table of {', '.join(field.name for field in fields)}"
    return "text in quotes"
