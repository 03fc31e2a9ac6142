"""The card that is drawn beside a form."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pygame import FRect

from game.core.card_text import TEAL, CardText
from game.editing.forms.drawable import with_removed, with_unfinished
from game.editing.forms.entry_form import EntryForm
from game.table import theme
from game.table.arrange import Column
from game.table.nodes import Node, Pose, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Magnified, Picture
from game.table.paint.tokens import Glow
from game.table.theme import GAP, Layer, faded
from game.table.widgets.panels import paragraph, text_height
from scenes.editor.cards import UNWORDABLE, entries_in
from scenes.editor.editor import Editor
from scenes.games.registry import GAME_UIS
from scenes.reference.guide import Entry
from scenes.reference.thumbnails import enlarged

_REMOVED_OPACITY = 0.4
_LARGEST, _SMALLEST = 1.45, 1.0
"""How much a card may be magnified, and the least that it is, whatever else there is to say."""


class Preview:
    """While an entry is too wrong to be worded, it stays as it last was."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._form: EntryForm | None = None
        self._content: Any = None
        self._entry: Entry | None = None

    def nodes(self, form: EntryForm, box: FRect) -> Iterator[Node]:
        if form is not self._form:
            self._follow(form)
        card = enlarged(self._entry) if self._entry else self._plain_card(form)
        light = Glow(box.size, faded(card.text.palette.light, 0.42))
        yield Node("preview-light", light, centre_of(box), Layer.DIALOG)
        faces = self._faces(form, box)
        words = "" if faces else self._passages()
        height = text_height(words, theme.SMALL, box.w) + GAP if words else 0
        if card.size[1] * _SMALLEST + height > box.h:
            words, height = "", 0
        factor = min(_LARGEST, box.w / card.size[0], (box.h - height) / card.size[1])
        faces = faces or [Magnified((card.size[0] * factor, card.size[1] * factor), card)]
        used = sum(face.size[1] + GAP for face in faces) - GAP + height
        places = Column(box.inflate(0, used - box.h), GAP)
        for number, face in enumerate(faces):
            pose = Pose(*places.take(face.size[1]).center, opacity=_REMOVED_OPACITY if form.removed else 1)
            yield Node(("preview", number), face, pose, Layer.DIALOG)
        if words:
            yield paragraph("preview-words", words, theme.SMALL, places.take(height - GAP), Layer.DIALOG)

    def _follow(self, form: EntryForm) -> None:
        if self._form and self._form.path != form.path:
            self._content = self._entry = None
        self._form = form
        with suppress(*UNWORDABLE):
            content = with_unfinished(with_removed(form.draft), form)
            if entries := entries_in(self._editor.game, content):
                self._content, self._entry = content, entries.get(".".join(form.path))
        self._entry = self._entry or self._editor.cards.entry(form.draft, form.path)

    def _faces(self, form: EntryForm, box: FRect) -> list[Picture]:
        draw = GAME_UIS[self._editor.game].guide.faces
        return [*draw(self._content, form.path, box.size)] if self._content else []

    def _passages(self) -> str:
        passages = self._entry.passages if self._entry else ()
        return "\n".join(line for each in passages for line in each.lines)

    def _plain_card(self, form: EntryForm) -> CardFace:
        """For what is on no card, such as a word to draw."""
        title, table = self._editor.cards.title(form.draft, form.path), form.table
        return CardFace(card_size(250), CardText(title, table.noun, "", "", self._editor.cover.art, TEAL))
