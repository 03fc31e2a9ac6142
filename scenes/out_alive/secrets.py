"""What a replay of Out Alive can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.core.seats import mention
from game.rules.out_alive.state import State
from game.rules.out_alive.view import View
from game.table import theme
from scenes.match.board import Sight
from scenes.out_alive.layout import Layout
from scenes.replay.secrets import Secrets, Shelf

_TOP, _HEIGHT = 50, 150


def _shelves(state: State) -> Iterator[Shelf]:
    for seat, hand in enumerate(state.hands):
        yield Shelf(mention(seat), hand=hand)
    yield Shelf("Deck", state.deck)


def _sky(sight: Sight[View]) -> FRect:
    log = Layout(sight.bounds, len(sight.seats), sight.near).log
    return FRect(theme.GAP, _TOP, log.left - 2 * theme.GAP, _HEIGHT)


SECRETS = Secrets(_shelves, _sky)
