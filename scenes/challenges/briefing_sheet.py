"""A scenario's whole briefing as one picture: its story, what it changes, and its goals."""

from dataclasses import dataclass

from game.core.scenarios import Briefing
from game.core.words import count
from game.table import theme
from game.table.arrange import Column, split
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Style
from game.table.widgets.panels import text_height
from scenes.challenges.goal_pictures import earned_goals, paint_goal
from scenes.challenges.tiles import paint_medallion

_ENLARGED = (520, 470)
_PADDING, _MEDALLION, _TITLE, _HEADING, _GOAL, _MOST_CHANGES = 18, 112, 36, 28, 38, 0.3
_NAME, _STORY = Style("title", 24), Style("italic", 19)


@dataclass(frozen=True)
class BriefingSheet(Picture):
    margin = 14
    briefing: Briefing
    stars: tuple[bool, ...]
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        briefing, inside = self.briefing, canvas.area.inflate(-2 * _PADDING, -2 * _PADDING)
        rows, goals = Column(inside, 0), earned_goals(briefing, self.stars)
        changes = "\n".join(f"• {change}" for change in briefing.changes)
        changes_height = min(_MOST_CHANGES * inside.h, text_height(changes, theme.BODY, inside.w) + theme.GAP)
        top = rows.take(inside.h - 2 * _HEADING - changes_height - len(goals) * _GOAL)
        picture, words = split(top, _MEDALLION, 0, gap=_PADDING)
        story_height = min(words.h - _TITLE, text_height(briefing.story, _STORY, words.w) + theme.GAP)
        name, story = map(
            Column(words.inflate(0, _TITLE + story_height - words.h), 0).take, (_TITLE, story_height)
        )
        canvas.shadow(canvas.area, self.corner)
        canvas.box(canvas.area, ("#33231f", "#1c1313"), self.corner, theme.BRASS, 1.2)
        paint_medallion(canvas, briefing.art, picture, self.colour)
        canvas.text(briefing.name, _NAME, name, "left")
        canvas.paragraph(briefing.story, _STORY, story, "left")
        canvas.text(
            f"What changes, for {count(briefing.seats, 'seat')}", theme.HEADING, rows.take(_HEADING), "left"
        )
        canvas.paragraph(changes, theme.BODY, rows.take(changes_height), "left")
        canvas.text("A star for each goal", theme.HEADING, rows.take(_HEADING), "left")
        for goal in goals:
            paint_goal(canvas, goal, rows.take(_GOAL), theme.BODY)


def enlarged_briefing(briefing: Briefing, stars: tuple[bool, ...], colour: Colour) -> BriefingSheet:
    """For a control's `zoom`."""
    return BriefingSheet(_ENLARGED, briefing, stars, colour)
