"""The challenge of the day on the Challenges screen, and a calendar of those that went before."""

from calendar import day_abbr
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from pygame import FRect

from game.core.words import count
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style, faded
from game.table.widgets.panels import heading
from scenes.challenges.achievements import Achievements
from scenes.challenges.tiles import paint_tile
from scenes.games.registry import GAME_UIS

_LEAF, _BAND, _LINE, _HEADING, _GAP = 84, 24, 24, 24, 6
_WEEKS, _WEEK = 5, 7
_BAND_COLOUR = "#b5402f"
_WON, _LOST, _CONCEDED = "Won", "Lost", "Conceded"
_LAYER = Layer.DIALOG


@dataclass(frozen=True)
class _DailyTile(Picture):
    day: date
    name: str
    text: str
    status: str
    streak: str
    played: bool

    def paint(self, canvas: Canvas) -> None:
        leaf, words = split(canvas.area.inflate(-2 * theme.GAP, -theme.GAP), _LEAF, 0, gap=theme.GAP + 4)
        name, text, foot = map(Column(words, 0).take, (_LINE + 6, words.h - 2 * _LINE - 6, _LINE))
        status, streak = split(foot, 0, 0.36 * foot.w)
        paint_tile(canvas, lit=self.played)
        canvas.glow(leaf.inflate(_LEAF, 0), faded(theme.EMBER, 0.5))
        self._paint_leaf(canvas, leaf.inflate(0, _LEAF - leaf.h))
        canvas.text(self.name, Style("title", 22), name, "left")
        canvas.paragraph(self.text, theme.SMALL, text, "left")
        canvas.text(self.status, theme.STRONG.coloured(theme.GOLD), status, "left")
        canvas.text(self.streak, theme.STRONG.coloured(theme.EMBER), streak, "right")

    def _paint_leaf(self, canvas: Canvas, box: FRect) -> None:
        """A page of a tear-off calendar."""
        month, number = map(Column(box, 0).take, (_BAND, box.h - _BAND))
        canvas.box(box, (theme.CREAM, theme.PAPER), 8)
        canvas.box(month, _BAND_COLOUR, 8)
        canvas.box(month.move_to(h=_BAND / 2, bottom=month.bottom), _BAND_COLOUR)
        canvas.text(f"{self.day:%b}", Style("title", 16), month)
        canvas.text(str(self.day.day), Style("digits", 38, theme.INK), number.inflate(-8, -4))


class _Day(NamedTuple):
    number: int
    verdict: str
    today: bool


@dataclass(frozen=True)
class _Calendar(Picture):
    days: tuple[_Day, ...]
    """From a Monday until today."""

    def paint(self, canvas: Canvas) -> None:
        rows = Column(canvas.area, _GAP)
        for name, box in zip(day_abbr, columns(rows.take(_LINE), _WEEK, _GAP), strict=True):
            canvas.text(name, theme.NOTE, box)
        height = (self.size[1] - _LINE) / _WEEKS - _GAP
        boxes = (box for _ in range(_WEEKS) for box in columns(rows.take(height), _WEEK, _GAP))
        for day, box in zip(self.days, boxes, strict=False):
            fill = {_WON: "#3f6b35e0", _LOST: "#6b4a25e0"}.get(day.verdict, theme.WELL)
            canvas.box(box, fill, 6, theme.GOLD if day.today else faded(theme.BRASS, 0.3), 1 + day.today)
            number, verdict = map(Column(box.inflate(-4, -8), 0).take, [box.h / 2 - 4] * 2)
            canvas.text(
                str(day.number), Style("digits", 16, theme.CREAM if day.verdict else theme.MUTED), number
            )
            canvas.text(day.verdict, Style("text", theme.SMALLEST_TEXT), verdict)


def daily_tile(done: Achievements, box: FRect, control: Control, *, in_progress: bool) -> Node:
    played = done.today in done.days
    status = _result(done) if played else "In progress: click to continue" if in_progress else "Click to play"
    streak = f"Streak: {count(done.streak, 'day')}" if done.streak else ""
    picture = _DailyTile(box.size, done.today, done.daily.name, done.daily.text, status, streak, played)
    return Node("daily", picture, centre_of(box), _LAYER, control)


def calendar(done: Achievements, box: FRect) -> Iterator[Node]:
    title, grid = map(Column(box, _GAP).take, (_HEADING, box.h - _HEADING - _GAP))
    shown = (_WEEKS - 1) * _WEEK + done.today.weekday() + 1
    dates = [done.today - timedelta(back) for back in reversed(range(shown))]
    days = tuple(_Day(day.day, _verdict(done, day), day == done.today) for day in dates)
    yield heading("calendar-heading", "Your last five weeks", title, _LAYER)
    yield Node("calendar", _Calendar(grid.size, days), centre_of(grid), _LAYER)


def _verdict(done: Achievements, day: date) -> str:
    if not ((result := done.days.get(day)) and (player := result.human(done.name))):
        return ""
    return _CONCEDED if result.conceded else _WON if player.won else _LOST


def _result(done: Achievements) -> str:
    result, verdict = done.days[done.today], _verdict(done, done.today)
    if result.conceded or not (player := result.human(done.name)):
        return f"{verdict} today"
    if GAME_UIS[done.game].scoring.race:
        return f"{verdict} today, in {count(result.length, 'round')}"
    return f"{verdict} today, scoring {player.score}"
