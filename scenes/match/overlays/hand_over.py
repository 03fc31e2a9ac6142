"""The screen that hides the table while it passes to one human, or back to all of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.table import theme
from game.table.arrange import Column
from game.table.campfire import campfire
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.landscape import MOONLIT
from game.table.paint.lettering import grown
from game.table.paint.tokens import Glow
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import button
from game.table.widgets.panels import label, scrim
from scenes.match.board import PlayerLook

CONFIRM = "hand-over-confirm"
_BACKGROUND = "#140e12"
_PORTRAIT, _FIRE = 132, 104
_AURA = (900, 560)


class _Words(NamedTuple):
    headline: str
    advice: str
    button: str


def hand_over(human: PlayerLook, bounds: FRect, confirm: Callable[[], None]) -> Iterator[Node]:
    advice = "What comes next is secret. Everyone else, look away."
    words = _Words(f"Pass the screen to {human.name}", advice, "Show me")
    return _cover_screen([human], human.colour, words, bounds, confirm)


def call_back(humans: Sequence[PlayerLook], bounds: FRect, confirm: Callable[[], None]) -> Iterator[Node]:
    words = _Words(
        "Everyone, look", "The secrets are put away. What comes next is for all.", "We are looking"
    )
    return _cover_screen(humans, theme.GOLD, words, bounds, confirm)


def _cover_screen(
    humans: Sequence[PlayerLook], colour: Colour, words: _Words, bounds: FRect, confirm: Callable[[], None]
) -> Iterator[Node]:
    rows = Column(FRect(0, 0, grown(760), 340).move_to(center=bounds.center).move(0, -40), theme.GAP)
    yield scrim("hand-over", bounds, None, _BACKGROUND)
    aura = Glow(_AURA, theme.faded(colour, 0.5))
    yield Node("hand-over-aura", aura, centre_of(bounds).moved(0, -_PORTRAIT), Layer.DIALOG)
    for node in campfire(
        "hand-over-fire", (bounds.centerx, bounds.bottom - 34), _FIRE, MOONLIT.shade, lit=True
    ):
        yield replace(node, layer=Layer.DIALOG, enter=None, leave=None)
    middle = centre_of(rows.take(_PORTRAIT))
    for place, human in enumerate(humans):
        pose = middle.moved((place - (len(humans) - 1) / 2) * (_PORTRAIT + theme.GAP), 0)
        yield Node(("hand-over-portrait", place, len(humans)), human.portrait(_PORTRAIT), pose, Layer.DIALOG)
    yield label("hand-over-name", words.headline, theme.PROCLAMATION, rows.take(grown(54, 0.5)), Layer.DIALOG)
    yield label(
        "hand-over-advice", words.advice, theme.BODY.coloured(theme.MUTED), rows.take(40), Layer.DIALOG
    )
    box, control = rows.take(grown(50, 0.4)).inflate(-grown(500), 0), Control(confirm, hotkeys=ENTER)
    yield button(CONFIRM, words.button, box, Layer.DIALOG, control, primary=True)
