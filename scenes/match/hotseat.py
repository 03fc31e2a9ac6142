"""Several humans at one screen: whose turn it is, whose secrets show, and the hand-over between them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from game.table import theme
from game.table.arrange import Column
from game.table.campfire import campfire
from game.table.input import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.landscape import MOONLIT
from game.table.paint.lettering import grown
from game.table.paint.tokens import Glow
from game.table.theme import Layer
from game.table.widgets.buttons import button
from game.table.widgets.panels import label, scrim
from scenes.match.board import Sitter

_CURTAIN = "#140e12"
_PORTRAIT, _FIRE = 132, 104
_AURA = (900, 560)


class HotSeat:
    def __init__(self, humans: Sequence[int]) -> None:
        self.near = 0
        """The human who has the screen, or had it last."""
        self.awaited: int | None = None
        """Who must confirm that the others have looked away."""
        self._humans: Sequence[int] = ()
        self._confirmed: int | None = None
        self._interrupted: int | None = None
        self.seat(humans)

    def seat(self, humans: Sequence[int], knows_a_secret: Callable[[int], bool] = lambda seat: False) -> None:
        """Take note of who the humans now are. One who is left alone is handed the screen first."""
        left = len(humans) == 1 and humans[0] in self._humans and self.viewer != humans[0]
        self.awaited = humans[0] if left and knows_a_secret(humans[0]) else None
        self._humans, self._confirmed = humans, None
        if humans and self.near not in humans:
            self.near = humans[0]

    @property
    def viewer(self) -> int | None:
        """Whose view is on the screen. With several humans it is an onlooker's until a hand-over."""
        return self._humans[0] if len(self._humans) == 1 and self.awaited is None else self._confirmed

    @property
    def handing_over(self) -> bool:
        return self.awaited is not None

    def pick(self, waiting: Sequence[int]) -> int:
        """Who goes next: the screen moves clockwise, but returns to one whose question was answered."""
        if len(waiting) == 1:
            if self._interrupted is None and waiting[0] != self.near:
                self._interrupted = self.near
            return waiting[0]
        first = self.near if self._interrupted is None else self._interrupted
        self._interrupted = None
        return min(waiting, key=lambda seat: (seat < first, seat))

    def turn_to(
        self, seat: int, view: Callable[[int | None], object], *, private: bool = True, always: bool = False
    ) -> bool:
        """Give `seat` the screen. Returns false while a hand-over is owed, because they know a secret.

        With `always`, a private decision takes one even if they know none yet.
        """
        self.near = seat
        if self.viewer != seat or not private:
            self._confirmed = None
            owed = private and self.viewer != seat and (always or view(seat) != view(None))
            self.awaited = seat if owed else None
        return self.awaited is None

    def confirm(self) -> None:
        self._confirmed, self.awaited = self.awaited, None

    def conceal(self, unless: Sequence[int]) -> bool:
        """Put away the secrets on show, unless their owner is one of these. Returns whether it did."""
        owner = self._confirmed
        if owner not in unless:
            self._confirmed = None
        return owner != self._confirmed


def curtain(sitter: Sitter, bounds: FRect, confirm: Callable[[], None]) -> Iterator[Node]:
    rows = Column(FRect(0, 0, grown(760), 340).move_to(center=bounds.center).move(0, -40), theme.GAP)
    yield scrim("curtain", bounds, None, _CURTAIN)
    aura = Glow(_AURA, theme.faded(sitter.colour, 0.5))
    yield Node("curtain-aura", aura, centre_of(bounds).moved(0, -_PORTRAIT), Layer.DIALOG)
    for node in campfire(
        "curtain-fire", (bounds.centerx, bounds.bottom - 34), _FIRE, MOONLIT.shade, lit=True
    ):
        yield replace(node, layer=Layer.DIALOG, enter=None, leave=None)
    portrait = sitter.portrait(_PORTRAIT)
    yield Node("curtain-portrait", portrait, centre_of(rows.take(_PORTRAIT)), Layer.DIALOG)
    yield label(
        "curtain-name",
        f"Pass the screen to {sitter.name}",
        theme.PROCLAMATION,
        rows.take(grown(54, 0.5)),
        Layer.DIALOG,
    )
    advice = "What comes next is secret. Everyone else, look away."
    yield label("curtain-advice", advice, theme.BODY.coloured(theme.MUTED), rows.take(40), Layer.DIALOG)
    box, control = rows.take(grown(50, 0.4)).inflate(-grown(500), 0), Control(confirm, hotkeys=ENTER)
    yield button("curtain-confirm", "Show me", box, Layer.DIALOG, control, primary=True)
