"""The rows that the results screen adds: a scenario's stars, the code, and a challenge to try next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from pygame import FRect

from game.core.match import Match
from game.core.words import count
from game.host.goals import Goal
from game.host.host import Host
from game.storage.results import other_results, result_of
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.stars import paint_star
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.copy_field import CopyField
from game.table.widgets.panels import label
from scenes.app import App
from scenes.challenges.achievements import Achievements
from scenes.challenges.code_field import code_field
from scenes.challenges.goal_pictures import earned_goals
from scenes.challenges.tiles import paint_tile
from scenes.games.registry import GAME_UIS

_STARS, _STAR, _GAP, _CODE_WIDTH = 56, 38, 6, 390


@dataclass(frozen=True)
class _StarTile(Picture):
    goal: Goal

    def paint(self, canvas: Canvas) -> None:
        star, words = split(canvas.area.inflate(-theme.GAP, -4), _STAR, 0, gap=8)
        paint_tile(canvas, lit=self.goal.met)
        paint_star(canvas, star.inflate(0, _STAR - star.h), earned=self.goal.met)
        canvas.paragraph(self.goal.text, theme.SMALL if self.goal.met else theme.NOTE, words, "left")


class ResultRows:
    """For a match that is over. `go_to` opens another."""

    def __init__(self, app: App, host: Host[Any], go_to: Callable[[Match[Any, Any]], None]) -> None:
        match = host.finished_match()
        result = result_of(match, GAME_UIS[host.key].scoring.notes(match))
        self._app, self._go_to, self._code, self._field = app, go_to, host.code(), CopyField()
        self._goals = earned_goals(host.briefing, result.stars) if host.briefing else ()
        self._achievements: Achievements | None = None
        self._won, self._daily = False, match.daily
        humans = [player for player in result.players if player.is_human]
        if humans and host.save_path:
            player = max(humans, key=lambda player: player.won)
            results = other_results(match, host.save_path)
            # A practice win is not recorded, but what it beat should not be suggested again.
            self._achievements = Achievements(host.key, player.name, [*results, result], date.today())
            self._won, self._daily = player.won, match.daily if host.counts_in_records else None

    @property
    def height(self) -> float:
        return BUTTON_HEIGHT + (_STARS + _GAP) * bool(self._goals)

    def nodes(self, box: FRect) -> Iterator[Node]:
        rows = Column(box, _GAP)
        if self._goals:
            for index, place in enumerate(columns(rows.take(_STARS), len(self._goals), _GAP)):
                yield Node(
                    ("star", index), _StarTile(place.size, self._goals[index]), centre_of(place), Layer.DIALOG
                )
        row = rows.take(BUTTON_HEIGHT)
        code, rest = split(row, _CODE_WIDTH, 0, gap=theme.GAP)
        onward = [*self._onward(rest)]
        yield code_field(self._field, self._code, code if onward else code.move_to(centerx=row.centerx))
        yield from onward

    def _onward(self, box: FRect) -> Iterator[Node]:
        if not (done := self._achievements):
            return
        if self._daily:
            streak, box = split(box, 0.36 * box.w, 0, gap=theme.GAP) if self._won else (box, box)
            words = f"Daily streak: {count(done.streak, 'day')}"
            yield label("streak", words, theme.STRONG.coloured(theme.EMBER), streak, Layer.DIALOG)
        if self._won:
            challenge, reason = done.suggestion()
            control = Control(
                lambda: self._go_to(challenge.start(done.name, self._app.settings)),
                tip=f"{reason}. {challenge.text}".strip(),
            )
            yield button("next-challenge", f"Next: {challenge.name}", box, Layer.DIALOG, control)
