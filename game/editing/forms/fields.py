"""The fields of a form. They say what may be entered and what has been, but not how it looks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.editing.statements import Names


class Option(NamedTuple):
    value: Any
    label: str
    meaning: str = ""
    art: str = ""


@dataclass(frozen=True, kw_only=True)
class Field:
    path: Names
    label: str
    meaning: str
    value: Any
    """Plain, and as it was entered, so it may not be valid."""
    optional: bool = False
    """Its value may be `None`."""
    parts: "tuple[Field, ...]" = ()

    @property
    def summary(self) -> str:
        """Its value in words."""
        return "none" if self.value in (None, "") else str(self.value)

    @property
    def unfilled(self) -> bool:
        """Whether it is text that must be written, and has not been."""
        return False

    def walk(self) -> "Iterator[Field]":
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True, kw_only=True)
class NumberField(Field):
    least: int | None
    most: int | None

    def nearest(self, number: int) -> int:
        """That is in range."""
        number = number if self.least is None else max(number, self.least)
        return number if self.most is None else min(number, self.most)


@dataclass(frozen=True, kw_only=True)
class TextField(Field):
    longest: int
    required: bool = False

    @property
    def unfilled(self) -> bool:
        return self.required and not self.value


@dataclass(frozen=True, kw_only=True)
class FlagField(Field):
    @property
    def summary(self) -> str:
        return "yes" if self.value is True else "no"


@dataclass(frozen=True, kw_only=True)
class PictureField(Field):
    pass


@dataclass(frozen=True, kw_only=True)
class ChoiceField(Field):
    """One of some words, entries or effects. The `parts` are the fields of the chosen effect."""

    options: tuple[Option, ...]
    chosen: Option
    """It is not among the options if the value is unknown."""

    @property
    def summary(self) -> str:
        return f"{self.chosen.label} ({_summaries(self.parts)})" if self.parts else self.chosen.label


@dataclass(frozen=True, kw_only=True)
class GroupField(Field):
    """A struct: an entry, a side of a card, or a part of one."""

    @property
    def summary(self) -> str:
        return _summaries(self.parts)


@dataclass(frozen=True, kw_only=True)
class CollectionField(Field):
    """A list, or a mapping such as a recipe. Its `parts` are the items."""

    additions: tuple[Option, ...]
    """The value of each is the whole collection with one more item. There are none if it is full."""
    fewest: int

    @property
    def ordered(self) -> bool:
        return isinstance(self.value, list)

    @property
    def summary(self) -> str:
        told = ", ".join(each.summary for each in self.parts) if self.ordered else _summaries(self.parts)
        return told or "none"

    def without(self, item: Field) -> Any:
        if self.ordered:
            return [each.value for each in self.parts if each is not item]
        return {each.path[-1]: each.value for each in self.parts if each is not item}

    def with_raised(self, item: Field) -> list[Any]:
        """With an item that is not the first moved one place earlier."""
        items = self.without(item)
        return [*items[: (place := int(item.path[-1]) - 2)], item.value, *items[place:]]


def _summaries(fields: tuple[Field, ...]) -> str:
    return ", ".join(f"{each.label}: {each.summary}" for each in fields)
