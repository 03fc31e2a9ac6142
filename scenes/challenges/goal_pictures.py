"""A scenario's goals, each beside its star."""

from collections.abc import Sequence

from pygame import FRect

from game.core.scenarios import Briefing
from game.host.goals import Goal
from game.table import theme
from game.table.arrange import split
from game.table.paint.canvas import Canvas
from game.table.paint.stars import paint_star
from game.table.theme import Style

STAR = 22
STAR_GAP = 8


def paint_goal(canvas: Canvas, goal: Goal, box: FRect, style: Style = theme.SMALL) -> None:
    star, words = split(box, STAR, 0, gap=STAR_GAP)
    paint_star(canvas, star.inflate(0, STAR - star.h), earned=goal.met)
    canvas.paragraph(goal_text(goal), style, words, "left")


def goal_text(goal: Goal) -> str:
    return f"{goal.text.rstrip('.')} ({goal.standing})" if goal.standing else goal.text


def earned_goals(briefing: Briefing, stars: Sequence[bool]) -> tuple[Goal, ...]:
    """Outside a game. A goal that `stars` does not reach is not met."""
    return tuple(Goal(text, any(stars[index : index + 1]), "") for index, text in enumerate(briefing.goals))
