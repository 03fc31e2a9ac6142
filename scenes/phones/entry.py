"""The buttons that lead to the phones panel. They load nothing more until one is pressed."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.errors import BadInputError
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height, button_width
from scenes.app import Screen

PHONES = "phones"
ToAi = Callable[[int], None] | None
"""Hands a seat to an AI, on a screen where that can be done."""


def show_phones(screen: Screen, to_ai: ToAi = None) -> None:
    from scenes.phones.panel import PhonesPanel

    try:
        screen.open_overlay(PhonesPanel(screen, screen.app.phones.open(), to_ai))
    except BadInputError as error:
        screen.app.notices.append(f"Firelight {error}.")


def phones_button(screen: Screen, box: FRect, to_ai: ToAi = None) -> Node:
    room = screen.app.phones.room
    text = f"Phones: {sum(guest.playing for guest in room.guests)}" if room else "Play with phones"
    tip = "Each person's phone is their hand, and this screen is the table. It needs only the room's Wi-Fi."
    return button(PHONES, text, box, Layer.DIALOG, Control(partial(show_phones, screen, to_ai), tip=tip))


def request_alert(screen: Screen, bounds: FRect, to_ai: ToAi = None) -> Iterator[Node]:
    """A guest is waiting for the big screen's answer. Play goes on meanwhile."""
    room = screen.app.phones.room
    if room and not screen.overlay and any(guest.wanted or not guest.admitted for guest in room.guests):
        text = "A phone asks to join"
        box = FRect(0, 0, button_width(text), button_height()).move_to(midtop=(bounds.centerx, 6))
        control = Control(partial(show_phones, screen, to_ai))
        yield button("phone-request", text, box, Layer.DIALOG, control, primary=True)
