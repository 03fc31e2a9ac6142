"""What `check-pack` would say, a page at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.packs.problems import PackError
from game.table import theme
from game.table.arrange import split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from game.table.paint.text import line_height, wrap
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_height, stepper
from game.table.widgets.panels import Dialog, label, scrim
from scenes.app import Screen

Passage = tuple[str, Style]

_LAYER = Layer.DIALOG
_BETWEEN, _PAGER_WIDTH, _BUTTON_WIDTH = 6, 220, 150
_REFUSAL = (860, 400)
_MOST_PASSAGES = 300


def problems_told(error: PackError) -> list[Passage]:
    told = [(problem.told(problem.path.name), theme.BODY) for problem in error.problems]
    return [(error.summary, theme.STRONG.coloured(theme.BAD)), *told]


class Pager:
    def __init__(self, key: str) -> None:
        self._key = key
        self.page = 0

    def nodes(self, pages: int, box: FRect) -> Iterator[Node]:
        self.page %= max(1, pages)
        if pages > 1:
            place = box.move_to(w=_PAGER_WIDTH, centerx=box.centerx)
            yield from stepper(self._key, f"Page {self.page + 1} of {pages}", place, _LAYER, self._turn)

    def _turn(self, step: int) -> None:
        self.page += step


def report(passages: Sequence[Passage], box: FRect, pager: Pager, footer: FRect) -> Iterator[Node]:
    if (more := len(passages) - _MOST_PASSAGES) > 0:
        passages = [*passages[:_MOST_PASSAGES], (f"And {more} more.", theme.NOTE)]
    pages: list[list[tuple[str, Style, FRect]]] = [[]]
    top = box.y
    for text, style in passages:
        lines, step = wrap(text, style, box.w), line_height(style)
        for number, line in enumerate(lines):
            if pages[-1] and top + step * (1 if number else len(lines)) > box.bottom:
                pages, top = [*pages, []], box.y
            pages[-1].append((line, style, FRect(box.x, top, box.w, step)))
            top += step
        top += _BETWEEN
    yield from pager.nodes(len(pages), footer)
    for number, (line, style, place) in enumerate(pages[pager.page]):
        yield label(("report", number), line, style, place, _LAYER, "left")


class PackErrorDialog:
    """Why a file that was dropped on the window cannot be used."""

    def __init__(self, screen: Screen, error: PackError) -> None:
        self._close = partial(setattr, screen, "overlay", screen.overlay)
        self._error = error
        self._pager = Pager("refusal-page")

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        dialog = Dialog("refusal", "This file cannot be used yet", _REFUSAL, bounds.center)
        footer = dialog.body.move_to(h=button_height(), bottom=dialog.body.bottom)
        _, pager, done = split(footer, _BUTTON_WIDTH, 0, _BUTTON_WIDTH)
        yield scrim("refusal", bounds, self._close)
        yield from dialog.nodes()
        page = dialog.body.move_to(h=dialog.body.h - footer.h - theme.GAP)
        yield from report(problems_told(self._error), page, self._pager, pager)
        yield button("refusal-ok", "OK", done, _LAYER, Control(self._close, hotkeys=ENTER), primary=True)
