"""A state as saves store it. These names, and those of the tasks and of `Camp`, are the save format."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.rules.out_alive.content import Cards, Content, Need
from game.rules.out_alive.drawing import Drawing
from game.rules.out_alive.rounds import LAST_ROUND, NextTurn
from game.rules.out_alive.state import Camp, Options, State
from game.rules.out_alive.turns import Acting, Opening, Shedding

SeatNumber = Annotated[int, Meta(ge=0)]
RoundNumber = Annotated[int, Meta(ge=1, le=LAST_ROUND)]


class Position(Struct, frozen=True):
    round: RoundNumber
    last_drawn: RoundNumber
    first: SeatNumber
    turn: SeatNumber
    lifted: tuple[Need, ...]
    has_injured: bool
    over: bool
    pending: tuple[Opening | Drawing | Acting | Shedding | NextTurn, ...]
    camps: tuple[Camp, ...]
    hands: tuple[Cards, ...]
    deck: Cards
    discards: Cards
    reshuffled: Cards
    chance: Chance

    def __post_init__(self) -> None:
        if len(self.hands) != len(self.camps) or max(self.first, self.turn) >= len(self.camps):
            raise ValueError("the hands, the camps and the turn are not those of one table")


def position_of(state: State) -> Position:
    return msgspec.convert(state.copy(), Position, from_attributes=True)


def state_at(position: Position, content: Content, options: Options) -> State:
    fields = asdict(position)
    fields.update(hands=list(position.hands), chance=Chance(position.chance.cursor))
    return State(content=content, options=options, **fields)
