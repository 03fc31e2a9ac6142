"""The base of dialogs that open over another overlay, and go back to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.table.nodes import Node
from scenes.app import Overlay, Screen
from scenes.match.overlays.question import Question


class Popup:
    covers: ClassVar[bool] = False
    """It is large enough to stand in place of the overlay beneath."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._under: Overlay | None = None

    def open(self) -> None:
        self._under = self._screen.overlay
        self._screen.open_overlay(self)

    def close(self) -> None:
        self._screen.overlay = self._under

    def close_and(self, then: Callable[[], None]) -> None:
        self.close()
        then()

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        if self._under and not self.covers:
            yield from self._under.nodes(bounds)
        yield from self.contents(bounds)

    def contents(self, bounds: FRect) -> Iterable[Node]:
        raise NotImplementedError


class QuestionPopup(Popup):
    def __init__(
        self, screen: Screen, title: str, text: str, answers: Mapping[str, Callable[[], None]]
    ) -> None:
        super().__init__(screen)
        closing = {label: partial(self.close_and, answer) for label, answer in answers.items()}
        self._question = Question(title, text, closing, self.close)

    def contents(self, bounds: FRect) -> Iterable[Node]:
        return self._question.nodes(bounds)
