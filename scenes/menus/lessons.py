"""The menu of lessons."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.card_text import CardText
from game.table import theme
from game.table.arrange import fan
from game.table.nodes import Control, Node
from game.table.paint.cards import CardFace, card_size
from game.table.paint.tokens import chip
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT
from scenes.app import Screen
from scenes.games.registry import GAME_UIS
from scenes.match.screen import open_lesson
from scenes.menus.backdrop import MARGIN, backdrop, card_row_box, masthead
from scenes.menus.page import BACK_WIDTH, back_button

_CARD, _CARD_GAP = card_size(220), 20
_TITLE = theme.HEADLINE._replace(size=60)
_INVITATION = "Each lesson is a real game. It shows you the first turns, and then the table is yours."


class Lessons(Screen):
    title = "Learn to play"

    def contents(self, bounds: FRect) -> Iterator[Node]:
        lessons = [(game_ui, lesson) for game_ui in GAME_UIS.values() for lesson in game_ui.lessons]
        poses = fan(card_row_box(bounds), len(lessons), _CARD[0], _CARD_GAP)
        yield from backdrop(bounds, lively=True)
        yield from masthead(self.title, _TITLE, _INVITATION, bounds)
        for (game_ui, lesson), pose in zip(lessons, poses, strict=True):
            text = CardText(lesson.title, "Lesson", lesson.summary, "", lesson.art, game_ui.cover.palette)
            control, key = Control(partial(open_lesson, self.app, lesson), lift=12), ("lesson", lesson.key)
            yield Node(key, CardFace(_CARD, text), pose, Layer.PIECES, control, travel=0.2)
            if lesson.key in self.app.settings.lessons_done:
                below = pose.moved(0, _CARD[1] / 2 + 2 * theme.GAP)._replace(angle=0)
                yield Node((key, "done"), chip("Completed"), below, Layer.CONTROLS)
        corner = bounds.inflate(-2 * MARGIN, -2 * MARGIN).bottomleft
        yield back_button(self.app, FRect(0, 0, BACK_WIDTH, BUTTON_HEIGHT).move_to(bottomleft=corner))
