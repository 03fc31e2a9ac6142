"""The names of the things on Out Alive's table that a move can start or end at."""

from typing import Literal, NamedTuple


class Spot(NamedTuple):
    what: Literal["deck", "discards", "camp", "ground", "held", "ready", "set", "injury"]
    """`held` is a card to pick up, and `ready` the same card when one click plays it."""
    seat: int | None = None
    card: str = ""


DECK, DISCARDS = Spot("deck"), Spot("discards")


def held(card: str) -> Spot:
    return Spot("held", card=card)


def ready(card: str) -> Spot:
    return Spot("ready", card=card)
