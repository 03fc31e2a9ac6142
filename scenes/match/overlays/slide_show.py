"""A finished game's highlights, as slides that fill the screen and reveal their contents bit by bit."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.picture import Picture
from game.table.sound.names import Effect
from game.table.sound.speaker import Speaker
from game.table.theme import Layer
from game.table.widgets.buttons import button
from game.table.widgets.panels import label, paragraph

NEXT, SKIP = "slide-next", "slide-skip"
_TITLE, _CAPTION, _BODY, _BAR = 50, 46, 540, 46
_BUTTON, _TAB = 150, 150


class Cue(NamedTuple):
    """One step of a slide's reveal."""

    wait: float
    """The seconds before it."""
    sound: Effect | None = None


class Slide(ABC):
    section: str
    title: str
    caption: str
    cues: Sequence[Cue]
    caption_colour = theme.CREAM

    @abstractmethod
    def nodes(self, box: FRect, reached: int) -> Iterable[Node]:
        """The slide after that many of its cues, on `Layer.DIALOG`."""


class Slides(NamedTuple):
    slides: Sequence[Slide]
    first: int
    """The slide that the show opens on."""
    backdrop: Callable[[FRect], Picture]
    """For the window's bounds."""


class SlideShow:
    """A slide stays until someone moves on. `onward` names what `close` leads to."""

    def __init__(self, slides: Slides, speaker: Speaker, onward: str, close: Callable[[], None]) -> None:
        self._slides, self._index, self._backdrop = slides
        self._speaker = speaker
        self._onward = onward
        self._close = close
        self._reached = [0] * len(self._slides)
        self._waited = 0.0

    @property
    def slide(self) -> Slide:
        return self._slides[self._index]

    @property
    def revealing(self) -> bool:
        return self._reached[self._index] < len(self.slide.cues)

    def update(self, seconds: float) -> bool:
        """Returns whether there is more to see."""
        self._waited += seconds
        passed: list[Cue] = []
        while self.revealing and self._waited >= (cue := self.slide.cues[self._reached[self._index]]).wait:
            self._waited -= cue.wait
            self._reached[self._index] += 1
            passed.append(cue)
        if passed and (sound := passed[-1].sound):
            self._speaker.play(sound)
        return bool(passed)

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        slide, frame = self.slide, FRect((0, 0), theme.BASE_SIZE).move_to(center=bounds.center)
        rows = Column(frame.inflate(-4 * theme.GAP, -theme.GAP), 6)
        title, caption, body, bar = map(rows.take, (_TITLE, _CAPTION, _BODY, _BAR))
        yield Node("slides", self._backdrop(bounds), centre_of(bounds), Layer.DIALOG, Control(modal=True))
        yield label("slide-title", slide.title, theme.HEADLINE, title, Layer.DIALOG)
        style = theme.Style("bold", 19, slide.caption_colour, shadow=True)
        yield paragraph("slide-caption", slide.caption, style, caption.move(0, -8), Layer.DIALOG)
        yield from slide.nodes(body, self._reached[self._index])
        yield from self._buttons(bar)

    def _buttons(self, bar: FRect) -> Iterator[Node]:
        skip, middle, back, forward = split(bar, _BUTTON, 0, _BUTTON, _BUTTON, gap=theme.GAP)
        last = self._index == len(self._slides) - 1
        text = "Show all" if self.revealing else self._onward if last else "Next"
        go_on = Control(self._go_on, hotkeys=(*ENTER, pygame.K_SPACE, pygame.K_RIGHT))
        yield button(NEXT, text, forward, Layer.DIALOG, go_on, primary=True)
        refusal = "" if self._index else "This is the first page."
        go_back = Control(partial(self._turn_to, self._index - 1), refusal, hotkeys=(pygame.K_LEFT,))
        yield button("slide-back", "Back", back, Layer.DIALOG, go_back)
        leave = Control(
            self._close, tip=f"To the {self._onward.lower()} (Escape)", hotkeys=(pygame.K_ESCAPE,)
        )
        yield button(SKIP, "Skip", skip, Layer.DIALOG, leave)
        yield from self._tabs(middle.move_to(centerx=bar.centerx))

    def _tabs(self, room: FRect) -> Iterator[Node]:
        pages: dict[str, list[int]] = {}
        for index, slide in enumerate(self._slides):
            pages.setdefault(slide.section, []).append(index)
        for (section, indexes), box in zip(pages.items(), columns(room, len(pages), 6, _TAB), strict=True):
            text, current = section, self._index in indexes
            if current and len(indexes) > 1:
                text += f" {indexes.index(self._index) + 1}/{len(indexes)}"
            control = Control(partial(self._turn_to, indexes[0]))
            yield button(
                ("slides", section), text, box.inflate(0, -8), Layer.DIALOG, control, primary=current
            )

    def _go_on(self) -> None:
        if self.revealing:
            self._reached[self._index] = len(self.slide.cues)
        elif self._index + 1 < len(self._slides):
            self._turn_to(self._index + 1)
        else:
            self._close()

    def _turn_to(self, index: int) -> None:
        self._index, self._waited = index, 0
