"""The notes that lie over the board: a finding, the progress of a review, or a message."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.review.report import Finding, Review
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.meter import Meter
from game.table.widgets.panels import Panel, paragraph, text_height
from scenes.match.controls.prompt_bar import BarButton
from scenes.match.overlays.callouts import POINTER

NOTE = "review-note"
PLAYED, ADVISED = theme.BAD, POINTER
"""The colours of the two moves, in the note and on the board."""
_WIDTH, _PADDING, _GAP, _TAG_WIDTH, _METER_HEIGHT = 372, 14, 6, 50, 14
_TITLE = theme.STRONG._replace(size=20, colour=theme.GOLD)
_LAYER = Layer.SPOTLIGHT
_WAITING = "Hard is going through your decisions, knowing only what you knew at the time."


class _Row(NamedTuple):
    name: str
    text: str
    style: Style
    tag: str | None = None
    """A word in the margin. An empty one only indents the text."""


class Note:
    """Rows of text, then any meter and any button. It knows its size before it is given a place."""

    def __init__(
        self, rows: Sequence[_Row], action: BarButton | None = None, percent: int | None = None
    ) -> None:
        self._rows = [row for row in rows if row.text]
        self._action = action
        self._percent = percent
        width, self._tag_width = grown(_WIDTH, 0.6), grown(_TAG_WIDTH)
        self._heights = [
            text_height(row.text, row.style, width - self._tag_width * (row.tag is not None))
            for row in self._rows
        ]
        heights = [
            *self._heights,
            *[_METER_HEIGHT] * (percent is not None),
            *[button_height() + _GAP] * bool(action),
        ]
        self.size = width + 2 * _PADDING, sum(heights) + _GAP * (len(heights) - 1) + 2 * _PADDING

    def nodes(self, box: FRect) -> Iterator[Node]:
        yield Node(NOTE, Panel(box.size, theme.SOLID_PANEL, theme.BRASS), centre_of(box), _LAYER, Control())
        lines = Column(box.inflate(-2 * _PADDING, -2 * _PADDING), _GAP)
        for row, height in zip(self._rows, self._heights, strict=True):
            place = lines.take(height)
            if row.tag is not None:
                margin, place = split(place, self._tag_width, 0)
            if row.tag:
                margin.h = text_height(row.tag, row.style, margin.w)
                yield paragraph((NOTE, row.name, "tag"), row.tag, row.style, margin, _LAYER, "left")
            yield paragraph((NOTE, row.name), row.text, row.style, place, _LAYER, "left")
        if self._percent is not None:
            place = lines.take(_METER_HEIGHT)
            yield Node((NOTE, "meter"), Meter(place.size, self._percent), centre_of(place), _LAYER)
        if action := self._action:
            room = lines.take(button_height() + _GAP)
            place = room.move_to(
                size=(button_width(action.text), button_height()), bottomright=room.bottomright
            )
            yield button(
                (NOTE, action.text), action.text, place, _LAYER, action.control, primary=action.primary
            )


def finding_note(review: Review, finding: Finding) -> Note:
    return Note(
        [
            _Row(
                "title", f"{finding.when}: this cost about {review.unit.amount(finding.cost.amount)}", _TITLE
            ),
            _Row("prompt", finding.decision.prompt, Style("italic", theme.NOTE.size, theme.MUTED), "Asked"),
            _Row("played", finding.played.label, theme.STRONG.coloured(PLAYED), "You"),
            _Row("advised", finding.advised.label, theme.STRONG.coloured(ADVISED), "Hard"),
            _Row("reason", finding.reason, theme.BODY, ""),
            _Row("estimate", finding.estimate, theme.NOTE),
        ]
    )


def progress_note(name: str, percent: int, cancel: BarButton) -> Note:
    rows = [_Row("title", f"Reviewing {name}’s game: {percent}%", _TITLE), _Row("text", _WAITING, theme.BODY)]
    return Note(rows, cancel, percent)


def message_note(title: str, text: str, action: BarButton | None = None) -> Note:
    return Note([_Row("title", title, _TITLE), _Row("text", text, theme.BODY)], action)
