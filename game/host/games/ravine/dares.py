"""A Madness card as a scene for the room: the dare, and the parts that AI seats play."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.seats import Seat
from game.rules.ravine.content import Content
from game.rules.ravine.view import View


class Part(NamedTuple):
    seat: int
    words: str


def dare(content: Content, card: str) -> str:
    return content.madness[card].dare or content.madness[card].flavour


def performance(content: Content, seats: Sequence[Seat], seat: int, card: str) -> list[Part]:
    """What the mad seat says, if an AI plays it."""
    return [] if seats[seat].is_human else [Part(seat, words) for words in content.madness[card].lines[:1]]


def parts(view: View, seats: Sequence[Seat], seat: int, card: str) -> list[Part]:
    """The performance, and the retort of the next living AI seat."""
    retort = view.content.madness[card].retort
    audience = [Part(other, retort) for other in view.others(seat) if retort and not seats[other].is_human]
    return [*performance(view.content, seats, seat, card), *audience[:1]]
