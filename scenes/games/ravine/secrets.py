"""What a replay of Ravine can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.ravine.state import State
from game.table import theme
from scenes.replay.secrets import Secrets, Shelf

_ROOM = FRect(theme.GAP, 50, 400, 150)


def _shelves(state: State) -> Iterator[Shelf]:
    yield Shelf("Nights to come", state.night_deck)
    yield Shelf("Forage deck", state.forage_deck)
    yield Shelf("Madness deck", state.madness_deck)


SECRETS = Secrets(_shelves, lambda context: _ROOM)
