"""A state as saves store it. These names, and those of the tasks, are part of the save format."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.rules.ravine.actions import Say
from game.rules.ravine.content import Content
from game.rules.ravine.day import Dawn, Foraging, LastHeart, Mishap
from game.rules.ravine.events import Phase
from game.rules.ravine.madness.fits import PickRival, PickVictim
from game.rules.ravine.madness.health_check import FitPasses, HealthCheck
from game.rules.ravine.night.defence import Attack, Defend, ShareCover
from game.rules.ravine.night.nightfall import Bribe, LoseCard, Nightfall, NightStrikes
from game.rules.ravine.night.shelter import Dusk, TakePlace
from game.rules.ravine.prepare.crafting import Pledge, Revive
from game.rules.ravine.prepare.meals import Leftovers
from game.rules.ravine.prepare.phase import BackAtCamp, Prepare
from game.rules.ravine.prepare.trading import Request
from game.rules.ravine.rounds import Round
from game.rules.ravine.setup import OpeningThrow
from game.rules.ravine.state import Affliction, Call, Options, Player, Rebuff, State
from game.rules.ravine.talk import Reply

Cards = tuple[str, ...]
Hearts = Annotated[int, Meta(ge=0, le=6)]
Natural = Annotated[int, Meta(ge=0)]

AnyTask = (
    (OpeningThrow | Round)
    | (Nightfall | Defend | ShareCover | Bribe | LoseCard | NightStrikes)
    | (HealthCheck | PickVictim | PickRival | Attack | FitPasses)
    | (Dawn | Foraging | Mishap | LastHeart)
    | (BackAtCamp | Prepare | Leftovers | Request | Pledge | Revive)
    | (Dusk | TakePlace | Reply)
)


class SavedPlayer(Struct, frozen=True):
    hearts: Hearts
    hand: Cards
    afflictions: tuple[Affliction, ...]
    alive: bool
    thrown: bool
    foraging: Hearts | None
    ready: bool
    offers: Natural
    sheltered: bool
    protected: bool
    foresight: Natural
    said: tuple[Say, ...] = ()
    deferring: bool = False


class Position(Struct, frozen=True):
    phase: Phase
    lead: Natural
    pending: tuple[AnyTask, ...]
    players: tuple[SavedPlayer, ...]
    fire: bool
    fire_banned: bool
    embers: bool
    cave: bool
    driven_off: bool
    rebuffs: tuple[Rebuff, ...]
    nights: Cards
    pile: Cards
    stock: Cards
    shelters: Cards
    forage_deck: Cards
    forage_discards: Cards
    madness_deck: Cards
    madness_discards: Cards
    night_deck: Cards
    spent_wreckage: Cards
    box: Cards
    chance: Chance
    calls: tuple[Call, ...] = ()
    foretold: Natural = 0
    crafted: Cards = ()
    cards_found: Natural = 0
    weapons_used: Natural = 0
    madness_drawn: Natural = 0


def position_of(state: State) -> Position:
    return msgspec.convert(state.copy(), Position, from_attributes=True)


def state_at(position: Position, content: Content, options: Options) -> State:
    fields = asdict(position)
    fields["players"] = [Player(**asdict(player)) for player in position.players]
    fields["chance"] = Chance(position.chance.cursor)
    return State(content=content, options=options, **fields)
