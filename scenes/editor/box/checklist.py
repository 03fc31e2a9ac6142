"""Where Match my box starts and ends: how far each table has got, and what was corrected."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.card_text import Palette
from game.editing.forms.entry_form import EntryForm
from game.editing.house_values import Checklist, Section, Status
from game.editing.statements import Names
from game.packs.field_types import SOURCE
from game.table import theme
from game.table.arrange import Column, row, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height, switch
from game.table.widgets.panels import heading, paragraph, text_height
from scenes.editor.box.marks import paint_mark
from scenes.editor.box.progress import Progress
from scenes.editor.box.walk import BoxWalk
from scenes.editor.editor import Editor
from scenes.editor.frame import EditorFrame
from scenes.editor.scroller import Row, Scroller
from scenes.editor.tiles import Tile, described

_ABOUT_SHARE, _GUTTER, _HEADING, _ROW = 0.34, 26, 26, 56
_MARK, _MARKS_SHARE = 18, 0.6
_ABOUT = (
    "Where no rulebook or report gives a card’s values, Firelight uses its own. With your box beside you, "
    "go through them one at a time: confirm each, correct it, or skip it. Riddles, scenarios and "
    "other things that we wrote ourselves are left out.",
    "What you confirm or correct is marked as printed. Stop whenever you like, and carry on later.",
)
_LAYER = Layer.DIALOG


def match_box(editor: Editor) -> None:
    BoxChecklist(editor).open()


@dataclass(frozen=True)
class _SectionTile(Tile):
    statuses: tuple[Status, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        room = split(canvas.area.inflate(-2 * GAP, 0), 0, canvas.area.w * _MARKS_SHARE)[1]
        size = min(_MARK, room.w // len(self.statuses) - 1)
        for status, pose in zip(self.statuses, row(room, len(self.statuses), size, 3, align=1), strict=True):
            paint_mark(canvas, status, FRect(0, 0, size, size).move_to(center=(pose.x, pose.y)))


class BoxChecklist(EditorFrame):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.scroller = Scroller("box", editor.screen.stage.focus, 6)
        self._progress = Progress(editor)

    def title(self) -> str:
        return "Match my box"

    def enter_closes(self) -> bool:
        return not self._progress.checklist.unchecked

    def body(self, box: FRect) -> Iterator[Node]:
        checklist = self._progress.checklist
        about, tables = split(box, round(box.w * _ABOUT_SHARE), 0, gap=_GUTTER)
        yield from self._about(checklist, about)
        yield from self.scroller.nodes([*self._rows(checklist)], tables)

    def _about(self, checklist: Checklist, box: FRect) -> Iterator[Node]:
        rows, app = Column(box, GAP), self._screen.app
        yield heading("box-heading", self.editor.cover.title, rows.take(_HEADING), _LAYER)
        begun = len(checklist.unchecked) < len(checklist.paths)
        passages = [(text, theme.BODY) for text in (_ABOUT[1:] if begun else _ABOUT)]
        passages.append((checklist.summary, theme.STRONG.coloured(theme.GOLD)))
        room = box.h - _HEADING - 2 * button_height() - (len(passages) + 2) * GAP
        heights = [text_height(text, style, box.w) for text, style in passages]
        for (text, style), height in zip(passages, heights, strict=True):
            place = rows.take(height * min(1, room / sum(heights)))
            yield paragraph(("box-about", text), text, style, place, _LAYER, "left")
        if checklist.has_reported:
            on = app.settings.box_with_reported
            tip = "Values from reviews and players’ lists, which we have not seen in print."
            control, place = (
                Control(partial(app.change, box_with_reported=not on), tip=tip),
                rows.take(button_height()),
            )
            yield switch("box-reported", "Check reported values too", place, _LAYER, control, on=on)
        if path := checklist.resume_at(self._progress.left_at):
            text = (
                "Start"
                if path == checklist.paths[0] and not begun
                else f"Carry on at {self.editor.title(path)}"
            )
            control = Control(partial(self._walk, path), hotkeys=ENTER)
            yield button("box-start", text, rows.take(button_height()), _LAYER, control, primary=True)

    def _rows(self, checklist: Checklist) -> Iterator[Row]:
        yield Row(_HEADING, lambda box: [heading("box-tables", "Tables", box, _LAYER)])
        yield from (Row(grown(_ROW, 0.7), partial(self._section, each)) for each in checklist.sections)
        if changed := [
            path for path, status in checklist.statuses.items() if status in ("corrected", "absent")
        ]:
            yield Row(_HEADING, lambda box: [heading("box-changes", "Where your box differs", box, _LAYER)])
            yield from (Row(grown(_ROW, 0.7), partial(self._difference, path)) for path in changed)

    def _section(self, section: Section, box: FRect) -> Iterator[Node]:
        paths, line = [*section.statuses], f"{section.checked} of {len(section.statuses)} checked"
        first = next((path for path in paths if section.statuses[path] == "unchecked"), paths[0])
        tile = _SectionTile(
            box.size, section.table.noun, line, *self._art(paths[0]), statuses=(*section.statuses.values(),)
        )
        yield Node(
            ("box-table", section.table.path),
            tile,
            centre_of(box),
            _LAYER,
            Control(partial(self._walk, first)),
        )

    def _difference(self, path: Names, box: FRect) -> Iterator[Node]:
        line = described(EntryForm(self.editor.draft, path), secret=False, leaving_out=SOURCE)
        tile = Tile(box.size, self.editor.title(path), line, *self._art(path))
        yield Node(("box-difference", path), tile, centre_of(box), _LAYER, Control(partial(self._walk, path)))

    def _art(self, path: Names) -> tuple[str, Palette]:
        entry = self.editor.cards.entry(self.editor.draft, path)
        card = entry.card if entry else self.editor.cover
        return card.art, card.palette

    def _walk(self, path: Names) -> None:
        BoxWalk(self.editor, self._progress, path).open()
