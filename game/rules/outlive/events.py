"""What can happen. A `tribe` is a seat, or the Horde, which is numbered after the seat.

The game's own event cards are in `night/event_cards.py`.
"""

from typing import Literal

from game.core.messages import Event, Secret
from game.rules.outlive.components.tribe import Place
from game.rules.outlive.horde.facts import Motive, Obstacle

Phase = Literal["draft", "setup", "dawn", "day", "night", "over"]
Step = Literal["events", "feed", "radiation", "recruit", "rooms", "fix", "upkeep"]
Holder = int | str | None
"""A tribe, a location, or `None` for the general supply."""
Why = Literal[
    "setup",
    "gathering",
    "toll",
    "bonus",
    "search",
    "cargo",
    "seaweed",
    "hunt",
    "pressure",
    "resisting",
    "theft",
    "event",
    "solving",
    "feeding",
    "radiation",
    "recruiting",
    "building",
    "scrapping",
    "fixing",
    "spoiling",
]


class PhaseBegan(Event, frozen=True):
    phase: Phase
    round: int


class StepBegan(Event, frozen=True):
    tribe: int | None
    """`None` for the events, which everyone plays together."""
    step: Step


class Drafted(Event, frozen=True):
    """A seat put a card of its hand back in the box, face down."""

    seat: int


class TribeRevealed(Event, frozen=True):
    bars_undo = "the leaders and rooms were shown"
    seat: int
    leader: str
    rooms: tuple[str, ...]


class FutureSeen(Secret, frozen=True):
    bars_undo = "the coming events were seen"
    cards: tuple[str, ...]


class FirstPlayerChosen(Event, frozen=True):
    tribe: int


class HeroesRested(Event, frozen=True):
    pass


class Restocked(Event, frozen=True):
    bars_undo = "the board was restocked"
    location: str


class Reshuffled(Event, frozen=True):
    bars_undo = "a pile was reshuffled"
    pile: Literal["equipment", "horde"]


class EventRevealed(Event, frozen=True):
    bars_undo = "an event was turned over"
    card: str


class EventStruck(Event, frozen=True):
    card: str


class EventIgnored(Event, frozen=True):
    seat: int
    card: str


class EventSolved(Event, frozen=True):
    tribe: int
    card: str


class Passed(Event, frozen=True):
    tribe: int


class TilesLooted(Event, frozen=True):
    city: str
    tiles: int


class TokensMoved(Event, frozen=True):
    resource: str
    amount: int
    source: Holder
    target: Holder
    why: Why
    card: str | None = None
    """The card or tile that did it, or that was paid for."""


class SurvivorsMoved(Event, frozen=True):
    """A place of `None` is outside the tribe: they join it or are lost. The Horde has only an airlock."""

    tribe: int
    amount: int
    source: Place | None
    target: Place | None
    why: Why | None = None
    card: str | None = None


class SurvivorTurnedAway(Event, frozen=True):
    seat: int


class GaugeMoved(Event, frozen=True):
    seat: int
    change: int
    why: Why
    card: str | None = None


class WaveStruck(Event, frozen=True):
    seat: int
    wave: int
    blocked: int


class CardUsed(Event, frozen=True):
    tribe: int
    card: str


class HeroMoved(Event, frozen=True):
    tribe: int
    hero: int
    source: str | None
    """`None` is off the board."""
    target: str


class HeroStood(Event, frozen=True):
    """A hero with nowhere to go became active where it was."""

    tribe: int
    hero: int


class TurnEnded(Event, frozen=True):
    tribe: int


class Pressured(Event, frozen=True):
    attacker: int
    victim: int
    hero: int
    """The victim's."""
    owed: int


class SeaweedTaken(Event, frozen=True):
    tribe: int
    location: str


class Boarded(Event, frozen=True):
    tribe: int
    location: str
    slot: int


class Searched(Event, frozen=True):
    bars_undo = "a search tile was drawn"
    tribe: int
    city: str
    tile: str


class TileDiscarded(Event, frozen=True):
    seat: int
    tile: str


class Looked(Event, frozen=True):
    bars_undo = "a pile was looked through"
    tribe: int
    location: str


class PileSeen(Secret, frozen=True):
    bars_undo = Looked.bars_undo
    location: str
    tiles: tuple[str, ...]


class PreyTracked(Event, frozen=True):
    """A tile from inside the pile was brought to the top."""

    bars_undo = "a hidden prey was shown"
    tribe: int
    ground: str
    prey: str


class Hunted(Event, frozen=True):
    bars_undo = "the prey pile was uncovered"
    tribe: int
    ground: str
    prey: str
    actions: int


class EquipmentTaken(Event, frozen=True):
    tribe: int
    item: str
    city: str | None
    """`None` for the tile that comes with a leader."""


class EquipmentDrawn(Event, frozen=True):
    bars_undo = "equipment was drawn"
    tribe: int
    item: str
    kept: bool
    """A tile that the tribe already owns is discarded."""


class EquipmentFixed(Event, frozen=True):
    tribe: int
    item: str


class EquipmentDiscarded(Event, frozen=True):
    tribe: int
    item: str


class RoomBuilt(Event, frozen=True):
    seat: int
    room: int


class HordeCardDrawn(Event, frozen=True):
    bars_undo = "a Horde card was drawn"
    card: str


class EntrySkipped(Event, frozen=True):
    entry: str
    obstacles: tuple[Obstacle, ...] = ()


class EntryChosen(Event, frozen=True):
    entry: str
    hero: int
    location: str
    motive: Motive | None = None
    """Like an entry's obstacles, missing only from a format 1 save that today's rules play differently."""


class TwistApplied(Event, frozen=True):
    """The events that follow say what it did."""

    rule: Literal["raid", "contagion", "scorching", "carrion"]


AnyEvent = (
    (PhaseBegan | StepBegan | Drafted | TribeRevealed | FutureSeen | FirstPlayerChosen)
    | (HeroesRested | Restocked | Reshuffled)
    | (EventRevealed | EventStruck | EventIgnored | EventSolved | Passed | TilesLooted)
    | (TokensMoved | SurvivorsMoved | SurvivorTurnedAway | GaugeMoved | WaveStruck | CardUsed)
    | (HeroMoved | HeroStood | TurnEnded | Pressured | SeaweedTaken | Boarded)
    | (Searched | TileDiscarded | Looked | PileSeen | PreyTracked | Hunted)
    | (EquipmentTaken | EquipmentDrawn | EquipmentFixed | EquipmentDiscarded | RoomBuilt)
    | (HordeCardDrawn | EntrySkipped | EntryChosen | TwistApplied)
)
