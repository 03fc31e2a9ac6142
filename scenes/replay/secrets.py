"""The replay's "Reveal all" panel, which shows hidden piles, hands and answers."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from pygame import FRect

from game.core.card_text import CardText
from game.core.seats import with_names
from game.table import theme
from game.table.arrange import columns, row, split
from game.table.nodes import Control, Node
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer
from game.table.widgets.panels import label, panel, paragraph
from game.table.widgets.tooltip import Note, note_size
from scenes.match.board import BoardContext

_CARD, _ZOOM = card_size(30), card_size(220)
_ROW, _PADDING, _TITLE_WIDTH, _GAP = _CARD[1] + 4, 8, 76, 2
_MOST_NAMED = 40
_TITLE = theme.Style("bold", theme.SMALLEST_TEXT, theme.GOLD)
_WORDS = theme.Style("text", 15)
_LAYER = Layer.SPOTLIGHT


class SecretRow(NamedTuple):
    """A pile, a hand or something in words. Seats are named with `mention`."""

    title: str
    pile: Sequence[str] = ()
    """The top first. Those that there is no room for are counted, and named on hover."""
    hand: Sequence[str] = ()
    words: str = ""


class Secrets(NamedTuple):
    secret_rows: Callable[[Any], Iterable[SecretRow]]
    """From the true state."""
    room: Callable[[BoardContext[Any]], FRect]
    """A part of the board that can be spared."""


def secrets_panel(
    secrets: Secrets, state: Any, context: BoardContext[Any], printed: Mapping[str, CardText]
) -> Iterator[Node]:
    secret_rows = [
        secret_row
        for secret_row in secrets.secret_rows(state)
        if secret_row.pile or secret_row.hand or secret_row.words
    ]
    if not secret_rows:
        return
    room = secrets.room(context)
    across = ceil(len(secret_rows) / max(1, int((room.h - _PADDING) // _ROW)))
    down = ceil(len(secret_rows) / across)
    box = room.move_to(h=down * _ROW + _PADDING)
    lanes = columns(box.inflate(-2 * _PADDING, -_PADDING), across, theme.GAP)
    yield panel("secrets", box, _LAYER)
    for index, secret_row in enumerate(secret_rows):
        lane = lanes[index // down]
        title, rest = split(lane.move_to(y=lane.y + index % down * _ROW, h=_ROW), _TITLE_WIDTH, 0, gap=4)
        key = "secret", secret_row.title
        yield paragraph(key, with_names(secret_row.title, context.seats), _TITLE, title, _LAYER, "left")
        if secret_row.words:
            yield paragraph(
                (key, "words"), with_names(secret_row.words, context.seats), _WORDS, rest, _LAYER, "left"
            )
        places = int((rest.w + _GAP) // (_CARD[0] + _GAP))
        top = secret_row.pile if len(secret_row.pile) <= places else secret_row.pile[: places - 1]
        if beneath := secret_row.pile[len(top) :]:
            yield _remainder(key, [printed[card].title for card in beneath], rest, len(top))
        stacks = [(card, 1) for card in top] or [*Counter(secret_row.hand).items()]
        poses = row(rest, len(stacks), _CARD[0], _GAP, align=0)
        for place, (card, copies) in enumerate(stacks):
            control = Control(zoom=CardFace(_ZOOM, printed[card]))
            yield Node((key, place), CardFace(_CARD, printed[card], copies), poses[place], _LAYER, control)


def _remainder(key: Hashable, names: Sequence[str], box: FRect, place: int) -> Node:
    more = "…" if len(names) > _MOST_NAMED else "."
    tip = f"Then {', '.join(names[:_MOST_NAMED])}{more}"
    box = box.move_to(x=box.x + place * (_CARD[0] + _GAP), w=_CARD[0] + _PADDING)
    count = label((key, "rest"), f"+{len(names)}", theme.COUNTER, box, _LAYER)
    return replace(count, control=Control(zoom=Note(note_size(tip), tip)))
