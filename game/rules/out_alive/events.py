"""What can happen. Where `card` is a Survival card or a Signal, its Tools go with it."""

from game.core.messages import Event, Secret


class GameBegan(Event, frozen=True):
    """A match's second or later game was dealt."""

    bars_undo = "a new game was dealt"
    game: int
    first: int


class RoundBegan(Event, frozen=True):
    round: int


class TurnBegan(Event, frozen=True):
    seat: int


class Passed(Event, frozen=True):
    """A turn ended with no discard."""

    seat: int


class Drew(Event, frozen=True):
    bars_undo = "cards were drawn from the deck"
    seat: int
    number: int


class Saw(Secret, frozen=True):
    """The cards that were just drawn."""

    cards: tuple[str, ...]


class FoundNothing(Event, frozen=True):
    """The deck was empty, and so were the discards beneath the top one."""

    seat: int


class Reshuffled(Event, frozen=True):
    bars_undo = "the discards were reshuffled"


class CardEvent(Event, frozen=True):
    seat: int
    card: str


class TookDiscard(CardEvent, frozen=True):
    pass


class Laid(CardEvent, frozen=True):
    second: bool = False
    """For the card's second need."""


class PickedUp(CardEvent, frozen=True):
    pass


class Injured(CardEvent, frozen=True):
    victim: int


class SetLost(CardEvent, frozen=True):
    injury: str


class Cured(CardEvent, frozen=True):
    pass


class Discarded(CardEvent, frozen=True):
    pass


class Signalled(CardEvent, frozen=True):
    pass


class SearchCalledOff(Event, frozen=True):
    """The game ended with nobody rescued."""


AnyEvent = (
    (GameBegan | RoundBegan | TurnBegan | Passed | SearchCalledOff)
    | (Drew | Saw | FoundNothing | Reshuffled | TookDiscard)
    | (Laid | PickedUp | Injured | SetLost | Cured | Discarded | Signalled)
)
