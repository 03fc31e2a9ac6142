"""The list of saved games: those in progress, and the finished ones to watch again."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import islice
from pathlib import Path

import pygame
from pygame import FRect

from game.core.errors import BadInputError
from game.core.seats import Seat
from game.core.words import count, listed
from game.storage.disk import in_plain_words
from game.storage.saves import library
from game.storage.saves.library import Saved
from game.storage.saves.save_file import GAME_NAME_LIMIT
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.text import width_of
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, remove_button
from game.table.widgets.field import dialog_field
from game.table.widgets.panels import Dialog, Panel, label, paragraph, scrim
from scenes.app import App
from scenes.games.registry import GAME_UIS
from scenes.match.screen import open_match
from scenes.match.thumbnail import Thumbnail, read_thumbnail
from scenes.menus.decoration import EmptySlot, nothing_yet
from scenes.menus.page import Page
from scenes.menus.save_summary import Summary, summary_of

_LAYER = Layer.DIALOG
_ACROSS, _DOWN = 4, 2
_A_PAGE = _ACROSS * _DOWN
_TAB_WIDTH, _INSET, _LINE, _DELETE_SIZE = 190, 7, 24, 28
_NAME_BUTTON_WIDTH = 72
_COVER = card_size(76)
_QUESTION = (460, 110)
_TABS = {
    False: ("In progress", "No game is in progress.\nEvery game that you start is saved here by itself."),
    True: ("Finished", "Finish a game, and you can watch it again from here."),
}


def open_saved(app: App, path: Path) -> None:
    try:
        match, notice = library.resume(path)
    except BadInputError as error:
        app.notices.append(f"That game cannot be opened: {error}")
        return
    app.notices += filter(None, [notice])
    open_match(app, match, path)


class SavedGames(Page):
    title = "Saved games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._deleting: Saved | None = None
        self._naming: tuple[Saved, TextBox] | None = None
        self._show(finished=False)

    def body(self, box: FRect, footer: FRect) -> Iterator[Node]:
        rows = Column(box, theme.GAP)
        tabs = columns(rows.take(BUTTON_HEIGHT), len(_TABS), theme.GAP, _TAB_WIDTH)
        for (finished, (name, _)), tab in zip(_TABS.items(), tabs, strict=True):
            control = Control(partial(self._show, finished=finished))
            yield button(("tab", name), name, tab, _LAYER, control, primary=finished == self._finished)
        height = (box.h - BUTTON_HEIGHT) / _DOWN - theme.GAP
        places = (place for _ in range(_DOWN) for place in columns(rows.take(height), _ACROSS, theme.GAP))
        for index, ((saved, summary, jpeg), place) in enumerate(zip(self._shown, places, strict=False)):
            yield from self._tile(index, saved, summary, jpeg, place)
        if self._shown:
            for index, place in enumerate(places):
                yield Node(("vacancy", index), EmptySlot(place.size), centre_of(place), _LAYER)
        else:
            yield from nothing_yet("no-saves", _TABS[self._finished][1], box)
        if self._page or self._more:
            yield from self._pages(footer)
        if self._deleting:
            yield from self._confirmation(self._deleting)
        if self._naming:
            yield from self._name_dialog(*self._naming)

    def _show(self, *, finished: bool, page: int = 0) -> None:
        wanted = (saved for saved in library.saved_games() if saved.finished == finished)
        found = list(islice(wanted, page * _A_PAGE, (page + 1) * _A_PAGE + 1))
        self._finished, self._page, self._more = finished, page, len(found) > _A_PAGE
        self._shown = [(saved, summary_of(saved), read_thumbnail(saved.path)) for saved in found[:_A_PAGE]]
        if page and not found:
            self._show(finished=finished, page=page - 1)

    def _tile(self, index: int, saved: Saved, summary: Summary, jpeg: bytes, box: FRect) -> Iterator[Node]:
        inside = box.inflate(-2 * _INSET, -2 * _INSET)
        lines = Column(inside, 0)
        picture, _, heading, names, standing, detail = map(
            lines.take, (inside.h - 4 * _LINE - 3, 3, _LINE, _LINE, _LINE, _LINE)
        )
        players = listed(seat.name for seat in saved.seats)
        action = f"{'Watch again' if saved.finished else 'Continue'}, with {players}"
        tip = "\n".join(filter(None, (saved.name, action, summary.named_scores)))
        control = Control(partial(open_saved, self.app, saved.path), tip=saved.problem or tip)
        yield Node(("save", index), Panel(box.size, theme.WELL), centre_of(box), _LAYER, control)
        if saved.problem:
            title, players, progress = "Cannot be opened", saved.path.name, ""
        else:
            cover = GAME_UIS[saved.game].cover
            title, progress = saved.name or cover.title, count(saved.decisions, "decision")
            game = f"{cover.title}: " if saved.name else ""
            players = game + (
                players if width_of(game + players, theme.SMALL) <= names.w else _in_brief(saved.seats)
            )
            shown = Thumbnail(picture.size, jpeg) if jpeg else CardFace(_COVER, cover)
            yield Node(("save-picture", index), shown, centre_of(picture), _LAYER)
            control = Control(partial(self._ask_name, saved), tip="Give this game a name")
            corner = FRect(0, 0, _NAME_BUTTON_WIDTH, _DELETE_SIZE).move_to(
                topright=picture.move(-4, 4).topright
            )
            yield button(("rename", index), "Name", corner, _LAYER, control)
        detail = detail.move_to(w=detail.w - _DELETE_SIZE - 4)
        when = ", ".join(filter(None, (_when(saved.played), progress)))
        score = ". ".join(filter(None, (summary.level, summary.score)))
        yield label(("save-game", index), title, theme.HEADING, heading, _LAYER, "left")
        yield label(("save-seats", index), players, theme.SMALL, names, _LAYER, "left")
        yield label(("save-score", index), score, theme.SMALL, standing, _LAYER, "left")
        yield label(("save-when", index), when, theme.NOTE, detail, _LAYER, "left")
        control = Control(partial(setattr, self, "_deleting", saved), tip="Delete this game")
        corner = FRect(0, 0, _DELETE_SIZE, _DELETE_SIZE).move_to(bottomright=inside.bottomright)
        yield remove_button(("delete", index), corner, _LAYER, control)

    def _pages(self, footer: FRect) -> Iterator[Node]:
        _, newer, number, older = split(footer, 0, 120, 90, 120, gap=theme.GAP)
        yield label("page-number", f"Page {self._page + 1}", theme.BODY, number, _LAYER)
        for text, box, step, refusal, hotkey in (
            ("Newer", newer, -1, "" if self._page else "These are the newest.", pygame.K_PAGEUP),
            ("Older", older, 1, "" if self._more else "These are the oldest.", pygame.K_PAGEDOWN),
        ):
            turn = partial(self._show, finished=self._finished, page=self._page + step)
            yield button(text.lower(), text, box, _LAYER, Control(turn, refusal, hotkeys=(hotkey,)))

    def _confirmation(self, saved: Saved) -> Iterator[Node]:
        keep = partial(setattr, self, "_deleting", None)
        dialog = Dialog("deleting", "Delete this game?", _QUESTION, self.stage.bounds.center)
        rows = Column(dialog.body, theme.GAP)
        words = "It cannot be brought back. Your records stay as they are."
        yield scrim("deleting", self.stage.bounds, keep)
        yield from dialog.nodes()
        yield paragraph(
            "deleting-text", words, theme.BODY, rows.take(dialog.body.h - BUTTON_HEIGHT - theme.GAP), _LAYER
        )
        left, right = columns(rows.take(BUTTON_HEIGHT), 2, theme.GAP)
        yield button("keep", "Keep it", left, _LAYER, Control(keep), primary=True)
        yield button("delete", "Delete", right, _LAYER, Control(partial(self._delete, saved)))

    def _ask_name(self, saved: Saved) -> None:
        self._naming = saved, TextBox(saved.name, GAME_NAME_LIMIT)
        self._naming[1].select_all()
        self.stage.focus.key = "game-name"

    def _name_dialog(self, saved: Saved, name: TextBox) -> Iterator[Node]:
        def cancel() -> None:
            self._naming = None

        def accept() -> None:
            self._naming = None
            self._rename(saved, name.text.strip())

        dialog = Dialog("naming", "Name this game", _QUESTION, self.stage.bounds.center)
        rows = Column(dialog.body, theme.GAP)
        yield scrim("naming", self.stage.bounds, cancel)
        yield from dialog.nodes()
        box = rows.take(BUTTON_HEIGHT)
        yield dialog_field("game-name", name, box, self.stage.focus.key, placeholder="No name")
        left, right = columns(box.move_to(bottom=dialog.body.bottom), 2, theme.GAP)
        yield button("naming-cancel", "Cancel", left, _LAYER, Control(cancel))
        yield button("naming-ok", "OK", right, _LAYER, Control(accept, hotkeys=ENTER), primary=True)

    def _rename(self, saved: Saved, name: str) -> None:
        try:
            library.rename(saved.path, name)
        except (BadInputError, OSError) as error:
            self.app.notices.append(f"The game could not be named: {in_plain_words(error)}.")
        self._show(finished=self._finished, page=self._page)

    def _delete(self, saved: Saved) -> None:
        self._deleting = None
        try:
            library.delete(saved.path)
        except OSError as error:
            self.app.notices.append(f"The game could not be deleted: {in_plain_words(error)}.")
        self._show(finished=self._finished, page=self._page)


def _in_brief(seats: Sequence[Seat]) -> str:
    first = next((seat for seat in seats if seat.is_human), seats[0])
    return f"{first.name} +{len(seats) - 1}" if len(seats) > 1 else first.name


def _when(played: datetime) -> str:
    recent = {0: "Today", 1: "Yesterday"}.get((date.today() - played.date()).days)
    return f"{recent} {played:%H:%M}" if recent else f"{played.day} {played:%b %Y}"
