"""The list of lessons."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.table import theme
from game.table.arrange import columns
from game.table.nodes import Control, Node, centre_of
from game.table.paint.cards import CardFace, CardText, card_size
from game.table.theme import Layer
from game.table.widgets.panels import label, paragraph
from scenes.games import LISTINGS
from scenes.match.screen import open_lesson
from scenes.menus.page import Page

_CARD = card_size(208)
_INVITATION = "Each lesson is a real game. It shows you the first turns, and then the table is yours."
_LINE = 40


class Lessons(Page):
    title = "Learn to play"

    def body(self, box: FRect, footer: FRect) -> Iterator[Node]:
        lessons = [(listing, lesson) for listing in LISTINGS.values() for lesson in listing.lessons]
        shelf = box.move_to(h=_CARD[1], centery=box.centery)
        above = shelf.move_to(h=2 * _LINE, bottom=shelf.top - 2 * theme.GAP)
        yield paragraph("invitation", _INVITATION, theme.BODY._replace(size=20), above, Layer.DIALOG)
        for (listing, lesson), place in zip(lessons, columns(shelf, len(lessons), theme.GAP), strict=True):
            text = CardText(lesson.title, "Lesson", lesson.summary, "", lesson.art, listing.cover.palette)
            control = Control(partial(open_lesson, self.app, lesson), lift=10)
            key = "lesson", lesson.key
            yield Node(key, CardFace(_CARD, text), centre_of(place), Layer.DIALOG, control, travel=0.2)
            if lesson.key in self.app.settings.lessons_done:
                below = place.move_to(h=_LINE, top=place.bottom + theme.GAP)
                yield label(
                    (key, "done"), "Completed", theme.STRONG.coloured(theme.GOOD), below, Layer.DIALOG
                )
