"""What a replay of Out Alive can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.core.seats import mention
from game.rules.out_alive.state import State
from game.rules.out_alive.view import View
from game.table import theme
from scenes.games.out_alive.layout import Layout
from scenes.match.board import BoardContext
from scenes.replay.secrets import SecretRow, Secrets

_TOP, _HEIGHT = 50, 150


def _secret_rows(state: State) -> Iterator[SecretRow]:
    for seat, hand in enumerate(state.hands):
        yield SecretRow(mention(seat), hand=hand)
    yield SecretRow("Deck", state.deck)


def _sky(context: BoardContext[View]) -> FRect:
    log = Layout(context.bounds, len(context.seats), context.near).log
    return FRect(theme.GAP, _TOP, log.left - 2 * theme.GAP, _HEIGHT)


SECRETS = Secrets(_secret_rows, _sky)
