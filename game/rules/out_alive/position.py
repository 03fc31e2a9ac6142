"""A state as saves store it. These names, and those of the tasks and of its parts, are the save format."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.rules.out_alive.content import Cards, Content
from game.rules.out_alive.discarding import BreakingSet, Shedding
from game.rules.out_alive.drawing import Drawing
from game.rules.out_alive.rounds import LAST_ROUND, NextTurn
from game.rules.out_alive.setup import Intermission
from game.rules.out_alive.state import Camp, GameResult, Options, State
from game.rules.out_alive.turns import Acting, Opening

SeatNumber = Annotated[int, Meta(ge=0)]
RoundNumber = Annotated[int, Meta(ge=1, le=LAST_ROUND)]


class Position(Struct, frozen=True):
    round: RoundNumber
    last_drawn: RoundNumber
    first: SeatNumber
    turn: SeatNumber
    has_injured: bool
    over: bool
    pending: tuple[Opening | Drawing | Acting | BreakingSet | Shedding | NextTurn | Intermission, ...]
    camps: tuple[Camp, ...]
    hands: tuple[Cards, ...]
    deck: Cards
    discards: Cards
    reshuffled: Cards
    chance: Chance
    earlier: tuple[GameResult, ...] = ()
    between_games: bool = False

    def __post_init__(self) -> None:
        if len(self.hands) != len(self.camps) or max(self.first, self.turn) >= len(self.camps):
            raise ValueError("the hands, the camps and the turn are not those of one table")
        if any(len(game.sets) != len(self.camps) for game in self.earlier):
            raise ValueError("an earlier game had another number of seats")


def position_of(state: State) -> Position:
    return msgspec.convert(state.copy(), Position, from_attributes=True)


def state_at(position: Position, content: Content, options: Options) -> State:
    fields = asdict(position)
    fields.update(hands=list(position.hands), chance=Chance(position.chance.cursor))
    return State(content=content, options=options, **fields)
