"""A scenario's goals at the table: in full, or folded to a strip of stars that leaves the board clear."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pygame
from msgspec import Struct
from pygame import FRect

from game.core.rules import AnyRules
from game.host.goals import Goal, scenario_goals
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.stars import paint_stars
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer
from game.table.widgets.panels import Panel, text_height
from scenes.challenges.briefing_sheet import enlarged_briefing
from scenes.challenges.goal_pictures import STAR, STAR_GAP, goal_text, paint_goal

GOALS = "goals"
_RIBBON_FROM_WIDTH = 800
_STRIP, _PADDING, _ROW_GAP = (126, 28), 10, 4


@dataclass(frozen=True)
class _Strip(Panel):
    met: tuple[bool, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        inside = canvas.area.inflate(-theme.GAP, -8)
        word, stars = split(inside, 0, len(self.met) * (inside.h + 2))
        canvas.text("Goals", theme.SMALL, word, "left")
        paint_stars(canvas, self.met, stars, 1)


@dataclass(frozen=True)
class _Sheet(Panel):
    name: str = ""
    goals: tuple[Goal, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rows = Column(canvas.area.inflate(-2 * _PADDING, -_PADDING), _ROW_GAP)
        canvas.text(self.name, theme.HEADING, rows.take(grown(STAR)), "left")
        for goal in self.goals:
            paint_goal(canvas, goal, rows.take(_height(goal, self.size[0])))


@dataclass(frozen=True)
class _Ribbon(Panel):
    """The goals side by side, for a room that is wide and low."""

    goals: tuple[Goal, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        inside = canvas.area.inflate(-2 * _PADDING, -2)
        needs = [STAR + STAR_GAP + _PADDING + width_of(goal_text(goal), theme.SMALL) for goal in self.goals]
        boxes = split(inside, *(inside.w * need / sum(needs) for need in needs))
        for goal, box in zip(self.goals, boxes, strict=True):
            paint_goal(canvas, goal, box)


def _height(goal: Goal, width: float) -> float:
    return max(STAR, text_height(goal_text(goal), theme.SMALL, width - 2 * _PADDING - STAR - STAR_GAP))


class GoalsPanel:
    def __init__(self, rules: AnyRules, options: Struct, colour: Colour) -> None:
        self._colour = colour
        self._rules, self._briefing = rules, rules.briefing(options)
        self._unfolded: bool | None = None
        """`None` until the player chooses."""

    def nodes(self, view: Any, room: FRect) -> Iterator[Node]:
        """It begins unfolded if it then fits in `room`, whose corner and width it takes."""
        if not self._briefing:
            return
        goals, width = scenario_goals(self._rules, self._briefing, view), room.w
        size = width, _PADDING + grown(STAR) + sum(_height(goal, width) + _ROW_GAP for goal in goals)
        ribbon = width >= _RIBBON_FROM_WIDTH
        unfolded = (ribbon or size[1] <= room.h) if self._unfolded is None else self._unfolded
        met = tuple(goal.met for goal in goals)
        picture: Panel = _Strip(_STRIP, met=met)
        if unfolded:
            picture = (
                _Ribbon(room.size, goals=goals)
                if ribbon
                else _Sheet(size, name=self._briefing.name, goals=goals)
            )

        def toggle() -> None:
            self._unfolded = not unfolded

        tip = (
            "Fold the goals (O)"
            if unfolded
            else "\n".join((*(goal.in_words for goal in goals), "Unfold them (O)"))
        )
        zoom = enlarged_briefing(self._briefing, met, self._colour)
        control = Control(toggle, tip=tip, zoom=zoom, hotkeys=(pygame.K_o,))
        yield Node(GOALS, picture, centre_of(FRect(room.topleft, picture.size)), Layer.CONTROLS, control)
