"""The dialog that a picture field opens: the pack's pictures, the game's art and every emoji."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.editing.forms.hints import in_words
from game.packs.art import own_art
from game.pictures import emoji_search, store
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.search import start_search
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.field import field
from game.table.widgets.panels import Dialog, heading, label, scrim
from scenes.editor.pictures.file_chooser import choose_file
from scenes.editor.pictures.target import Target
from scenes.editor.popup import Popup
from scenes.editor.scroller import BAR_ROOM, Row, Scroller
from scenes.reference.page_pictures import paint_figure

SEARCH = "picture-search"
_WIDTH, _GRID_HEIGHT, _ACROSS, _SPACING, _HEADING = 900, 504, 12, 6, 26
_LONGEST_QUERY = 40
_OWN_FILE = "Choose a file"
_INVITATION = "For a photo or a drawing of your own, drop a PNG or a JPEG on this window."
_LAYER = Layer.DIALOG


class _Choice(NamedTuple):
    art: str
    name: str


@dataclass(frozen=True)
class _Tile(Picture):
    art: str
    chosen: bool

    @property
    def corner(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        """It is pale, since the drawings have black outlines."""
        fill = (theme.CREAM, theme.GOLD) if self.chosen else ("#b9a582", "#9c8763")
        canvas.box(canvas.area, fill, self.corner, theme.CREAM if self.chosen else theme.RULE, 1.2)
        paint_figure(canvas, self.art, canvas.area.inflate(-8, -8))


class PictureChooser(Popup):
    def __init__(self, target: Target) -> None:
        super().__init__(target.editor.screen)
        self._target = target
        self._query = TextBox("", _LONGEST_QUERY)
        self._scroller = Scroller("picture-list", self._screen.stage.focus, _SPACING)
        self._searched = ""
        self._groups = self._search("")

    def open(self) -> None:
        super().open()
        self._screen.stage.focus.key = SEARCH

    def take_picture(self, path: Path) -> None:
        self._target.crop(path, self.close)

    def contents(self, bounds: FRect) -> Iterator[Node]:
        heights = button_height(), _GRID_HEIGHT, _HEADING
        dialog = Dialog("pictures", "Picture", (_WIDTH, sum(heights) + 2 * GAP), bounds.center)
        top, grid, note = map(Column(dialog.body, GAP).take, heights)
        cover = scrim("pictures", bounds, self.close)
        yield replace(cover, control=cover.control and replace(cover.control, on_unused_input=self._on_input))
        yield from dialog.nodes()
        search, own, cancel = split(top, 0, button_width(_OWN_FILE), button_width("Cancel") + GAP, gap=GAP)
        focus, hint = self._screen.stage.focus.key, "Search every emoji, such as “cake” or “flag wales”"
        node = field(SEARCH, self._query, search, _LAYER, focus=focus, placeholder=hint)
        yield replace(node, control=Control(editor=self._query, finish=self._finish_search))
        # Before the pictures, or Tab would pass thousands on its way to them.
        control = Control(partial(choose_file, self._screen, self.take_picture))
        yield button("picture-file", _OWN_FILE, own, _LAYER, control)
        yield button("picture-cancel", "Cancel", cancel, _LAYER, Control(self.close))
        yield label("own-picture", _INVITATION, theme.BODY.coloured(theme.GOLD), note, _LAYER)
        if rows := [*self._rows(grid.w - BAR_ROOM)]:
            yield from self._scroller.nodes(rows, grid)
        else:
            text = "No picture has that name. The names are English."
            yield label("no-pictures", text, theme.NOTE, grid, _LAYER)

    def _found(self) -> dict[str, list[_Choice]]:
        if self._query.text != self._searched:
            self._searched, self._scroller.top = self._query.text, 0
            self._groups = self._search(self._searched)
        return self._groups

    def _search(self, query: str) -> dict[str, list[_Choice]]:
        """By heading. Without a query, the other games' art is left out."""
        editor, words = self._target.editor, query.casefold().split()
        drawn = [_Choice(art, in_words(art.rpartition("/")[2])) for art in own_art() if "/" in art]
        named = [each for each in drawn if all(f" {word}" in f" {each.name.casefold()}" for word in words)]
        ours = [each for each in named if each.art.startswith(f"{editor.game}/")]
        groups = {
            "Your pictures": []
            if words
            else [_Choice(art, "") for art in store.used_by(editor.draft.content)],
            editor.cover.title: ours,
            "Emoji": [_Choice(each.art, each.name) for each in emoji_search.search(query)],
            "The other games": [each for each in named if each not in ours] if words else [],
        }
        return {title: choices for title, choices in groups.items() if choices}

    def _rows(self, width: float) -> Iterator[Row]:
        side = (width + _SPACING) / _ACROSS - _SPACING
        for title, choices in self._found().items():
            yield Row(_HEADING, partial(_heading, title))
            for start in range(0, len(choices), _ACROSS):
                yield Row(side, partial(self._tiles, choices[start : start + _ACROSS]))

    def _tiles(self, choices: Sequence[_Choice], box: FRect) -> Iterator[Node]:
        for (art, name), place in zip(choices, columns(box, _ACROSS, _SPACING), strict=False):
            control = Control(partial(self._pick, art), tip=name[:1].upper() + name[1:])
            yield Node(
                ("art", art),
                _Tile(place.size, art, art == self._target.art),
                centre_of(place),
                _LAYER,
                control,
            )

    def _pick(self, art: str) -> None:
        self.close_and(partial(self._target.enter, art))

    def _finish_search(self, entered: bool) -> bool:
        """Enter picks the first find. Escape is left to close the dialog."""
        if entered and self._query.text.strip() and (found := self._found()):
            self._pick(next(iter(found.values()))[0].art)
        return entered

    def _on_input(self, event: Event) -> bool:
        """The wheel scrolls, and typing anywhere starts a search."""
        if event.type == pygame.MOUSEWHEEL:
            return self._scroller.on_wheel(event)
        return start_search(event, self._screen.stage.focus, SEARCH, self._query)


def _heading(title: str, box: FRect) -> Iterator[Node]:
    yield heading(("art-group", title), title, box, _LAYER)
