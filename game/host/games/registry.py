"""Each game's `HostedGame`, by its key."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.card_text import CardText
from game.core.seats import Seat
from game.host.games.out_alive.hosted import HostedOutAlive
from game.host.games.outlive.hosted import HostedOutlive
from game.host.games.ravine.hosted import HostedRavine
from game.host.games.survivor.hosted import HostedSurvivor
from game.host.hosted_game import HostedGame

_GAMES: dict[str, type[HostedGame[Any]]] = {
    "ravine": HostedRavine,
    "outlive": HostedOutlive,
    "survivor": HostedSurvivor,
    "out-alive": HostedOutAlive,
}


def hosted_game(key: str, content: Any, seats: Sequence[Seat] = ()) -> HostedGame[Any]:
    return _GAMES[key](content, seats)


def printed_cards(key: str, content: Any) -> Mapping[str, CardText]:
    return hosted_game(key, content).cards()
