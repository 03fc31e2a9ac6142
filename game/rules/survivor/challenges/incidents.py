"""The content types of an OUTLAST face, and every effect that its choices can have."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.messages import kebab

Amount = Annotated[int, Meta(ge=1, le=6)]

ANY_ITEM = "any"


class Effect(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True):
    """What happens to the reader, or in team play to the reader's tribe."""


class Advance(Effect, frozen=True):
    spaces: Amount


class Retreat(Effect, frozen=True):
    spaces: Amount


class Hinder(Effect, frozen=True):
    """A rival of your choice moves back."""

    spaces: Amount


class Gain(Effect, frozen=True):
    """Pick items from the tray."""

    items: Amount


class Lose(Effect, frozen=True):
    """Items of yours, picked blind, go back to the tray."""

    items: Amount


class Steal(Effect, frozen=True):
    """Take items blind from a rival of your choice."""

    items: Amount


class Give(Effect, frozen=True):
    """A rival of your choice takes items of yours blind."""

    items: Amount


CertainEffect = Advance | Retreat | Hinder | Gain | Lose | Steal | Give


class Gamble(Effect, frozen=True):
    """Roll the die: `needs` or more wins."""

    needs: Amount
    win: tuple[CertainEffect, ...]
    lose: tuple[CertainEffect, ...] = ()

    def wins(self, face: int) -> bool:
        return face >= self.needs

    def on(self, face: int) -> tuple[CertainEffect, ...]:
        return self.win if self.wins(face) else self.lose


class Course(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One way to meet an incident."""

    text: str
    spend: str | None = None
    """The item that it takes, or `ANY_ITEM`."""
    effects: tuple[CertainEffect | Gamble, ...] = ()


class Incident(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    story: str
    art: str
    choices: Annotated[tuple[Course, ...], Meta(min_length=2, max_length=3)]

    def __post_init__(self) -> None:
        if all(course.spend for course in self.choices):
            raise ValueError(f"{self.title} needs a choice that takes no item")
