"""`Guide`: what each game supplies to the reference."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.card_text import CardText
from game.core.content import Source
from game.table.paint.picture import Picture, Size


class Passage(NamedTuple):
    """More about an entry than its card has room for."""

    heading: str
    lines: tuple[str, ...]
    opening: str = ""
    """Goes before the list of lines."""
    spoiler: bool = False


class Entry(NamedTuple):
    """One card, tile or set of numbers in the box."""

    key: str
    """Its table in the content, such as `night.wolves`. It is never shown, since a key may be an answer."""
    group: str
    card: CardText
    source: Source
    copies: int | None = None
    passages: tuple[Passage, ...] = ()
    edit: str = ""
    """What the pack in the editor does to it, in a word."""

    @property
    def node(self) -> Hashable:
        """The key of the small picture that opens it."""
        return "entry", self.key


@dataclass(frozen=True)
class Guide:
    """The chapters themselves are in `assets/help`."""

    entries: Callable[[Any], Iterable[Entry]]
    """Everything in some content, with each group's entries together."""
    facts: Callable[[Any], Mapping[str, object]]
    """The values that the chapters name. They can also name any part of the content, as `content`."""
    chapter: Callable[[Any], str]
    """The key of the chapter for what a view is in the middle of."""
    sides: Callable[[Any, tuple[str, ...], Size], Mapping[str, Picture]] = field(
        default=lambda content, path, room: {}
    )
    """For the editor: each side of the entry at a path, by its field, if its `card` does not show them."""
