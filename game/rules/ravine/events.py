"""What can happen. A `cause` is the key of the card that did it."""

from typing import Literal

from game.core.messages import Event, Secret
from game.rules.ravine.actions import Topic

Phase = Literal["crash", "night", "health-check", "day", "prepare", "dusk", "rescued", "lost"]
Defence = Literal["fire", "cover"]


class PhaseBegan(Event, frozen=True):
    phase: Phase
    night: int


class HeartsThrown(Event, frozen=True):
    bars_undo = "the hearts were thrown"
    seat: int
    faces: tuple[bool, ...]


class HeartsChanged(Event, frozen=True):
    seat: int
    change: int
    cause: str


class Died(Event, frozen=True):
    seat: int
    cause: str | None
    """`None` for a forager who spent the last heart and found nothing to eat."""


class Revived(Event, frozen=True):
    seat: int
    hearts: int


class NightRevealed(Event, frozen=True):
    bars_undo = "a Night card was turned over"
    card: str


class PlaceChosen(Event, frozen=True):
    seat: int
    inside: bool


class Protected(Event, frozen=True):
    seat: int
    card: str
    target: int | None
    """`None` when it protects everyone."""
    cause: str | None = None
    """What it stops. Version 1 of the rules did not record it."""


class Spared(Event, frozen=True):
    """The camp's fire, or its Shelters or Cave, saved these seats so many hearts in all."""

    defence: Defence
    seats: tuple[int, ...]
    hearts: int
    cause: str


class Attacked(Event, frozen=True):
    attacker: int
    victim: int


class SheltersWrecked(Event, frozen=True):
    cause: str


class CaveFound(Event, frozen=True):
    pass


class FireBanned(Event, frozen=True):
    pass


class EmbersCaught(Event, frozen=True):
    """The fire that a Madness card promised."""


class MadnessDrawn(Event, frozen=True):
    bars_undo = "a Madness card was drawn"
    seat: int
    card: str


class Recovered(Event, frozen=True):
    seat: int
    card: str


class SetOut(Event, frozen=True):
    """A seat chose its day: how many hearts it pays, none for a rest."""

    seat: int
    hearts: int


class Found(Event, frozen=True):
    bars_undo = "Forage cards were drawn"
    seat: int
    cards: tuple[str, ...]


class UhOhStruck(Event, frozen=True):
    seat: int
    card: str


class Foresaw(Event, frozen=True):
    bars_undo = "the coming nights were seen"
    seat: int


class VisionSeen(Secret, frozen=True):
    cards: tuple[str, ...]


class VisionTold(Event, frozen=True):
    bars_undo = "a vision was told"
    seat: int
    cards: tuple[str, ...]


class Said(Event, frozen=True):
    seat: int
    topic: Topic
    to: int | None = None
    item: str | None = None


class Deferred(Event, frozen=True):
    seat: int


class Reshuffled(Event, frozen=True):
    bars_undo = "a deck was reshuffled"
    deck: Literal["forage", "madness"]


class LotsDrawn(Event, frozen=True):
    """Cards are about to be picked at random."""

    bars_undo = "cards were picked at random"


class CardsLost(Event, frozen=True):
    holder: int | None
    """`None` is the camp pile."""
    cards: tuple[str, ...]
    cause: str


class CardPassed(Event, frozen=True):
    card: str
    holder: int | None
    """`None` is the camp pile."""
    to: int
    stolen: bool = False


class Served(Event, frozen=True):
    seat: int
    card: str


class Wasted(Event, frozen=True):
    card: str
    hearts: int


class Asked(Event, frozen=True):
    seat: int
    holder: int
    cards: tuple[str, ...]
    offer: str | None = None
    item: str | None = None
    """What the cards would be crafted into."""


class Answered(Event, frozen=True):
    seat: int
    agreed: bool


class Crafted(Event, frozen=True):
    seat: int
    item: str


class Readied(Event, frozen=True):
    seat: int


AnyEvent = (
    PhaseBegan
    | HeartsThrown
    | HeartsChanged
    | Died
    | Revived
    | NightRevealed
    | PlaceChosen
    | Protected
    | Spared
    | Attacked
    | SheltersWrecked
    | CaveFound
    | FireBanned
    | EmbersCaught
    | MadnessDrawn
    | Recovered
    | SetOut
    | Found
    | UhOhStruck
    | Foresaw
    | VisionSeen
    | VisionTold
    | Said
    | Deferred
    | Reshuffled
    | LotsDrawn
    | CardsLost
    | CardPassed
    | Served
    | Wasted
    | Asked
    | Answered
    | Crafted
    | Readied
)
