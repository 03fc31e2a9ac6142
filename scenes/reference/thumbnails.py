"""Entries as small cards in rows, each of which opens."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.letters import shortened
from game.table import theme
from game.table.nodes import Control
from game.table.paint.cards import CardFace, card_size
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.paint.text import ELLIPSIS
from game.table.paint.tokens import chip
from game.table.theme import Style
from game.table.widgets.panels import Label, text_height
from scenes.reference.guide import Entry
from scenes.reference.page_pictures import seal
from scenes.reference.pagination import PageItem, PageRow

Choose = Callable[[Entry], None]

_CAPTION = Style("bold", 15, theme.INK)
_THUMBNAIL, _ENLARGED = card_size(80), card_size(250)
_CELL_WIDTH, _OVERHANG = 104, 5
_LONGEST_CAPTION, _LONGEST_FLAVOUR = 36, 190


def card_rows(entries: Sequence[Entry], width: float, choose: Choose, *, marked: bool) -> Iterator[PageRow]:
    """The gallery marks each card's source and copies. A chapter's cards are just centred."""
    across = max(1, int(width // grown(_CELL_WIDTH, 0.6)))
    cell = width / across
    for start in range(0, len(entries), across):
        row, items = entries[start : start + across], list[PageItem]()
        indent = 0 if marked else (width - cell * len(row)) / 2
        for index, entry in enumerate(row):
            left = indent + cell * index
            card = opener(CardFace(_THUMBNAIL, entry.card), entry, choose)
            items.append(card._replace(left=left + (cell - _THUMBNAIL[0]) / 2))
            items += _marks(entry, left + cell / 2) if marked else ()
            items.append(
                PageItem(caption(entry.card.title, cell - 2), left + 1, _THUMBNAIL[1] + _OVERHANG + 2)
            )
        yield PageRow(items, theme.GAP)


def _marks(entry: Entry, middle: float) -> Iterator[PageItem]:
    (width, height), mark = _THUMBNAIL, seal(entry.source)
    yield PageItem(mark, middle - mark.size[0] / 2, height + _OVERHANG - mark.size[1])
    if entry.edit:
        edit = chip(entry.edit)
        yield PageItem(edit, middle - edit.size[0] / 2, (height - edit.size[1]) * 0.68)
    if entry.copies is not None:
        copies = chip(f"×{entry.copies}")
        yield PageItem(copies, middle + width / 2 + _OVERHANG - copies.size[0], -_OVERHANG)


def opener(picture: Picture, entry: Entry, choose: Choose) -> PageItem:
    return PageItem(picture, control=Control(partial(choose, entry), zoom=enlarged(entry)), key=entry.node)


def enlarged(entry: Entry) -> CardFace:
    """A pack's flavour may be more than a card can hold. The entry's own page has the whole."""
    flavour = shortened(entry.card.flavour, _LONGEST_FLAVOUR, ELLIPSIS)
    return CardFace(_ENLARGED, entry.card._replace(flavour=flavour))


def caption(text: str, width: float) -> Label:
    text = shortened(text, _LONGEST_CAPTION, ELLIPSIS)
    return Label((width, text_height(text, _CAPTION, width)), text, _CAPTION, wraps=True)
