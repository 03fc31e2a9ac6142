"""What can be wrong with content whose values are each of the right type."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from game.core.errors import advice
from game.core.letters import SPACELESS, length, unbroken_parts

MOST_BYTES = 4 * 2**20
"""For all of a game's content, as a save holds it."""
MOST_ENTRIES = 5000
MOST_ITEMS = 60
"""In a list."""
LONGEST_NAME = 60
"""For a key, and for any text that is not written to be read."""
LONGEST_WORD = 24
"""Letters with nowhere between them for a line to end."""


class ContentProblem(NamedTuple):
    where: str
    """A table, an entry or a field, such as `night.bear.ruins`."""
    cause: str
    since: int = 1
    """The first version of the game's rules to refuse it. A save that was begun before that still opens."""


@dataclass(frozen=True)
class Playability:
    """What a game asks of its content."""

    faults: Callable[[Any], Iterable[ContentProblem]]
    """Whatever would break the rules, the AI or the table, at any number of seats."""
    longest: Mapping[str, int]
    """The fields that hold prose, and how many characters the table has room for. Other text is a key."""
    variants: Sequence[Mapping[str, object]] = ()
    """Options that change what a game needs from the box. `Rules.setup_refusal` judges each."""

    def flaws(self, content: Any) -> Iterator[ContentProblem]:
        """Content that is beyond the limits is looked at no further."""
        if len(msgspec.json.encode(content)) > MOST_BYTES:
            yield ContentProblem("", f"the cards come to over {MOST_BYTES // 2**20} MiB")
            return
        plain = msgspec.to_builtins(content)
        if excess := next(_too_many(plain, ""), None):
            yield excess
            return
        yield from self._too_long(plain, "", "")
        yield from self.faults(content)

    def _too_long(self, value: object, where: str, field: str) -> Iterator[ContentProblem]:
        if isinstance(value, str):
            room = self.longest.get(field, LONGEST_NAME)
            if (used := length(value)) > room:
                yield ContentProblem(where, f"this is {used} characters long, and there is room for {room}")
            elif field in self.longest and has_long_word(value):
                yield ContentProblem(where, f"a word of over {LONGEST_WORD} letters does not fit on a line")
        for key, place, part in _parts(value, where):
            if len(key) > LONGEST_NAME:
                yield ContentProblem(where, f"a key is over {LONGEST_NAME} characters long")
            else:
                yield from self._too_long(part, place, key or field)


def unknown_keys(
    where: str, keys: Iterable[str | None], known: Collection[str], what: str
) -> Iterator[ContentProblem]:
    """The references among `keys` that lead nowhere."""
    for key in dict.fromkeys(keys):
        if key is not None and key not in known:
            yield ContentProblem(where, f"there is no {what} called {key!r}; {advice(key, known)}")


def shared_keys(tables: Mapping[str, Iterable[str]]) -> Iterator[ContentProblem]:
    """A card is known by its key alone, so no two of these tables may use the same one."""
    owners: dict[str, str] = {}
    for table, keys in tables.items():
        for key in keys:
            if (owner := owners.setdefault(key, table)) != table:
                yield ContentProblem(
                    f"{table}.{key}", f"{owner}.{key} has the same key; give the new one another"
                )


def over_limit(where: str, number: int, most: int, things: str) -> Iterator[ContentProblem]:
    if number > most:
        yield ContentProblem(where, f"there is room for {most} {things}, not {number}")


def has_long_word(text: str) -> bool:
    parts = (part for word in text.split() if len(word) > LONGEST_WORD for part in unbroken_parts(word))
    return any(length(part) > LONGEST_WORD and not SPACELESS.search(part) for part in parts)


def _too_many(value: object, where: str) -> Iterator[ContentProblem]:
    if isinstance(value, dict):
        yield from over_limit(where, len(value), MOST_ENTRIES, "entries")
    elif isinstance(value, tuple | list):
        yield from over_limit(where, len(value), MOST_ITEMS, "items in a list")
    for _, place, part in _parts(value, where):
        yield from _too_many(part, place)


def _parts(value: object, where: str) -> Iterator[tuple[str, str, object]]:
    """The key, if it has one, the place and the value of everything directly inside `value`."""
    if isinstance(value, dict):
        yield from ((key, f"{where}.{key}".lstrip("."), part) for key, part in value.items())
    elif isinstance(value, tuple | list):
        yield from (("", f"{where}.{number}", part) for number, part in enumerate(value, 1))
