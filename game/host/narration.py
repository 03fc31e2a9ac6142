"""The forms in which a game tells its players what happened, and how the table stands."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import Action
from game.core.outcome import Score
from game.host.decision import Spot


class Line(NamedTuple):
    """A line of the log. Seats are named with `mention`."""

    text: str
    heading: bool = False
    spoiler: bool = False
    """Held back while its event is on show, as the result of a throw is."""
    icon: str = ""
    """The name of a small picture that goes before it."""


class Entry(NamedTuple):
    """One thing on the table, in words. Seats are named with `mention`."""

    text: str
    card: str | None = None
    """Its key in `HostedGame.cards`, if it is a card that lies face up."""
    spot: Spot = None
    """What moves call it, if it can be their source or target."""
    previews: Action | None = None
    """The move whose result it describes. A phone shows it on that move's button too."""


class Section(NamedTuple):
    title: str
    entries: Sequence[Entry]
    own: bool = False
    """It is the seat's hand, or something else that is theirs to play or that only they know."""
    current: bool = False
    """It is the card or the event in play, which a player needs beside their moves."""


class SeatEnding(NamedTuple):
    """How it ended for one seat."""

    text: str
    happy: bool
    place: int = 0
    """From 1, in a game that ranks its players with no score sheet. Equals share a place."""


class Epilogue(NamedTuple):
    headline: str
    summary: str
    fates: Sequence[SeatEnding]
    scores: Sequence[Score] = ()
    """For an itemised score sheet."""
