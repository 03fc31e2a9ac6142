"""Who sits at the table, and how the rules speak of them without knowing their names."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.core.letters import MOST_CODE_POINTS, isolated, length

HUMAN = "human"
NAME_LIMIT = 20
"""In letters, as `letters.length` counts them."""
COLOURS = ("red", "blue", "yellow", "green", "violet", "orange", "teal", "pink")
_DEFAULT_NAMES = ("Ana", "Bo", "Cleo", "Dev", "Elin", "Femi", "Gus", "Hana")
_MENTION = re.compile(r"\{seat (\d+)\}")


class Seat(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT * MOST_CODE_POINTS)]
    colour: str
    kind: str
    """`human`, or the name of an AI level."""

    def __post_init__(self) -> None:
        if length(self.name) > NAME_LIMIT:
            raise ValueError(f"the length of a name is at most {NAME_LIMIT} letters")

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


def default_seats(kinds: Sequence[str]) -> tuple[Seat, ...]:
    """Seats of the given kinds, with stock names and colours."""
    return tuple(
        Seat(_DEFAULT_NAMES[index % len(_DEFAULT_NAMES)], COLOURS[index % len(COLOURS)], kind)
        for index, kind in enumerate(kinds)
    )


def clockwise(first: int, seats: int) -> list[int]:
    """Every seat number, going round the table from `first`."""
    return [*range(first, seats), *range(first)]


def mention(seat: int) -> str:
    """Stands for a seat's name in a refusal or a remark, until `with_names` fills it in."""
    return f"{{seat {seat}}}"


def with_names(text: str, seats: Sequence[Seat]) -> str:
    """Replace each `mention`. It is one pass, so a name that looks like a mention stays as typed."""

    def name(found: re.Match[str]) -> str:
        seat = int(found[1])
        return isolated(seats[seat].name) if seat < len(seats) else found[0]

    return _MENTION.sub(name, text)
