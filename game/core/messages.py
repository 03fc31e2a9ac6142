"""Actions go into the rules and events come out. Both are small frozen values, saved under their names.

They cannot be part of a reference cycle, so the garbage collector does not track them.
"""

import re
from typing import ClassVar

from msgspec import Struct


def kebab(class_name: str) -> str:
    """The tag that a class is saved under. Renaming a tagged class therefore changes the save format."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Action(Struct, frozen=True, tag=kebab, omit_defaults=True, gc=False):
    """Something a seat decides to do."""


class Event(Struct, frozen=True, tag=kebab, omit_defaults=True, gc=False):
    """Something that happened."""

    bars_undo: ClassVar[str | None] = None
    """Set on events that reveal information or use chance: the reason that undo stops there."""

    def visible_to(self, seat: int | None) -> bool:
        """Whether `seat` may know of this event. `None` is an onlooker."""
        return True


class Secret(Event, frozen=True):
    """An event for one seat's eyes. A public event beside it tells the others what they could observe."""

    seat: int

    def visible_to(self, seat: int | None) -> bool:
        return seat == self.seat
