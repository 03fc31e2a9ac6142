"""The card that is drawn beside a form."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pygame import FRect

from game.core.card_text import TEAL, CardText
from game.editing.forms.drawable import with_removed, with_unfinished
from game.editing.forms.entry_form import EntryForm
from game.editing.statements import Names
from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Magnified, Picture, Size
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button
from game.table.widgets.panels import paragraph, text_height
from scenes.editor.cards import UNWORDABLE, entries_in
from scenes.editor.editor import Editor
from scenes.games.registry import GAME_UIS
from scenes.reference.guide import Entry
from scenes.reference.thumbnails import enlarged

CARD = "preview"
_REMOVED_OPACITY, _TABS = 0.4, 32
_PLAIN_CARD = card_size(250)


class Preview:
    """While an entry is too wrong to be worded, it stays as it last was."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._form: EntryForm | None = None
        self._content: Any = None
        self._entry: Entry | None = None
        self._side = ""

    def turn_to(self, field: Names) -> None:
        """Show the side that a field is on, if it is on one. `field` starts from the entry."""
        if self._form and field[:1] in [(side,) for side in self._sides(self._form, _PLAIN_CARD)]:
            self._side = field[0]

    def nodes(self, form: EntryForm, box: FRect) -> Iterator[Node]:
        if form is not self._form:
            self._follow(form)
        sides = self._sides(form, (box.w, box.h - _TABS - GAP))
        return self._turnable(form, sides, box) if sides else self._with_passages(form, box)

    def _turnable(self, form: EntryForm, sides: Mapping[str, Picture], box: FRect) -> Iterator[Node]:
        labels = {each.path[-1]: each.label for each in form.fields if each.path[-1] in sides}
        shown = self._side if self._side in labels else next(iter(labels))
        tabs, card = map(Column(box, GAP).take, (_TABS, sides[shown].size[1]))
        yield _card(form, sides[shown], card if len(labels) > 1 else box)
        for (side, text), tab in zip(labels.items(), columns(tabs, len(labels), 6), strict=True):
            if len(labels) > 1:
                control = Control(partial(self.turn_to, (side,)))
                yield button((CARD, side), text, tab, Layer.DIALOG, control, primary=side == shown)

    def _with_passages(self, form: EntryForm, box: FRect) -> Iterator[Node]:
        """What the reference adds to the card is left out if the card would have to be small."""
        card = enlarged(self._entry) if self._entry else self._plain_card(form)
        words = "\n".join(
            line for each in (self._entry.passages if self._entry else ()) for line in each.lines
        )
        height = text_height(words, theme.SMALL, box.w) + GAP
        height = height if words and card.size[1] + height <= box.h else 0
        factor = min(box.w / card.size[0], (box.h - height) / card.size[1])
        face = Magnified((card.size[0] * factor, card.size[1] * factor), card)
        places = Column(box, GAP)
        yield _card(form, face, places.take(face.size[1]))
        if height:
            yield paragraph((CARD, "words"), words, theme.SMALL, places.take(height - GAP), Layer.DIALOG)

    def _follow(self, form: EntryForm) -> None:
        if self._form and self._form.path != form.path:
            self._content = self._entry = None
        self._form = form
        with suppress(*UNWORDABLE):
            content = with_unfinished(with_removed(form.draft), form)
            if entries := entries_in(self._editor.game, content):
                self._content, self._entry = content, entries.get(".".join(form.path))
        self._entry = self._entry or self._editor.cards.entry(form.draft, form.path)

    def _sides(self, form: EntryForm, room: Size) -> Mapping[str, Picture]:
        return (
            GAME_UIS[self._editor.game].guide.sides(self._content, form.path, room) if self._content else {}
        )

    def _plain_card(self, form: EntryForm) -> CardFace:
        """For what is on no card, such as a word to draw."""
        title, table = self._editor.cards.title(form.draft, form.path), form.table
        return CardFace(_PLAIN_CARD, CardText(title, table.noun, "", "", self._editor.cover.art, TEAL))


def _card(form: EntryForm, face: Picture, box: FRect) -> Node:
    pose = Pose(*box.center, opacity=_REMOVED_OPACITY) if form.removed else centre_of(box)
    return Node(CARD, face, pose, Layer.DIALOG)
