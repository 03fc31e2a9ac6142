"""Lets a player start a search by typing anywhere in a dialog."""

from collections.abc import Hashable

import pygame
from pygame import Event

from game.table.input.focus import Focus
from game.table.input.keyboard import typed_by
from game.table.input.text_box import TextBox


def start_search(event: Event, focus: Focus, field: Hashable, query: TextBox) -> bool:
    """Focus `field` and replace `query` with the typed text. Returns whether the event was used."""
    if event.type == pygame.KEYDOWN:
        return bool(typed_by(event).strip())  # Its text follows as an event of its own.
    if not event.text.strip():
        return False
    focus.key = field
    query.select_all()
    return query.handle(event)
