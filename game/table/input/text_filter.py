"""Keeps keys that were pressed for something else from typing into a field that has just opened."""

from collections.abc import Collection

from pygame import Event

_MUTED_SECONDS = 0.6


class TextFilter:
    def __init__(self) -> None:
        self._typing: set[int] = set()
        """The keys whose latest press was meant as text."""
        self._muted: Collection[int] = ()
        self._muted_for = 0.0

    def mute(self, keys: Collection[int]) -> None:
        """These keys type nothing until a moment has passed in which none of them was pressed."""
        self._muted, self._muted_for = keys, _MUTED_SECONDS

    def tick(self, seconds: float) -> None:
        self._muted_for -= seconds

    def key_pressed(self, key: int, *, text_wanted: bool) -> None:
        muted = key in self._muted and self._muted_for > 0
        if muted:
            self._muted_for = _MUTED_SECONDS
        if text_wanted and not muted:
            self._typing.add(key)
        else:
            self._typing.discard(key)

    def allows(self, text_input: Event) -> bool:
        return text_input.key is None or text_input.key in self._typing
