"""A dialog for picking one of some options, which can be searched if there are many."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import Event, FRect

from game.editing.forms.fields import Option
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.search import start_search
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.paint.text import line_height
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.field import field
from game.table.widgets.panels import Dialog, label, scrim, text_height
from scenes.app import Screen
from scenes.editor.popup import Popup
from scenes.editor.scroller import BAR_ROOM, Row, Scroller
from scenes.reference.catalogue import searchable
from scenes.reference.page_pictures import paint_figure

_SEARCH = "chooser-search"
_SEARCHED_FROM, _LONGEST_QUERY = 13, 40
_PLAIN_WIDTH, _EXPLAINED_WIDTH, _NARROWEST, _TALLEST = 250, 370, 420, 520
_A_COLUMN, _MOST_COLUMNS = 6, 3
_ART, _PADDING, _SPACING = 36, 10, 6


@dataclass(frozen=True)
class _Tile(Picture):
    label: str
    meaning: str
    art: str
    chosen: bool

    @property
    def corner(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        fill, edge = (("#f7d28344", "#d9963a30"), theme.GOLD) if self.chosen else ("#54392c70", "#a67c3760")
        canvas.box(canvas.area, fill, self.corner, edge, 1.2)
        words = canvas.area.inflate(-2 * _PADDING, -_PADDING)
        if self.art:
            icon, words = split(words, _ART, 0, gap=_PADDING)
            paint_figure(canvas, self.art, icon.inflate(0, _ART - icon.h))
        title = words.move_to(h=line_height(theme.STRONG)) if self.meaning else words
        canvas.text(
            self.label, theme.STRONG.coloured(theme.GOLD if self.chosen else theme.CREAM), title, "left"
        )
        if self.meaning:
            canvas.paragraph(
                self.meaning, theme.NOTE, words.move_to(y=title.bottom, h=words.h - title.h), "left"
            )


class Chooser(Popup):
    def __init__(
        self,
        screen: Screen,
        title: str,
        options: Sequence[Option],
        choose: Callable[[Option], None],
        chosen: Option | None = None,
    ) -> None:
        super().__init__(screen)
        self._title = title
        self._options = options
        self._choose = choose
        self._chosen = chosen
        self._query = TextBox("", _LONGEST_QUERY)
        self._scroller = Scroller("chooser-list", screen.stage.focus, _SPACING)
        self._across = min(_MOST_COLUMNS, -(-len(options) // _A_COLUMN)) or 1
        if chosen in options:
            self._scroller.show(options.index(chosen) // self._across)

    def open(self) -> None:
        super().open()
        if self._chosen and self._screen.stage.focus.visible:
            self._screen.stage.focus.key = "option", self._chosen.label

    def contents(self, bounds: FRect) -> Iterator[Node]:
        explained = any(option.meaning for option in self._options)
        width = self._across * grown(_EXPLAINED_WIDTH if explained else _PLAIN_WIDTH)
        width = min(max(_NARROWEST, width), bounds.w - 8 * GAP)
        whole = sum(row.height + _SPACING for row in self._rows(self._options, width)) or button_height()
        heights = min(whole, _TALLEST), button_height()
        dialog = Dialog("chooser", self._title, (width, sum(heights) + GAP), bounds.center)
        room, footer = map(Column(dialog.body, GAP).take, heights)
        cover = scrim("chooser", bounds, self.close)
        yield replace(cover, control=cover.control and replace(cover.control, on_unused_input=self._on_input))
        yield from dialog.nodes()
        found = self._found()
        if not found:
            yield label("chooser-empty", "There is nothing to choose.", theme.NOTE, room, Layer.DIALOG)
        yield from self._scroller.nodes(self._rows(found, width), room.move(BAR_ROOM / 2, 0))
        search, cancel = split(footer.inflate(-BAR_ROOM, 0), 0, button_width("Cancel") + 2 * GAP, gap=GAP)
        if len(self._options) >= _SEARCHED_FROM:
            focus = self._screen.stage.focus.key
            node = field(
                _SEARCH, self._query, search, Layer.DIALOG, focus=focus, placeholder="Type to search"
            )
            yield replace(node, control=Control(editor=self._query, finish=self._finish_search))
        yield button("chooser-cancel", "Cancel", cancel, Layer.DIALOG, Control(self.close))

    def _found(self) -> list[Option]:
        """Those whose labels match come first."""
        query = searchable(self._query.text).strip()
        found = [each for each in self._options if query in searchable(f"{each.label}\n{each.meaning}")]
        return sorted(found, key=lambda each: query not in searchable(each.label))

    def _rows(self, options: Sequence[Option], width: float) -> list[Row]:
        writing = (width - BAR_ROOM + _SPACING) / self._across - _SPACING - 2 * _PADDING

        def height(option: Option) -> float:
            room = writing - (_ART + _PADDING) * bool(option.art)
            more = text_height(option.meaning, theme.NOTE, room) if option.meaning else 0
            return round(max(button_height() + 4, line_height(theme.STRONG) + more + _PADDING + 4))

        lines = (options[start : start + self._across] for start in range(0, len(options), self._across))
        return [Row(max(map(height, line)), partial(self._tiles, line)) for line in lines]

    def _tiles(self, options: Sequence[Option], box: FRect) -> Iterator[Node]:
        for option, place in zip(options, columns(box, self._across, _SPACING), strict=False):
            tile = _Tile(place.size, option.label, option.meaning, option.art, option == self._chosen)
            control = Control(partial(self._pick, option))
            yield Node(self._key_of(option), tile, centre_of(place), Layer.DIALOG, control)

    def _key_of(self, option: Option) -> tuple[object, ...]:
        """Two entries may have the same name."""
        namesakes = [each for each in self._options if each.label == option.label]
        return ("option", option.label) if option is namesakes[0] else ("option", self._options.index(option))

    def _pick(self, option: Option) -> None:
        self.close_and(partial(self._choose, option))

    def _finish_search(self, entered: bool) -> bool:
        """Enter picks the first find. Escape is left to close the dialog."""
        if entered and self._query.text.strip() and (found := self._found()):
            self._pick(found[0])
        return entered

    def _on_input(self, event: Event) -> bool:
        """The wheel scrolls, and typing anywhere starts a search."""
        if event.type == pygame.MOUSEWHEEL or len(self._options) < _SEARCHED_FROM:
            return self._scroller.on_wheel(event)
        return start_search(event, self._screen.stage.focus, _SEARCH, self._query)
