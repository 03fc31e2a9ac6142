"""Everything that the open pack changes and all that is wrong with it, beside the editor's tools."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.words import sentence
from game.editing.forms.edited_entries import Edit, edited_entries
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.tables import entry_containing
from game.editing.plain_values import plain_names
from game.editing.statements import Names
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.panels import heading, paragraph, text_height
from scenes.app import Screen
from scenes.editor.editor import Editor
from scenes.editor.entry_editor import edit
from scenes.editor.frame import EditorFrame
from scenes.editor.pack_switch import edit_pack
from scenes.editor.scroller import BAR_ROOM, Row, Scroller
from scenes.editor.tiles import Tile, described
from scenes.editor.tools import TOOLS
from scenes.menus.decoration import nothing_yet

_TOOLS_SHARE, _GUTTER, _HEADING, _ROW, _TOOL = 0.3, 26, 26, 56, 84
_EMPTY = "Nothing is changed yet. Edit any card from the book or from Every table, or make a new one."
_LAYER = Layer.DIALOG


def open_overview(screen: Screen, game: str, pack: Path | None = None) -> None:
    editor = Editor(screen, game)
    if pack is None or edit_pack(editor, pack):
        Overview(editor).open()


class Overview(EditorFrame):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.scroller = Scroller("changes", editor.screen.stage.focus, 6)

    def title(self) -> str:
        return self.editor.draft.name

    def body(self, box: FRect) -> Iterator[Node]:
        tools, changes = split(box, round(box.w * _TOOLS_SHARE), 0, gap=_GUTTER)
        yield from self._tools(tools)
        edits, top = edited_entries(self.editor.draft), changes.move_to(h=_HEADING, w=changes.w - BAR_ROOM)
        room = changes.move_to(y=top.bottom + 6, h=changes.h - _HEADING - 6)
        yield heading("changes-heading", "Changes", top, _LAYER)
        if rows := [*self._rows(edits, top.w)]:
            yield from self.scroller.nodes(rows, room)
        else:
            yield from nothing_yet("no-changes", _EMPTY, room)

    def _tools(self, box: FRect) -> Iterator[Node]:
        tools, rows = [tool for tool in TOOLS if self.editor.game in tool.games], Column(box, 6)
        yield heading("tools-heading", self.editor.cover.title, rows.take(_HEADING), _LAYER)
        for tool in tools:
            place = rows.take(min(grown(_TOOL), (box.h - _HEADING) // len(tools) - 6))
            tile = Tile(place.size, tool.label, tool.about, tool.art, self.editor.cover.palette, wraps=True)
            yield Node(
                ("tool", tool.label), tile, centre_of(place), _LAYER, Control(partial(tool.open, self.editor))
            )

    def _rows(self, edits: dict[Names, Edit], width: float) -> Iterator[Row]:
        """What is wrong comes first."""
        findings, faulty = self.editor.session.findings, dict[Names, tuple[Names, str]]()
        for where, cause in findings.problems.items():
            if entry := entry_containing(self.editor.game, where):
                faulty.setdefault(entry, (where, cause))
            else:
                yield _sentence(where, sentence(cause), theme.BAD, width)
        yield from (_sentence(note, note, theme.GOLD, width) for note in findings.notes)
        listed = {*map(plain_names, faulty)}
        for path in (*faulty, *(path for path in edits if plain_names(path) not in listed)):
            yield Row(grown(_ROW, 0.7), partial(self._entry, path, faulty.get(path)))

    def _entry(self, path: Names, problem: tuple[Names, str] | None, box: FRect) -> Iterator[Node]:
        editor, form = self.editor, EntryForm(self.editor.draft, path)
        tile, action = split(box, 0, button_width("Put back"), gap=6)
        entry, secret = editor.cards.entry(editor.draft, path), bool(editor.secret(path))
        line = described(form, secret=secret)
        if problem:
            line = "It has a problem." if secret else sentence(problem[1])
        card, ink = entry.card if entry else editor.cover, theme.BAD if problem else theme.MUTED
        control = Control(partial(edit, editor, path, problem[0] if problem else ()), editor.refusal(path))
        yield Node(
            ("change", path),
            Tile(tile.size, editor.title(path), line, card.art, card.palette, ink),
            centre_of(tile),
            _LAYER,
            control,
        )
        if editor.draft.given(path) is not None:
            text, action = (
                "Remove" if form.added else "Put back",
                action.inflate(0, button_height() - action.h),
            )
            yield button(("change", path, "back"), text, action, _LAYER, Control(form.put_back))


def _sentence(key: object, text: str, colour: Colour, width: float) -> Row:
    style = theme.BODY.coloured(colour)
    return Row(
        text_height(text, style, width) + 4,
        lambda box: [paragraph(("finding", key), text, style, box, _LAYER, "left")],
    )
