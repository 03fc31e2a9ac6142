"""The list of keys, open over a screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import FRect

from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown, largest
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Dialog, heading, scrim

_Keys = dict[str, str]
_PAGES: tuple[dict[str, _Keys], ...] = (
    {
        "Getting about": {
            "Tab": "Next thing to use (Shift: back)",
            "Arrows": "Nearest thing, or change a value",
            "Ctrl+Tab": "Next thing of any kind",
            "Enter Space": "Use it, pick it up or put it here",
            "I": "Enlarge it, or stop",
            "Esc": "Put down, close, or the menu",
            "F1": "Rules and cards",
            "F11": "Fullscreen (so is Alt+Enter)",
        },
        "In a replay": {
            "Space": "Play or pause",
            "Left Right": "Step (so do comma and full stop)",
            "Home End": "To the start or the end",
            "PgUp PgDn": "A Day, round or card back or on",
            "V": "Reveal all",
            "R": "Review the game",
        },
    },
    {
        "At the table": {
            "M": "Next legal move (Shift: back)",
            "G": "Press the prompt's main button",
            "Space": "Skip an animation",
            "H D": "Hint; make its move",
            "Z": "Undo",
            "L": "The log; Up and Down scroll it",
            "O": "Open or fold a scenario's goals",
        },
        "In one game": {
            "0–3": "Ravine: hearts to risk",
            "S Y N": "Ravine: Say; yes; no",
            "1–4": "Outlive: look into a shelter",
            "R": "Outlive: Routine Night",
            "R A–C": "Survivor: roll; pick an answer",
            "1–7 E W": "Survivor: ink; eraser; width",
            "B": "Out Alive: the discards",
        },
    },
)
_WIDTH, _GUTTER, _CAPS_WIDTH = 840, 28, 122
_ROW, _CAP_PADDING, _CAP_GAP = 30, 8, 5
_CAP = Style("digits", 15)
_CAP_FILL = ("#5a463c", "#392a24")


@dataclass(frozen=True)
class _KeyRow(Picture):
    keys: str
    meaning: str

    def paint(self, canvas: Canvas) -> None:
        caps, words = split(canvas.area, grown(_CAPS_WIDTH), 0, gap=theme.GAP)
        names, cap = self.keys.split(), caps.inflate(0, -4).move_to(w=0).move(-_CAP_GAP, 0)
        spare = caps.w - len(names) * (2 * _CAP_PADDING + _CAP_GAP) + _CAP_GAP
        style = largest(_CAP, lambda style: sum(width_of(name, style) for name in names) <= spare)
        for name in names:
            cap = cap.move_to(x=cap.right + _CAP_GAP, w=max(cap.h, width_of(name, style) + 2 * _CAP_PADDING))
            canvas.box(cap, _CAP_FILL, 5, theme.BRASS)
            canvas.text(name, style, cap)
        canvas.text(self.meaning, theme.SMALL, words, "left")


class KeyList:
    def __init__(self, close: Callable[[], None]) -> None:
        self._close = close

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        row = grown(_ROW, 0.5)
        lines = max(len(page) + sum(map(len, page.values())) for page in _PAGES)
        size = grown(_WIDTH, 0.85), lines * row + theme.GAP + button_height()
        dialog = Dialog("keys", "Keys", size, bounds.center)
        yield scrim("keys", bounds, self._close)
        yield from dialog.nodes()
        for page, box in zip(_PAGES, columns(dialog.body, len(_PAGES), _GUTTER), strict=True):
            rows = Column(box, 0)
            for title, keys in page.items():
                yield heading(("keys", title), title, rows.take(row), Layer.DIALOG)
                for names, meaning in keys.items():
                    line = rows.take(row)
                    picture = _KeyRow(line.size, names, meaning)
                    yield Node(("keys", title, names), picture, centre_of(line), Layer.DIALOG)
        box = FRect(0, 0, 160, button_height()).move_to(midbottom=dialog.body.midbottom)
        yield button(
            "keys-back", "Back", box, Layer.DIALOG, Control(self._close, hotkeys=ENTER), primary=True
        )
