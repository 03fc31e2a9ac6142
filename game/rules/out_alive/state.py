"""The public state, and the full state that adds the hands and the deck."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Event
from game.core.piles import without
from game.core.task_stack import Task
from game.rules.out_alive.content import NEEDS, Cards, Content, Need

HAND_LIMIT = 10
HAND_LIMIT_ROUND = 15
"""From then on the limit always applies. Otherwise players could hold each other's cures for good."""
SEATS_TO_A_DECK = 4
MOST_GAMES = 7


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    hand_limit: bool = False
    """A turn ends by discarding down to `HAND_LIMIT`."""
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)] = 1
    """More than one makes a match, which is won on points."""

    @property
    def is_match(self) -> bool:
        return self.games > 1


class GameResult(Struct, frozen=True):
    sets: tuple[Annotated[int, Meta(ge=0, le=len(NEEDS))], ...]
    """How many each seat had laid."""
    rescued: int | None


class Camp(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of one player."""

    sets: Cards = ()
    """The Survival cards laid. Their Tools lie under them."""
    injuries: Cards = ()
    shown: Cards = ()
    """Cards that were seen to go into the hand, and have not been seen to leave it."""
    signal: Cards = ()
    """The Signal that brought the helicopter."""
    second: Cards = ()
    """Those of `sets` that were laid for their second need."""

    def need_of(self, content: Content, card: str) -> Need:
        """The need that one of its sets meets."""
        return content.need(card, card in self.second)

    def with_set(self, card: str, second: bool) -> Self:
        return replace(self, sets=(*self.sets, card), second=(*self.second, card) if second else self.second)

    def without_set(self, card: str) -> Self:
        return replace(self, sets=without(self.sets, (card,)), second=without(self.second, (card,)))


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
    has_injured: bool = False
    earlier: tuple[GameResult, ...] = ()
    """In a match, the games before the one on the table."""
    between_games: bool = False
    """The game on the table has ended, and another is to come."""
    over: bool = False
    pending: tuple[Task[Any], ...] = ()

    @property
    def game(self) -> int:
        """The number of the game on the table, from 1."""
        return len(self.earlier) + 1

    @property
    def game_ended(self) -> bool:
        return self.over or self.between_games

    @property
    def has_hand_limit(self) -> bool:
        return self.options.hand_limit or self.round >= HAND_LIMIT_ROUND

    @property
    def rescued(self) -> int | None:
        return next((seat for seat, camp in enumerate(self.camps) if camp.signal), None)

    def set_for(self, seat: int, need: Need | None) -> str | None:
        """The Survival card with which `seat` meets `need`, if it does."""
        camp = self.camps[seat]
        for card in camp.sets:
            if camp.need_of(self.content, card) == need:
                return card
        return None

    def open_needs(self, seat: int, card: str) -> list[Need]:
        """Those that `seat` could still lay a Survival card for. No camp has two sets of one name."""
        if card in self.camps[seat].sets:
            return []
        return [need for need in self.content.needs[card] if not self.set_for(seat, need)]

    def is_spare(self, seat: int, card: str) -> bool:
        """Whether it is a Survival card that `seat` has no place for."""
        return card in self.content.survival and not self.open_needs(seat, card)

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

    def end_game(self) -> None:
        if self.game < self.options.games:
            self.between_games, self.pending = True, self.pending[-1:]
        else:
            self.over = True

    def put_camp(self, seat: int, camp: Camp) -> None:
        self.camps = (*self.camps[:seat], camp, *self.camps[seat + 1 :])

    def change_camp(self, seat: int, **fields: Cards) -> None:
        self.put_camp(seat, replace(self.camps[seat], **fields))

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
