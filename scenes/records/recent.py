"""One person's latest games, a line each."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from game.core.words import count
from game.storage.results import Result
from game.table import theme
from game.table.arrange import Column, split
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from scenes.records.charts import Chart
from scenes.records.scoring import Scoring
from scenes.records.sheet import SHADED
from scenes.records.standings import category

_ROW, _VERDICT_WIDTH, _DATE_WIDTH = 26, 56, 104
_MOST = 12


class RecentGame(NamedTuple):
    won: bool
    category: str
    day: str


def latest(results: Sequence[Result], name: str, scoring: Scoring) -> tuple[RecentGame, ...]:
    """The newest first."""
    games = [
        RecentGame(player.won, _table_of(result, scoring), _day(result.ended))
        for result in reversed(results)
        for player in result.players
        if player.is_human and player.name == name
    ]
    return tuple(games[:_MOST])


def _table_of(result: Result, scoring: Scoring) -> str:
    return f"{category(result, scoring)}, {count(len(result.players), 'seat')}"


def _day(moment: datetime) -> str:
    return f"{moment:%d %b %Y}".lstrip("0")


@dataclass(frozen=True)
class Recent(Chart):
    """As many as there is room for."""

    games: tuple[RecentGame, ...]

    def paint(self, canvas: Canvas) -> None:
        room, height = self.paint_frame(canvas), grown(_ROW, 0.6)
        rows = Column(room, 0)
        for index, (won, against, day) in enumerate(self.games[: round(room.h / height)]):
            row = rows.take(height)
            if index % 2 == 0:
                canvas.box(row, SHADED, 5)
            verdict, middle, date = split(
                row.inflate(-theme.GAP, 0), grown(_VERDICT_WIDTH), 0, grown(_DATE_WIDTH)
            )
            tone = theme.STRONG.coloured(theme.GOOD if won else theme.MUTED)
            canvas.text("Won" if won else "Lost", tone, verdict, "left")
            canvas.text(against, theme.BODY, middle, "left")
            canvas.text(day, theme.NOTE, date, "right")
