"""What a seat can decide."""

from game.core.messages import Action


class Draw(Action, frozen=True):
    """Begin a turn with two cards from the deck."""


class TakeDiscard(Action, frozen=True):
    """Begin a turn with the top discard and one card from the deck."""


class Lay(Action, frozen=True):
    """Lay a Survival card with its Tools."""

    card: str
    second: bool = False
    """For the card's second need."""


class PickUp(Action, frozen=True):
    """Take a laid Survival card and its Tools back into an empty hand, in order to discard."""

    card: str


class Injure(Action, frozen=True):
    card: str
    victim: int


class Cure(Action, frozen=True):
    card: str


class Signal(Action, frozen=True):
    card: str


class Discard(Action, frozen=True):
    card: str


class Pass(Action, frozen=True):
    """End a turn of the first round."""


class Ready(Action, frozen=True):
    """Go on to the next game of a match."""


AnyAction = Draw | TakeDiscard | Lay | PickUp | Injure | Cure | Signal | Discard | Pass | Ready
