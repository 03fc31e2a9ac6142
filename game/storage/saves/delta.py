"""The difference between two JSON values, itself as JSON. A delta is one of:

- `{key: delta, ...}`: change these fields of an object, or these indexes of an array;
- `[start, stop, items]`: put `items` in place of that slice of an array;
- `[value]`: replace the whole value.
"""

from collections.abc import Iterable
from typing import Any

Json = Any


def difference(old: Json, new: Json) -> Json:
    """The delta that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: difference(old[key], new[key]) for key in new if old[key] != new[key]}
    if isinstance(old, list) and isinstance(new, list):
        if len(old) == len(new):
            return difference(_by_index(old), _by_index(new))
        start = _shared_start(old, new)
        end = _shared_start(reversed(old[start:]), reversed(new[start:]))
        return [start, len(old) - end, new[start : len(new) - end]]
    return [new]


def patched(old: Json, delta: Json) -> Json:
    """`old` with `delta` applied. `old` itself is not changed."""
    match old, delta:
        case dict(), dict() if delta.keys() <= old.keys():
            return old | {key: patched(old[key], change) for key, change in delta.items()}
        case list(), dict():
            return list(patched(_by_index(old), delta).values())
        case list(), [int(start), int(stop), list(items)] if 0 <= start <= stop <= len(old):
            return [*old[:start], *items, *old[stop:]]
        case _, [new]:
            return new
    raise ValueError("a recorded change does not fit the position before it")


def _shared_start(first: Iterable[object], second: Iterable[object]) -> int:
    """How many items are equal before the first that differ."""
    shared = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        shared += 1
    return shared


def _by_index(items: list[Json]) -> dict[str, Json]:
    return {str(index): item for index, item in enumerate(items)}
