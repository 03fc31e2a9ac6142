"""The public state, and the full state that adds the hands and the deck."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Event
from game.core.piles import without
from game.core.task_stack import Task
from game.rules.out_alive.content import NEEDS, Cards, Content, Need

HAND_LIMIT = 10
SEATS_TO_A_DECK = 4


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    hand_limit: bool = False
    """A turn ends by discarding down to `HAND_LIMIT`."""


class Camp(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of one player."""

    sets: Cards = ()
    """The Survival cards laid. Their Tools lie under them."""
    injuries: Cards = ()
    shown: Cards = ()
    """Cards that were seen to go into the hand, and have not been seen to leave it."""
    signal: Cards = ()
    """The Signal that brought the helicopter."""


class PublicState(Struct, kw_only=True):
    """Everything that is face up. Every field is immutable, so views and copies share them."""

    content: Content
    options: Options
    camps: tuple[Camp, ...]
    discards: Cards
    """The top card is the last."""
    reshuffled: Cards = ()
    """The discards that last became the deck, sorted. The deck has held nothing else since."""
    first: int
    """The seat on the dealer's left, which begins each round."""
    turn: int
    round: int = 1
    last_drawn: int = 1
    """The latest round in which a card came off the deck."""
    lifted: tuple[Need, ...] = ()
    """The needs whose sets have been picked up this turn."""
    has_injured: bool = False
    over: bool = False
    pending: tuple[Task[Any], ...] = ()

    @property
    def rescued(self) -> int | None:
        return next((seat for seat, camp in enumerate(self.camps) if camp.signal), None)

    def set_for(self, seat: int, need: Need | None) -> str | None:
        """The Survival card with which `seat` meets `need`, if it does."""
        for card in self.camps[seat].sets:
            if self.content.survival[card].need == need:
                return card
        return None

    def is_spare(self, seat: int, card: str) -> bool:
        """Whether it is a Survival card for a need that `seat` has already met."""
        survival = self.content.survival.get(card)
        return bool(survival and self.set_for(seat, survival.need))

    def unmet(self, seat: int) -> list[Need]:
        return [need for need in NEEDS if not self.set_for(seat, need)]

    def face_up(self) -> list[str]:
        cards = list(self.discards)
        for camp in self.camps:
            cards += (*self.content.with_tools(*camp.sets, *camp.signal), *camp.injuries)
        return cards

    def drawable(self, unseen: Cards) -> Cards:
        """Those of the `unseen` cards that may be in the deck."""
        return without(unseen, without(unseen, self.reshuffled)) if self.reshuffled else unseen


class State(PublicState, kw_only=True):
    hands: list[Cards]
    """Each is sorted, so that it does not reveal the order of drawing."""
    deck: Cards
    """The top card is the first."""
    chance: Chance
    events: list[Event] = []

    def copy(self) -> Self:
        return replace(self, hands=self.hands[:], chance=Chance(self.chance.cursor))

    def change_camp(self, seat: int, **fields: Cards) -> None:
        camps = self.camps
        self.camps = (*camps[:seat], replace(camps[seat], **fields), *camps[seat + 1 :])

    def take(self, seat: int, cards: Cards, *, openly: bool = False) -> None:
        self.hands[seat] = tuple(sorted(self.hands[seat] + cards))
        if openly:
            self.change_camp(seat, shown=self.camps[seat].shown + cards)

    def spend(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = without(self.hands[seat], cards)
        shown = self.camps[seat].shown
        if shown and (still := without(shown, cards)) != shown:
            self.change_camp(seat, shown=still)


def all_cards(content: Content, seats: int) -> Cards:
    return content.deck * (1 if seats <= SEATS_TO_A_DECK else 2)
