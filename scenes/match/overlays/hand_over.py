"""The screen that hides the table while it passes to one human, or back to all of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.host.log import LogLine
from game.table import theme
from game.table.arrange import Column
from game.table.campfire import campfire
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.landscape import MOONLIT
from game.table.paint.lettering import grown
from game.table.paint.text import line_height
from game.table.paint.tokens import Glow
from game.table.theme import Colour, Layer, Style
from game.table.widgets.buttons import button
from game.table.widgets.panels import heading, label, scrim
from scenes.match.board import PlayerLook

CONFIRM = "hand-over-confirm"
_BACKGROUND = "#140e12"
_PORTRAIT, _FIRE = 132, 104
_AURA = (900, 560)
_RECAP = Style("text", 17)
_RECAP_BELOW_MIDDLE, _RECAP_GUTTER = 150, 300


class _Words(NamedTuple):
    headline: str
    advice: str
    button: str


def hand_over(
    human: PlayerLook, missed: Iterable[LogLine], bounds: FRect, confirm: Callable[[], None]
) -> Iterator[Node]:
    """`missed` is the public log since that human's last decision, the newest line first."""
    advice = "What comes next is secret. Everyone else, look away."
    words = _Words(f"Pass the screen to {human.name}", advice, "Show me")
    yield from _cover_screen([human], human.colour, words, bounds, confirm)
    yield from _recap([line.text for line in missed if not line.heading], bounds)


def _recap(newest_first: Sequence[str], bounds: FRect) -> Iterator[Node]:
    """In columns on both sides of the fire, the oldest line first. The log has any that do not fit."""
    step = line_height(_RECAP)
    area = FRect(0, 0, bounds.w - 4 * theme.GAP, bounds.h / 2 - _RECAP_BELOW_MIDDLE - theme.GAP)
    area.midbottom = bounds.centerx, bounds.bottom - theme.GAP
    width, rows = (area.w - _RECAP_GUTTER) / 2, int(area.h / step) - 1
    lines = [*reversed(newest_first[: 2 * rows])]
    if len(newest_first) > len(lines):
        lines[0] = f"{len(newest_first) - len(lines) + 1} earlier lines are in the log."
    if lines:
        yield heading(
            "hand-over-since", "Since your last turn", FRect(area.topleft, (width, step)), Layer.DIALOG
        )
    for index, text in enumerate(lines):
        column, row = divmod(index, rows)
        box = FRect(area.x + column * (width + _RECAP_GUTTER), area.y + (row + 1) * step, width, step)
        yield label(("hand-over-recap", index), text, _RECAP, box, Layer.DIALOG, "left")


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
