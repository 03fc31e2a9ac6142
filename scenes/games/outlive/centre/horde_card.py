"""The Horde's card, with each entry that it skipped struck out beside the reason."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.host.games.outlive.art import EQUIPMENT
from game.host.games.outlive.horde_reasons import motive_text, obstacles_text
from game.rules.outlive.content import Content, HordeEntry, Objective
from game.table import theme
from game.table.arrange import split
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, stamp
from game.table.paint.picture import Picture
from game.table.theme import Style
from game.table.widgets.panels import text_height
from scenes.games.outlive.centre.panel import WIDTH, PanelRow, title
from scenes.games.outlive.context import DrawContext

_Status = Literal["skipped", "followed", "unread"]

HORDE_PANEL = ("#35203df4", "#190f1ff4")
_NAME, _REASON = Style("bold", 15), Style("text", 14)
_ICON, _NAME_WIDTH, _CLEAR, _LEAST_HEIGHT = 24, 98, 6, 21
_REASON_WIDTH = WIDTH - _ICON - _NAME_WIDTH - 12
_OBJECTIVES = {"hunt": "a hunt", "cargo": "a slot", "equipment": "equipment", "search": "searching"}
_STRIKE = "#ff5a4a"
_INKS = {"skipped": "#f0b4aa", "followed": theme.CREAM, "unread": "#bcaec4"}


@dataclass(frozen=True)
class EntryLine(Picture):
    name: str
    art: str
    words: str
    status: _Status

    def paint(self, canvas: Canvas) -> None:
        if self.status == "followed":
            canvas.box(canvas.area, theme.faded(theme.GOLD, 0.22), 5, theme.GOLD)
        icon, name, words = split(canvas.area.inflate(-6, 0), _ICON, _NAME_WIDTH, _REASON_WIDTH, gap=3)
        ink, skipped = _INKS[self.status], self.status == "skipped"
        stamp(canvas, self.art, icon.center, 20, (HORDE_PANEL[0][:7], 0.55) if skipped else UNSHADED)
        canvas.text(
            self.name,
            _NAME.coloured(theme.GOLD if self.status == "followed" else ink),
            name.move_to(w=name.w - _CLEAR),
            "left",
        )
        if skipped:
            canvas.box(FRect(icon.x, name.centery, canvas.written[-1].box.right - icon.x + 2, 1.8), _STRIKE)
        canvas.paragraph(self.words, _REASON.coloured(ink), words, "left")


def horde_card(context: DrawContext) -> Iterator[PanelRow]:
    view, printed = context.view, context.content.horde
    yield title(f"The Horde's card · {view.horde_left} left")
    for index, key in enumerate(printed.card[view.horde_cards[-1]].entries):
        entry = printed.entry[key]
        status: _Status = "followed" if key == view.entry else "unread"
        words = motive_text(context.content, entry, view.motive) if view.motive and key == view.entry else ""
        if index < len(view.obstacles):
            status, words = "skipped", obstacles_text(context.content, entry, view.obstacles[index])
        words = words or _objectives(context.content, entry)
        height = max(_LEAST_HEIGHT, round(text_height(words, _REASON, _REASON_WIDTH)) + 5)
        line = EntryLine(
            (WIDTH, height), entry.name, entry_icon(context, entry), words[0].upper() + words[1:], status
        )
        yield PanelRow(("entry", index), line)


def entry_icon(context: DrawContext, entry: HordeEntry) -> str:
    """What the entry is for, since a whole location is too small to make out."""
    location = context.content.location[entry.locations[0]]
    if entry.main == "stock" and location.resource:
        return context.art(location.resource)
    return {"cargo": context.art("can"), "hunt": context.art("meat")}.get(entry.main, EQUIPMENT)


def _objectives(content: Content, entry: HordeEntry) -> str:
    def named(objective: Objective) -> str:
        resource = content.location[entry.locations[0]].resource if len(entry.locations) == 1 else None
        stock = content.resource[resource].plural.lower() if resource else "the material there"
        return _OBJECTIVES.get(objective, stock)

    return ", then ".join(named(objective) for objective in (entry.main, entry.secondary) if objective)
