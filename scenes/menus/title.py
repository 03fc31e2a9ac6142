"""The title screen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.errors import BadInputError
from game.core.words import listed
from game.storage.autosave import Resumable, latest_unfinished, resume
from game.table import theme
from game.table.arrange import fan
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
from scenes.menus.setup import SetUp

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
        corners, key = bounds.inflate(-40, -40), FRect(0, 0, _KEY_WIDTH, BUTTON_HEIGHT)
        show_credits = Control(partial(self.app.window.go, partial(Credits, self.app)))
        yield button(
            "credits", "Credits", key.move_to(bottomleft=corners.bottomleft), Layer.CONTROLS, show_credits
        )
        leave = Control(self.app.window.quit)
        yield button("quit", "Quit", key.move_to(bottomright=corners.bottomright), Layer.CONTROLS, leave)

    def _continue(self, saved: Resumable) -> None:
        try:
            match, notice = resume(saved.path)
        except BadInputError as error:
            self.app.notices.append(f"That game cannot be continued: {error}")
            return
        self.app.notices += filter(None, [notice])
        open_match(self.app, match, saved.path)
