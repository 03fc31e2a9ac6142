"""Choosing packs, open over the set-up screen."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.card_text import CardText
from game.core.words import count
from game.host.games.registry import printed_cards
from game.packs import folders
from game.packs.problems import PackError
from game.rules import standard_rules
from game.storage.disk import in_plain_words
from game.table import theme
from game.table.arrange import Column, columns, row, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height, switch
from game.table.widgets.panels import Dialog, heading, label, scrim
from scenes.app import Screen
from scenes.menus.decoration import woods
from scenes.menus.pack_choice import PackChoice
from scenes.menus.pack_report import Pager, Passage, problems_told, report

_BODY = (1120, 580)
_LIST_WIDTH, _GUTTER, _BUTTON_WIDTH = 360, 36, 190
_HEADING, _ROW, _A_PAGE = 34, 40, 10
_CARD, _ENLARGED, _MOST_CARDS = card_size(72), card_size(250), 16
_LAYER = Layer.DIALOG
_WELCOME = (
    "A pack is a text file that changes this game's cards and numbers: house rules, new cards, or the true "
    "values from your own box.",
    "To use one, tick it here or drop its file on the window. Several apply in the order that you tick them.",
    "To make one, press Edit cards. Or press Export and open the file in any text editor: it explains "
    "itself, and is checked here each time that you save it.",
)


class PackPicker:
    def __init__(self, screen: Screen, choice: PackChoice) -> None:
        self._screen = screen
        self._choice = choice
        self._list, self._report = Pager("packs-page"), Pager("report-page")

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        dialog, close = Dialog("packs-dialog", "Packs", _BODY, bounds.center), self._screen.close_overlay
        rows = Column(dialog.body, theme.GAP)
        heights = (_HEADING, dialog.body.h - _HEADING - button_height() - 2 * theme.GAP, button_height())
        headings, (names, details), (left, right) = (
            split(rows.take(height), _LIST_WIDTH, 0, gap=_GUTTER) for height in heights
        )
        yield scrim("packs", bounds, close)
        yield from dialog.nodes()
        yield from woods(dialog.box)
        yield heading("packs-list", "To choose from", headings[0], _LAYER)
        yield from self._names(names)
        yield heading(
            "packs-report", "The check" if self._choice.chosen else "About packs", headings[1], _LAYER
        )
        edit, pager, done = split(right, _BUTTON_WIDTH, 0, _BUTTON_WIDTH)
        if cards := self._new_cards():
            details.h -= _CARD[1] + theme.GAP
            yield from _card_row(cards, details.move_to(y=details.bottom + theme.GAP / 2, h=_CARD[1]))
        yield from report([*self._passages()], details, self._report, pager)
        control = Control(self._open_folder, tip=str(folders.folder()))
        write, folder = columns(left, 2, theme.GAP)
        yield button("packs-folder", "Open folder", folder, _LAYER, control)
        tip = "Write every card and number to a text file that you can change."
        yield button("export", "Export", write, _LAYER, Control(self._export, tip=tip))
        tip = "Change, add and remove cards here in the window."
        yield button("packs-edit", "Edit cards", edit, _LAYER, Control(self._edit, tip=tip))
        yield button("packs-done", "Done", done, _LAYER, Control(close, hotkeys=ENTER), primary=True)

    def _names(self, box: FRect) -> Iterator[Node]:
        choice, offered, rows = self._choice, self._choice.offered, Column(box, 0)
        pager = [*self._list.nodes(-(-len(offered) // _A_PAGE), box.move_to(h=_ROW, bottom=box.bottom))]
        for path in offered[self._list.page * _A_PAGE :][:_A_PAGE]:
            on = path in choice.chosen
            order = f"{choice.chosen.index(path) + 1}. " if on and len(choice.chosen) > 1 else ""
            control = Control(partial(self._toggle, path), tip=f"{path.name}\n{choice.about(path)}".strip())
            yield switch(("pack", path), order + choice.name(path), rows.take(_ROW), _LAYER, control, on=on)
        if not offered:
            yield label("no-packs", "None yet.", theme.NOTE, rows.take(_ROW), _LAYER, "left")
        yield from pager

    def _toggle(self, path: Path) -> None:
        self._choice.toggle(path)
        self._report.page = 0

    def _passages(self) -> Iterator[Passage]:
        choice, result = self._choice, self._choice.result
        if not choice.chosen:
            yield from ((text, theme.BODY) for text in _WELCOME)
        elif isinstance(result, PackError):
            yield from problems_told(result)
        else:
            yield from ((pack.about, theme.BODY) for pack in choice.packs if pack.about)
            yield f"Fine, with {count(len(result.changes), 'change')}.", theme.STRONG.coloured(theme.GOOD)
            yield from ((note, theme.BODY.coloured(theme.GOLD)) for note in result.notes)
            yield from ((change, theme.NOTE) for change in result.changes)

    def _new_cards(self) -> list[CardText]:
        """Those that now read differently."""
        if isinstance(result := self._choice.result, PackError):
            return []
        printed = partial(printed_cards, self._choice.game)
        usual = printed(standard_rules(self._choice.game).content)
        return [card for key, card in printed(result.rules.content).items() if card != usual.get(key)]

    def _edit(self) -> None:
        """A ticked pack that has a problem opens in place of the player's own."""
        from scenes.editor.overview import open_overview  # Late: a launch needs no editor.

        result = self._choice.result
        faulty = result.problems[0].path if isinstance(result, PackError) else None
        open_overview(self._screen, self._choice.game, faulty)

    def _export(self) -> None:
        rules, notices = standard_rules(self._choice.game), self._screen.app.notices
        try:
            path = folders.export_to_folder(rules)
        except OSError as error:
            notices.append(f"The pack could not be written: {in_plain_words(error)}.")
        else:
            self._choice.refresh()
            notices.append(
                f"Every card and number of {rules.title} is now in {path.name}. "
                "Press Open folder to find it, change it in any text editor, and tick it."
            )

    def _open_folder(self) -> None:
        folder = folders.folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if sys.platform == "win32":
                os.startfile(folder)
            else:
                subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder.resolve()])
        except OSError:
            self._screen.app.notices.append(f"The folder could not be opened from here. It is {folder}")


def _card_row(cards: list[CardText], box: FRect) -> Iterator[Node]:
    shown = cards[:_MOST_CARDS]
    for number, (card, pose) in enumerate(
        zip(shown, row(box, len(shown), _CARD[0], 6, align=0), strict=True)
    ):
        control = Control(zoom=CardFace(_ENLARGED, card), lift=6)
        yield Node(("pack-card", number), CardFace(_CARD, card), pose, _LAYER, control)
