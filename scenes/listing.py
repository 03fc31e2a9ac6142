"""What a game's scene package tells the menus about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.table.paint.cards import CardText
from game.table.stage import Stage
from scenes.match.board import Board


@dataclass(frozen=True)
class Switch:
    """An option that is on or off. `name` is its field in the game's options."""

    name: str
    label: str
    tip: str


@dataclass(frozen=True)
class Dial:
    """An option with a row of values, of which some have names and a button of their own."""

    name: str
    label: str
    values: Sequence[Any]
    show: Callable[[Any], str]
    presets: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Listing:
    cover: CardText
    options: Sequence[Switch | Dial]
    board: Callable[[Any, Stage], Board[Any]]
    """Makes the board from the game's content."""
    cards: Callable[[Any], Mapping[str, CardText]]
    """Every card of that content as it is printed."""
