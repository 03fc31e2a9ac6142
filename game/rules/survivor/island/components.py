"""The content types other than cards: the die, the rings, the items and the limits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.content import Source

Category = Literal["outwit", "outplay", "outlast"]
Seconds = Annotated[int, Meta(ge=0, le=600)]
Few = Annotated[int, Meta(ge=1, le=20)]

WORDS_ON_A_FACE = 3
"""The die picks one of an S.O.S. face's words, so it shows no more than this."""


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    source: Source


class Die(Entry, frozen=True):
    faces: tuple[Annotated[int, Meta(ge=1, le=WORDS_ON_A_FACE)], ...]

    def __post_init__(self) -> None:
        if len(set(self.faces)) < 2:
            raise ValueError("the die needs two different faces, or a tied roll would never be settled")


class Ring(Entry, frozen=True):
    """Space 0 is the start and space `length` the goal. Those between take the `pattern` in turn."""

    length: Annotated[int, Meta(ge=2, le=60)]
    pattern: Annotated[tuple[Category, ...], Meta(min_length=1)]

    def category(self, space: int) -> Category | None:
        return self.pattern[(space - 1) % len(self.pattern)] if 0 < space < self.length else None


class Item(Entry, frozen=True):
    name: str
    copies: Few
    art: str
    wild: bool = False
    flavour: str = ""


class Supplies(Entry, frozen=True):
    starting_items: Annotated[int, Meta(ge=0, le=20)]


class PressingOn(Entry, frozen=True):
    """The last direction on the individual side of every OUTLAST card."""

    spaces_an_item: Annotated[int, Meta(ge=0, le=6)]


class Decks(Entry, frozen=True):
    size: Annotated[int, Meta(ge=1, le=200)]


class Timers(Entry, frozen=True):
    """0 is no limit."""

    riddle: Seconds
    hint: Seconds
    sketch: Seconds
    talk: Seconds = 90


class Limits(Entry, frozen=True):
    """What each seat may say, so that every challenge and every talk ends."""

    sketch_guesses: Few
    suggestions: Few
    talk_rounds: Few


class Island(Struct, frozen=True, forbid_unknown_fields=True):
    die: Die
    outer: Ring
    inner: Ring
    item: dict[str, Item]
    supplies: Supplies
    timers: Timers
    limits: Limits
    decks: Decks = Decks(source="printed", size=56)
    pressing_on: PressingOn = PressingOn(source="house", spaces_an_item=0)

    def every_item(self) -> list[str]:
        return [key for key, item in self.item.items() for _ in range(item.copies)]
