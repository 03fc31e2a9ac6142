"""Survivor's cards have two sides. Someone with one riddle to add should not have to think of another."""

from typing import Any, NamedTuple

from msgspec import inspect as types

from game.packs.field_types import SOURCE
from game.rules.survivor.content import SIDES

OF_THE_CARD = (SOURCE, "flavour", "author", "quick")
"""The fields that belong to neither side."""


class LoneSide(NamedTuple):
    name: str
    """Empty if its fields were written on the card itself."""
    shape: types.Type
    given: Any

    def on_both(self, card: dict[str, Any]) -> dict[str, Any]:
        return {name: card[name] for name in card if name in OF_THE_CARD} | dict.fromkeys(SIDES, self.given)


def lone_side(shape: types.StructType, card: dict[str, Any]) -> LoneSide | None:
    """The only side that a new card was given, if it is a card that has two."""
    sides = {field.name: field.type for field in shape.fields if field.name not in OF_THE_CARD}
    if tuple(sides) != SIDES:
        return None
    face = {name: part for name, part in card.items() if name not in OF_THE_CARD}
    if not face.keys() & sides.keys():
        return LoneSide("", sides[SIDES[0]], face)
    name, *others = face
    return None if others else LoneSide(name, sides[name], face[name])
