"""What a replay of Ravine can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.ravine.state import State
from game.table import theme
from scenes.replay.secrets import SecretRow, Secrets

_ROOM = FRect(theme.GAP, 50, 400, 150)


def _secret_rows(state: State) -> Iterator[SecretRow]:
    yield SecretRow("Nights to come", state.night_deck)
    yield SecretRow("Forage deck", state.forage_deck)
    yield SecretRow("Madness deck", state.madness_deck)


SECRETS = Secrets(_secret_rows, lambda context: _ROOM)
