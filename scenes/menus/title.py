"""The title screen."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from game.core.errors import BadInputError
from game.core.words import listed
from game.storage.autosave import Resumable, latest_unfinished, resume
from game.table import theme
from game.table.arrange import columns, fan
from game.table.input import ENTER
from game.table.nodes import Control, Node
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer, Style
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import label
from scenes.app import TITLE, App, Screen
from scenes.games import LISTINGS
from scenes.match.screen import open_match
from scenes.menus.backdrop import backdrop
from scenes.menus.credits import Credits
from scenes.menus.preferences import Preferences
from scenes.menus.setup import SetUp
from scenes.reference.book import Book

_LOGO = Style("title", 84, shadow=True)
_TAGLINE = Style("italic", 23, theme.CREAM, shadow=True)
_COVER = card_size(232)
_KEY_WIDTH = 120


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        saved = latest_unfinished()
        self._saved = saved if saved and saved.game in LISTINGS else None

    def contents(self, bounds: FRect) -> Iterator[Node]:
        top = bounds.centery - 360
        yield from backdrop(bounds, lively=True)
        yield label(
            "logo", TITLE, _LOGO, FRect(0, 22 + top, 700, 100).move_to(centerx=bounds.centerx), Layer.CONTROLS
        )
        tagline = FRect(0, 116 + top, 700, 30).move_to(centerx=bounds.centerx)
        yield label(
            "tagline", "Pick a game, pull up a log, and last the night.", _TAGLINE, tagline, Layer.CONTROLS
        )
        shelf = FRect(0, 172 + top, bounds.w, _COVER[1])
        for (game, listing), pose in zip(
            LISTINGS.items(), fan(shelf, len(LISTINGS), _COVER[0], 26), strict=True
        ):
            control = Control(partial(self.app.window.go, partial(SetUp, self.app, game)), lift=12)
            face = CardFace(_COVER, listing.cover)
            yield Node(("game", game), face, pose, Layer.PIECES, control, travel=0.2)
        if saved := self._saved:
            box = FRect(0, shelf.bottom + 22, 300, 48).move_to(centerx=bounds.centerx)
            players = listed(seat.name for seat in saved.seats)
            control = Control(partial(self._continue, saved), tip=f"With {players}", hotkeys=ENTER)
            text = f"Continue {LISTINGS[saved.game].cover.title}"
            yield button("continue", text, box, Layer.CONTROLS, control, primary=True)
        yield from self._keys(bounds.inflate(-40, -40))

    def _keys(self, corners: FRect) -> Iterator[Node]:
        """Half along the bottom from the left, and the rest from the right, with the fire between."""
        go = self.app.window.go
        left = {
            "Rules": Control(lambda: self.open_overlay(Book(self)), hotkeys=(pygame.K_F1,)),
        }
        right = {
            "Settings": Control(lambda: self.open_overlay(Preferences(self))),
            "Credits": Control(partial(go, partial(Credits, self.app))),
            "Quit": Control(self.app.window.quit),
        }
        for keys, corner in ((left, "bottomleft"), (right, "bottomright")):
            row = FRect(0, 0, len(keys) * (_KEY_WIDTH + theme.GAP) - theme.GAP, BUTTON_HEIGHT)
            boxes = columns(row.move_to(**{corner: getattr(corners, corner)}), len(keys), theme.GAP)
            for (text, control), box in zip(keys.items(), boxes, strict=True):
                yield button(text.lower(), text, box, Layer.CONTROLS, control)

    def _continue(self, saved: Resumable) -> None:
        try:
            match, notice = resume(saved.path)
        except BadInputError as error:
            self.app.notices.append(f"That game cannot be continued: {error}")
            return
        self.app.notices += filter(None, [notice])
        open_match(self.app, match, saved.path)
