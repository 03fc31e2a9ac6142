"""The dialog in which quick cards are typed one after another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.seats import NAME_LIMIT
from game.core.words import count
from game.editing.quick_cards import FORMS, QuickCard, QuickCardError, QuickCards
from game.rules.survivor.challenges.dealing import unplayed_quick_cards
from game.rules.survivor.content import Kind
from game.storage.results import load_results
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import GAP, Colour, Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.field import field
from game.table.widgets.panels import heading, label, paragraph
from scenes.editor.editor import Editor
from scenes.editor.form.text_input import input_height, text_input
from scenes.editor.frame import EditorFrame
from scenes.editor.icon_buttons import icon_button
from scenes.editor.quick.slip import Slip
from scenes.editor.scroller import BAR_ROOM, Row, Scroller
from scenes.games.survivor.recent_cards import recent_faces
from scenes.menus.decoration import nothing_yet

AUTHOR, ADD = "quick-author", "quick-add"
_FORM_SHARE, _GUTTER, _HEADING, _LABEL_WIDTH, _NOTE, _SLIP = 0.58, 30, 26, 104, 44, 58
_EMPTY = "Your cards gather here. Guests can write theirs on their phones, unseen, while they wait at set-up."
_LAYER = Layer.DIALOG


class QuickCardsDialog(EditorFrame):
    """It lists the words only of whoever is writing, so that the keyboard can be passed round."""

    def __init__(self, editor: Editor, author: str | None = None) -> None:
        super().__init__(editor)
        self.scroller = Scroller("quick-list", editor.screen.stage.focus, 6)
        self._cards = QuickCards(lambda: editor.draft)
        self._kind = next(iter(FORMS))
        self._typed = {kind: _empty_blanks(kind) for kind in FORMS}
        self._author = TextBox(_last_human() if author is None else author, NAME_LIMIT)
        self._recent = recent_faces()
        self._message: tuple[str, Colour] = "", theme.MUTED
        self._unfinished: Sequence[str] = ()
        """What was typed when leaving was last held up."""

    def open(self) -> None:
        super().open()
        self._focus_on(0)

    def close(self) -> None:
        """A card that is typed is added first. If it cannot be, the player is told once."""
        typed = [box.text for boxes in self._typed.values() for box in boxes]
        for kind, boxes in self._typed.items():
            if any(box.text.strip() for box in boxes) and typed != self._unfinished:
                self._kind = kind
                if not self._add():
                    self._unfinished = [box.text for boxes in self._typed.values() for box in boxes]
                    self._message = f"{self._message[0]} Press Done again to leave without it.", theme.BAD
                    return
        super().close()

    def title(self) -> str:
        return "Quick cards"

    def body(self, box: FRect) -> Iterator[Node]:
        form, written = split(box, round(box.w * _FORM_SHARE), 0, gap=_GUTTER)
        yield from self._form(Column(form, GAP), form.w)
        yield from self._written(written)

    def _form(self, rows: Column, width: float) -> Iterator[Node]:
        form, focus, indent = FORMS[self._kind], self._screen.stage.focus.key, grown(_LABEL_WIDTH)
        for (kind, each), place in zip(
            FORMS.items(), columns(rows.take(button_height()), len(FORMS), 6), strict=True
        ):
            control = Control(partial(self._choose, kind))
            yield button(("quick-kind", kind), each.title, place, _LAYER, control, primary=kind == self._kind)
        yield paragraph("quick-about", form.about, theme.NOTE, rows.take(_NOTE), _LAYER, "left")
        for index, (blank, typed) in enumerate(zip(form.blanks, self._typed[self._kind], strict=True)):
            wraps, key = index == 0, ("quick-blank", index)
            height = input_height(typed, width - indent, button_height()) if wraps else button_height()
            name, box = split(rows.take(height), indent, 0)
            yield label((*key, "label"), blank.label, theme.BODY, name, _LAYER, "left")
            if wraps:
                node = text_input(key, typed, box, editing=focus == key, placeholder=blank.example)
            else:
                node = field(key, typed, box, _LAYER, focus=focus, placeholder=blank.example)
            yield replace(node, control=node.control and replace(node.control, finish=self._finish))
        name, author, add = split(
            rows.take(button_height()), indent, 0, button_width("Add (Enter)") + 3 * GAP
        )
        yield label("quick-by", "Written by", theme.BODY, name, _LAYER, "left")
        node = field(
            AUTHOR,
            self._author,
            author.move_to(w=author.w - GAP),
            _LAYER,
            focus=focus,
            placeholder="Nobody who is playing",
        )
        tip = "The name that they play under. They are never asked to guess their own card."
        yield replace(node, control=Control(editor=self._author, finish=self._finish, tip=tip))
        yield button(ADD, "Add (Enter)", add, _LAYER, Control(self._press_add), primary=True)
        text, colour = self._message
        yield paragraph("quick-message", text, theme.BODY.coloured(colour), rows.take(_NOTE), _LAYER, "left")

    def _written(self, box: FRect) -> Iterator[Node]:
        waiting = len(unplayed_quick_cards(self.editor.draft.content, self._recent))
        room = self._screen.app.phones.room
        from_phones = room and room.guests.seating.guest_cards and room.guests.seating.guest_cards.count
        title = f"{count(waiting, 'new card')}" + (f", {from_phones} from phones" if from_phones else "")
        rows = Column(box, 6)
        yield heading("quick-count", title, rows.take(_HEADING).move_to(w=box.w - BAR_ROOM), _LAYER)
        below = rows.take(box.h - _HEADING - 6)
        if cards := self._cards.cards_of(self):
            yield from self.scroller.nodes(
                [Row(grown(_SLIP), partial(self._slip, c)) for c in cards[::-1]], below
            )
        else:
            yield from nothing_yet("no-quick-cards", _EMPTY, below)

    def _slip(self, card: QuickCard, box: FRect) -> Iterator[Node]:
        place, cross = split(box, 0, button_height(), gap=6)
        author = self.editor.draft.value((card.kind, card.key, "author")) or ""
        first, *others = card.texts
        lines = (first, " / ".join(others))
        if author != self._author.text.strip():
            lines = FORMS[card.kind].title, author and f"From {author}"
        yield Node(("quick-card", card.key), Slip(place.size, card.kind, *lines), centre_of(place), _LAYER)
        control = Control(partial(self._cards.remove, self, card.key), tip="Take it back")
        yield icon_button(("quick-remove", card.key), "cross", cross.inflate(0, cross.w - cross.h), control)

    def _choose(self, kind: Kind) -> None:
        self._kind, self._message = kind, ("", theme.MUTED)
        self._focus_on(0)

    def _focus_on(self, blank: int) -> None:
        self._screen.stage.focus.key = "quick-blank", blank

    def _finish(self, entered: bool) -> bool:
        """Enter goes on to the first empty blank, or adds the card. Escape is left to close the dialog."""
        empty = [index for index, box in enumerate(self._typed[self._kind]) if not box.text.strip()]
        if entered and empty:
            self._focus_on(empty[0])
        elif entered:
            self._add()
        return entered

    def _press_add(self) -> None:
        self._add()

    def _add(self) -> bool:
        try:
            self._cards.add(
                self, self._author.text, self._kind, [box.text for box in self._typed[self._kind]]
            )
        except QuickCardError as error:
            self._message = str(error), theme.BAD
            self._focus_on(error.blank)
            return False
        self._typed[self._kind], self.scroller.top = _empty_blanks(self._kind), 0
        self._message = "Added. Type the next.", theme.GOOD
        self._focus_on(0)
        return True


def open_quick_cards(editor: Editor) -> None:
    QuickCardsDialog(editor).open()


def _empty_blanks(kind: Kind) -> list[TextBox]:
    return [TextBox("", blank.longest) for blank in FORMS[kind].blanks]


def _last_human() -> str:
    results = load_results().readable
    return next((each.name for result in results[::-1] for each in result.players if each.is_human), "")
