"""Where things go while a word is drawn and guessed. The papers take the island's place."""

from typing import Literal

from pygame import FRect

from game.rules.survivor.view import View
from game.table.arrange import columns
from game.table.theme import GAP
from scenes.games.survivor.card_pictures import TAG_GAP, TAG_HEIGHT
from scenes.games.survivor.challenges.guess_grid import tag_rows
from scenes.games.survivor.layout import Layout

SecondPaper = Literal["none", "aside", "watched"]
"""One is watched if a human guesses from it while another has the pad."""

_TOP, _UNDER_CORNER_BUTTONS, _BETWEEN = 9, 47, 8
_PLATE, _TALLEST_CELL = (196, 70), 112
_BAND, _FOOTER, _LOG = 52, 42, (320, 52)
_ANSWER_WIDTH = 620
_TOOLS_HEIGHT, _SMALL_PAPER = 136, 172
_ACROSS_BESIDE, _MOST_ACROSS_BESIDE, _ACROSS_BELOW = 2, 4, 6
_TAG_ROW = TAG_HEIGHT + TAG_GAP


class DrawingLayout(Layout):
    """The plates stand down the left side, and `room` is the rest of the table above the prompt."""

    papers: list[FRect]
    """The large ones first."""
    tools: FRect
    tags_across: int

    def __init__(self, bounds: FRect, view: View) -> None:
        super().__init__(bounds, view)
        bottom = self.prompt.top - 6 - self.frame.y
        left = GAP + _PLATE[0] + _BETWEEN
        self.room = self._box(left, _TOP, self.frame.w - GAP - left, int(bottom - _TOP))
        cell = min(_TALLEST_CELL, (bottom - _UNDER_CORNER_BUTTONS) / view.seats)
        height = min(_PLATE[1], int(cell - 4))
        self.plates = {
            seat: self._box(GAP, round(_UNDER_CORNER_BUTTONS + place * cell - height), _PLATE[0], height)
            for place, seat in enumerate(sorted(self.plates, key=lambda seat: self.plates[seat].x), 1)
        }

    def speech_anchor(self, seat: int) -> FRect:
        """It keeps off the papers."""
        plate = self.plates[seat]
        return FRect(plate.x + 4, plate.top - 6, plate.w - 4, 1)


class OneLargePaper(DrawingLayout):
    """The paper has the table's full height. The tools, any second paper and the guesses are beside it."""

    def __init__(self, bounds: FRect, view: View, *, tools: bool, second: SecondPaper, guesses: int) -> None:
        """There is room for at least `guesses` of them."""
        super().__init__(bounds, view)
        paper = self.room.move_to(w=self.room.h)
        side = self.room.move_to(x=paper.right + _BETWEEN, w=self.room.w - paper.w - _BETWEEN)
        self.log = side.move_to(h=_LOG[1])
        self.header = side.move_to(y=self.log.bottom + 4, h=_BAND)
        self.answer_bar = side.move_to(h=_FOOTER + 8, bottom=side.bottom)
        self.footer = self.answer_bar.inflate(-8, -8)
        self.tools = side.move_to(y=self.header.bottom + _BETWEEN, h=_TOOLS_HEIGHT * tools)
        top = self.tools.bottom + _BETWEEN * tools
        self.body = side.move_to(y=top, h=self.answer_bar.top - top)
        self.papers = [paper]
        if second == "watched":
            size = int(min(side.w, self.body.h - _TAG_ROW))
            self.papers.append(FRect(round(side.centerx - size / 2), top, size, size))
            self.body = self.body.move_to(y=top + size + TAG_GAP, h=self.body.h - size - TAG_GAP)
            self.tags_across = _ACROSS_BESIDE
        elif second == "aside":
            self.papers.append(FRect(side.right - _SMALL_PAPER, top, _SMALL_PAPER, _SMALL_PAPER))
            self.body.w -= _SMALL_PAPER + _BETWEEN
            self.tags_across = 1
        else:
            needed = -(-guesses // tag_rows(self.body))
            self.tags_across = min(_MOST_ACROSS_BESIDE, max(_ACROSS_BESIDE, needed))


class TwoLargePapers(DrawingLayout):
    """The papers are side by side, with the guesses under them."""

    def __init__(self, bounds: FRect, view: View, *, footer: bool, guesses: int) -> None:
        """The papers shrink if they must, to leave room for `guesses` of them."""
        super().__init__(bounds, view)
        room = self.room
        self.log = FRect((0, 0), _LOG).move_to(topright=room.topright)
        self.header = room.move_to(w=room.w - self.log.w - _BETWEEN, h=_BAND)
        self.answer_bar = FRect(0, 0, _ANSWER_WIDTH, _FOOTER + 8).move_to(midbottom=room.midbottom)
        self.footer = self.answer_bar.inflate(-8, -8)
        self.tools = FRect()
        self.tags_across = _ACROSS_BELOW
        top, rows = self.header.bottom + 6, min(_ACROSS_BELOW, max(1, -(-guesses // _ACROSS_BELOW)))
        side = int(self.answer_bar.top - top - rows * _TAG_ROW - 4)
        self.papers = [
            FRect(round(box.x), top, int(box.w), int(box.w))
            for box in columns(room, 2, 2 * _BETWEEN, widest=side)
        ]
        top = self.papers[0].bottom + 6
        self.body = room.move_to(y=top, h=(self.answer_bar.top if footer else room.bottom) - top)
