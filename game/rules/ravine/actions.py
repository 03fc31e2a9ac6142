"""What a seat can decide."""

from typing import Literal

from game.core.messages import Action

Topic = Literal["forage", "rest", "build", "keep", "help"]
"""I'll forage, please rest, let's build this, keep that food, and I need help."""


class Throw(Action, frozen=True):
    """Cast the loose heart tokens for starting health."""


class Forage(Action, frozen=True):
    """Pay hearts for Forage cards. Paying none is resting."""

    hearts: int


class Eat(Action, frozen=True):
    """Spend a card of your own, and serve `hearts` of it to `eater`. Any rest is shared out next."""

    card: str
    eater: int
    hearts: int


class Give(Action, frozen=True):
    card: str
    to: int


class Ask(Action, frozen=True):
    """Ask for a card: as a gift, or as a trade for `offer`."""

    card: str
    holder: int
    offer: str | None = None


class Take(Action, frozen=True):
    """Take a card from the camp pile."""

    card: str


class Craft(Action, frozen=True):
    item: str


class Ready(Action, frozen=True):
    """Finish preparing."""


class Say(Action, frozen=True):
    """Call on one teammate, or on them all. Each answers yes or no."""

    topic: Topic
    to: int | None = None
    item: str | None = None


class TellVision(Action, frozen=True):
    """Tell everyone the Night cards that you have foreseen."""


class Defer(Action, frozen=True):
    """Let the others finish this Day or this Prepare first."""


class Use(Action, frozen=True):
    """Protect `target` with a card of your own."""

    card: str
    target: int


class Spend(Action, frozen=True):
    """Name the card that a question asks for."""

    card: str


class Choose(Action, frozen=True):
    """Name the player that a question asks for."""

    seat: int


class Agree(Action, frozen=True):
    pass


class Decline(Action, frozen=True):
    pass


AnyAction = (
    (Throw | Forage | Eat | Give | Ask | Take | Craft | Ready)
    | (Say | TellVision | Defer)
    | (Use | Spend | Choose | Agree | Decline)
)
