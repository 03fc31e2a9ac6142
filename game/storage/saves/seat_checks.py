"""Checking that every seat that a save names is at its table."""

from collections.abc import Iterator
from typing import Any

from game.core.match import Match
from game.core.messages import Event
from game.core.seats import COLOURS, HUMAN

_SEAT_FIELDS = frozenset(
    ("seat", "seats", "tribe", "party", "winners", "victim", "attacker", "holder", "speaker")
) | {"to", "source", "target"}
"""A number in an event's field of one of these names is a seat, unless it is among `_PLACES`."""
_PLACES = {("moved", "to"), ("ticked", "to"), ("survivors-moved", "source"), ("survivors-moved", "target")}


def check_seats(match: Match[Any, Any]) -> None:
    """Raises `ValueError`."""
    rules, seats = match.rules, len(match.seats)
    kinds = {HUMAN, *rules.ai_kinds}
    if any(seat.kind not in kinds or seat.colour not in COLOURS for seat in match.seats):
        raise ValueError("a seat has an unknown kind or colour")
    playing = {*match.to_act(), *(step.seat for step in match.steps)}
    if seats not in rules.seat_counts or not playing.issubset(range(seats)):
        raise ValueError("its seats do not fit the game")
    players = range(seats + rules.automata(seats))
    for number, step in enumerate(match.steps, start=1):
        for seat in (seat for event in step.events for seat in _named(event)):
            if seat not in players:
                raise ValueError(
                    f"an event of decision {number} names seat {seat}, which is not at the table"
                )


def _named(event: Event) -> Iterator[int]:
    for field in _SEAT_FIELDS.intersection(event.__struct_fields__):
        if (event.__struct_config__.tag, field) not in _PLACES:
            value = getattr(event, field)
            yield from (
                each for each in (value if isinstance(value, tuple) else (value,)) if type(each) is int
            )
