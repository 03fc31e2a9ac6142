"""The rules and card reference, an overlay that is drawn as a book."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, FRect

from game.rules import standard_rules
from game.table import theme
from game.table.arrange import split
from game.table.input.handler import ENTER
from game.table.input.search import start_search
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_width
from game.table.widgets.field import field
from game.table.widgets.panels import label, scrim
from scenes.app import Screen
from scenes.games.registry import GAME_UIS
from scenes.reference.book_layout import BookLayout
from scenes.reference.book_state import BookState
from scenes.reference.index import index
from scenes.reference.pages import pages
from scenes.reference.pagination import printed
from scenes.reference.prose import HEADING_INK

if TYPE_CHECKING:
    from scenes.reference.editing import BookEditing

SEARCH = "book-search"
_LONGEST_QUERY, _WIDEST_SEARCH = 40, 380
_TURNS = {-1: pygame.K_PAGEUP, 1: pygame.K_PAGEDOWN}
_LINK = Style("bold", 17, HEADING_INK)
_PAGE_NUMBER = theme.COUNTER.coloured(theme.FADED_INK)
_CHEVRON = 22


@dataclass(frozen=True)
class _Turn(Picture):
    """Where the page turns to, beside an arrow that points off it."""

    text: str
    step: int

    def paint(self, canvas: Canvas) -> None:
        boxes = split(canvas.area, *(0, _CHEVRON)[:: self.step])
        words, (x, y) = boxes[:: self.step][0], boxes[:: self.step][1].center
        path = f"M{x - 3 * self.step},{y - 6} l{6 * self.step},6 l{-6 * self.step},6"
        canvas.shapes(
            f'<path d="{path}" fill="none" stroke="{HEADING_INK}" stroke-width="2.4"/>', canvas.area
        )
        canvas.text(self.text, _LINK, words)


class Book:
    """Given a game, it opens at that one, with that content, and at the phase that `view` is in."""

    def __init__(
        self, screen: Screen, game: str | None = None, content: Any = None, view: Any = None
    ) -> None:
        self._screen = screen
        self._in_match = game is not None
        self._query = TextBox("", _LONGEST_QUERY)
        self._given = content
        self._at_table = view is not None
        self._editing: BookEditing | None = None
        self.book_state = _book_state(game or next(iter(GAME_UIS)), content)
        if view is not None:
            self.book_state.open_chapter(self.book_state.game_ui.guide.chapter(view))

    @property
    def editing(self) -> "BookEditing":
        """Not made until the cards are looked at, since it reads the player's pack."""
        from scenes.reference.editing import BookEditing  # Late: a launch needs no editor.

        if not self._editing:
            self._editing = BookEditing(self._screen, self.book_state, self._given, at_table=self._at_table)
        return self._editing

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        book_state, layout = self.book_state, BookLayout(bounds)
        if self._query.text != book_state.query:
            book_state.search(self._query.text)
        if book_state.in_gallery or book_state.entry:
            self.editing.follow_draft()
        if self._query.text != book_state.query:
            self._query = TextBox(book_state.query, _LONGEST_QUERY)
        cover = scrim("book", bounds, self._screen.close_overlay)
        yield replace(
            cover, control=cover.control and replace(cover.control, on_unused_input=self._on_unused_input)
        )
        yield Node("book", layout.binding(), centre_of(layout.cover), Layer.DIALOG, Control())
        yield from self._header(layout.header)
        yield from self._index(layout)
        room = layout.entry_page if book_state.entry else layout.pages[0]
        leaves = book_state.open_spread(pages(book_state, *room.size))
        for side, (page, box) in enumerate(zip(leaves, layout.pages, strict=False)):
            yield from printed(("page", side), page, box)
        if book_state.entry:
            yield from self.editing.entry_buttons(book_state.entry, layout.entry_buttons)
        yield from self._footers(*layout.footers)

    def _index(self, layout: BookLayout) -> Iterator[Node]:
        in_gallery = self.book_state.in_gallery
        yield from index(
            self.book_state, layout.filters if in_gallery else layout.index, in_match=self._in_match
        )
        if in_gallery:
            yield from self.editing.pack_buttons(layout.pack_buttons)

    def _header(self, box: FRect) -> Iterator[Node]:
        titles = {} if self._in_match else {game: game_ui.cover.title for game, game_ui in GAME_UIS.items()}
        *tabs, rest, close = split(box, *map(button_width, titles.values()), 0, button_width("Close"), gap=6)
        for (game, title), tab in zip(titles.items(), tabs, strict=True):
            control = Control(partial(self._switch_game, game))
            yield button(
                ("book", game), title, tab, Layer.DIALOG, control, primary=game == self.book_state.game
            )
        name, search = split(rest.inflate(-8, 0), 0, min(_WIDEST_SEARCH, rest.w - 9))
        if self._in_match:
            title = self.book_state.game_ui.cover.title
            yield label("book-title", title, theme.HEADLINE._replace(size=28), name, Layer.DIALOG, "left")
        focus = self._screen.stage.focus.key
        node = field(
            SEARCH, self._query, search, Layer.DIALOG, focus=focus, placeholder="Type to search the cards"
        )
        yield replace(node, control=Control(editor=self._query, finish=self._finish_search))
        control = Control(self._screen.close_overlay, hotkeys=(pygame.K_F1,))
        yield button("book-close", "Close", close, Layer.DIALOG, control)

    def _footers(self, left: FRect, right: FRect) -> Iterator[Node]:
        book_state = self.book_state
        back = "All the cards" if book_state.in_gallery else "Back"
        page_number = f"{book_state.spread + 1} of {book_state.spreads}" if book_state.spreads > 1 else ""
        middles = {
            -1: left.move_to(w=button_width(back) if book_state.entry else 0, right=left.right),
            1: right.move_to(w=width_of(page_number, _PAGE_NUMBER) + 2),
        }
        if book_state.entry:
            control = Control(self._close_entry, hotkeys=(pygame.K_ESCAPE, *ENTER))
            yield button("book-back", back, middles[-1], Layer.DIALOG, control)
        if page_number:
            yield label("book-folio", page_number, _PAGE_NUMBER, middles[1], Layer.DIALOG)
        for step, foot in ((-1, left), (1, right)):
            if text := book_state.ahead(step):
                box = foot.move_to(
                    w=min(foot.w - middles[step].w - 8, round(width_of(text, _LINK)) + _CHEVRON + 8)
                )
                box.right = foot.right if step > 0 else box.right
                control = Control(partial(self._turn, step), hotkeys=(_TURNS[step],))
                yield Node(("turn", step), _Turn(box.size, text, step), centre_of(box), Layer.DIALOG, control)

    def _switch_game(self, game: str) -> None:
        """Switch to another game's book, staying in the rules or in the cards."""
        in_gallery, self.book_state = self.book_state.in_gallery, _book_state(game, None)
        self.book_state.query, self.book_state.in_gallery = self._query.text, in_gallery
        self._editing = None

    def _turn(self, step: int) -> None:
        """A focus that was on a card goes to the corner of the page, and not back to the top of the book."""
        self.book_state.turn(step)
        focus = self._screen.stage.focus
        if any(entry.node == focus.key for entry in self.book_state.catalogue.entries.values()):
            focus.key = "turn", step if self.book_state.ahead(step) else -step

    def _close_entry(self) -> None:
        if self.book_state.entry:
            self._screen.stage.focus.key = self.book_state.entry.node
        self.book_state.close_entry()

    def _finish_search(self, entered: bool) -> bool:
        """Enter opens the first find. Escape is left to close the book."""
        if entered and self.book_state.query.strip() and (found := self.book_state.found()):
            self.book_state.open_entry(found[0])
            self._screen.stage.focus.key = None
        return entered

    def _on_unused_input(self, event: Event) -> bool:
        """The wheel turns the page, and typing anywhere starts a search."""
        if event.type == pygame.MOUSEWHEEL:
            self.book_state.turn(-event.y)
            return True
        return start_search(event, self._screen.stage.focus, SEARCH, self._query)


def _book_state(game: str, content: Any) -> BookState:
    return BookState(game, standard_rules(game).content if content is None else content)
