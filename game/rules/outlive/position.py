"""A state as saves store it. These names, and those of the tasks, are part of the save format."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.rules.outlive import starting_tribes
from game.rules.outlive.challenges.in_force import played_content
from game.rules.outlive.components.resources import Resource
from game.rules.outlive.components.shelter import Casualty, Newcomer
from game.rules.outlive.components.tribe import Hero, Room, Tribe
from game.rules.outlive.content import Content
from game.rules.outlive.day import city, pressure, turns
from game.rules.outlive.day.dawn import Dawn
from game.rules.outlive.day.gathering import Dose
from game.rules.outlive.day.hunting import Chase
from game.rules.outlive.events import Phase, Step
from game.rules.outlive.horde.facts import Motive, Obstacle
from game.rules.outlive.horde.turn import HordeTurn, HordeTurnEnds, PickHordeHero
from game.rules.outlive.horde.upkeep import HordeGathers, HordeNight
from game.rules.outlive.night import equipment, event_cards, feeding, rooms, steps
from game.rules.outlive.night.confirming import Confirm
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.older_saves import upgraded
from game.rules.outlive.options import Options
from game.rules.outlive.payments.questions import Forfeit
from game.rules.outlive.rounds import Round
from game.rules.outlive.setup import Draft
from game.rules.outlive.state import Hand, Outing, Site, State

Cards = tuple[str, ...]
Natural = Annotated[int, Meta(ge=0)]

AnyTask = (
    (
        Draft
        | starting_tribes.Settling
        | starting_tribes.FirstRoom
        | starting_tribes.MoveIn
        | starting_tribes.Outfit
        | starting_tribes.SortFinds
        | starting_tribes.PlaceHero
    )
    | (Round | Dawn | Confirm | Newcomer | Casualty | Forfeit)
    | (event_cards.RevealEvent | event_cards.Strike | event_cards.StrikeShelter)
    | (turns.Daybreak | turns.NextTurn | turns.Turn | turns.Act | turns.ActAndConfirm)
    | (pressure.Press | pressure.HordePresses | pressure.Resist | pressure.Seize)
    | (Dose | Chase | city.DrawTile | city.Barter)
    | (steps.Nightfall | steps.Reallocation | steps.BeginStep | steps.ShelterNight)
    | (event_cards.EventRound | event_cards.Solving | event_cards.EventBill)
    | (feeding.BeforeFeeding | feeding.Feeding | feeding.Starve | BeforeWave | steps.Recruiting)
    | (rooms.Building | rooms.RoomBill | rooms.PickMaterial)
    | (equipment.Fixing | equipment.FixBill | steps.Upkeep)
    | (HordeGathers | HordeTurn | PickHordeHero | HordeTurnEnds | HordeNight)
)


class SavedTribe(Struct, frozen=True):
    stores: dict[Resource, Natural]
    heroes: tuple[Hero, ...]
    leader: str | None
    rooms: tuple[Room, ...]
    airlock: Natural
    gauge: int
    broken: Cards
    fixed: Cards
    used: Cards
    trophies: Cards
    solved: Cards
    looked: tuple[str, ...]


class SavedSite(Struct, frozen=True):
    stock: Natural
    seaweed: bool
    berths: tuple[Natural | None, ...]
    tiles: Natural
    prey: str | None
    drawn: Cards
    display: Cards


class SavedOuting(Struct, frozen=True):
    tribe: Natural
    hero: Natural
    location: str
    actions: Natural
    gathered: bool
    hunted: bool
    searched: bool
    found_cupboard: bool
    tracked: str | None


class Position(Struct, frozen=True):
    phase: Phase
    round: Natural
    step: Step | None
    turn: Natural | None
    first: Natural
    first_aboard: Natural | None
    horde: Natural | None
    pending: tuple[AnyTask, ...]
    tribes: tuple[SavedTribe, ...]
    sites: dict[str, SavedSite]
    outing: SavedOuting | None
    revealed: Cards
    crises: Cards
    discards: Cards
    horde_cards: Cards
    entry: str | None
    piles: dict[str, Cards]
    hands: tuple[Hand, ...]
    future: Cards
    equipment_deck: Cards
    horde_deck: Cards
    box: Cards
    chance: Chance
    obstacles: tuple[tuple[Obstacle, ...], ...] = ()
    motive: Motive | None = None


def position_of(state: State) -> Position:
    return msgspec.convert(state.copy(), Position, from_attributes=True)


def state_at(position: Position, content: Content, options: Options) -> State:
    fields = asdict(position)
    fields["tribes"] = [Tribe(**asdict(tribe)) for tribe in position.tribes]
    fields["sites"] = {location: Site(**asdict(site)) for location, site in position.sites.items()}
    fields["outing"] = position.outing and Outing(**asdict(position.outing))
    return upgraded(State(content=played_content(content, options), options=options, **fields).copy())
