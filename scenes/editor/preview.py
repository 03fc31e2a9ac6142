"""The card that is drawn beside a form."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pygame import FRect

from game.core.card_text import TEAL, CardText
from game.editing.forms.drawable import with_removed, with_unfinished
from game.editing.forms.entry_form import EntryForm
from game.editing.plain_values import part_at
from game.editing.statements import Names
from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Magnified, Picture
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

    def __init__(self, editor: Editor, show_side: Callable[[Names], None]) -> None:
        self._editor = editor
        self._show_side = show_side
        self._form: EntryForm | None = None
        self._content: Any = None
        self._entry: Entry | None = None
        self.side: Names = ()
        """The path of the side that shows, if the card has two."""

    def nodes(self, form: EntryForm, current: Names, box: FRect) -> Iterator[Node]:
        """A card with two sides turns to the one that the `current` field is on."""
        if form is not self._form:
            self._follow(form)
        room, guide = (box.w, box.h - _TABS - GAP), GAME_UIS[self._editor.game].guide
        if not (sides := self._content and guide.sides(self._content, form.path, room)):
            return self._with_passages(form, box)
        labels = {each.path: each.label for each in form.fields if each.path[-1] in sides}
        wanted = (current[: len(form.path) + 1], self.side, *labels)
        self.side = next(side for side in wanted if side in labels)
        return self._with_tabs(form, labels, sides[self.side[-1]], box)

    def card(self, form: EntryForm) -> CardFace:
        return enlarged(self._entry) if self._entry else self._plain_card(form)

    def _with_tabs(
        self, form: EntryForm, labels: Mapping[Names, str], face: Picture, box: FRect
    ) -> Iterator[Node]:
        if len(labels) == 1:
            yield _card(form, face, box.move_to(h=face.size[1]))
            return
        tabs, card = map(Column(box, GAP).take, (_TABS, face.size[1]))
        yield _card(form, face, card)
        for (side, text), tab in zip(labels.items(), columns(tabs, len(labels), 6), strict=True):
            control = Control(partial(self._show_side, side))
            yield button((CARD, side[-1]), text, tab, Layer.DIALOG, control, primary=side == self.side)

    def _with_passages(self, form: EntryForm, box: FRect) -> Iterator[Node]:
        """What the reference adds to the card is left out if the card would have to be small."""
        card = self.card(form)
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
        self._form, cards = form, self._editor.cards
        if part_at(form.draft.content, form.path) is not None or form.removed:
            if entry := cards.entry(form.draft, form.path):
                self._content, self._entry = cards.content, entry
            return
        with suppress(*UNWORDABLE):
            content = with_unfinished(with_removed(form.draft), form)
            if entries := entries_in(self._editor.game, content):
                self._content, self._entry = content, entries.get(".".join(form.path))

    def _plain_card(self, form: EntryForm) -> CardFace:
        """For what is on no card, such as a word to draw."""
        title, table = self._editor.cards.title(form.draft, form.path), form.table
        return CardFace(_PLAIN_CARD, CardText(title, table.noun, "", "", self._editor.cover.art, TEAL))


def _card(form: EntryForm, face: Picture, box: FRect) -> Node:
    pose = Pose(*box.center, opacity=_REMOVED_OPACITY) if form.removed else centre_of(box)
    return Node(CARD, face, pose, Layer.DIALOG)
