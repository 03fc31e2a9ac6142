"""Arranging a Ravine table by hand, and playing it one phase at a time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self, TypeVar

from game.core.messages import Action, Event
from game.core.piles import without
from game.core.seats import default_seats, with_names
from game.core.task_stack import Task
from game.rules.ravine.actions import Forage
from game.rules.ravine.content import deck
from game.rules.ravine.day import Dawn, Foraging
from game.rules.ravine.madness.health_check import HealthCheck
from game.rules.ravine.night.nightfall import Nightfall
from game.rules.ravine.night.shelter import Dusk
from game.rules.ravine.prepare.phase import BackAtCamp, Prepare
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import Affliction, Options, Player, State
from game.rules.ravine.talk import Talk

E = TypeVar("E", bound=Event)

RULES = Ravine.standard()
CONTENT = RULES.content
ANA, BO, CLEO, DEV, ELIN, FEMI = range(6)
_SEATS = default_seats(["human"] * 6)


class Pause(Task[State], frozen=True):
    """Holds the game at the end of the phase under test."""

    deliberate = True

    def waiting(self, state: State) -> Sequence[int]:
        return state.living()


class Table:
    """A camp after one calm night, with Ana in the lead. Whoever is given no hearts is dead.

    Cards are named by key, with spaces between: `hands={ANA: "wood wood spear"}`. They come out of the
    real decks, and every step checks that none is made or lost. Other keywords set fields of the state.
    """

    def __init__(
        self,
        hearts: Sequence[int] = (4, 4, 4),
        *,
        hands: Mapping[int, str] | None = None,
        afflictions: Mapping[int, str] | None = None,
        pile: str = "",
        shelters: int = 0,
        first_night: str = "deep-sleep",
        options: Options | None = None,
        seed: int = 1,
        **fields: Any,
    ) -> None:
        self.state = state = RULES.setup(options or Options(), len(hearts), seed)
        self.events: list[Event] = []
        self._components = RULES.components(state)
        state.box += tuple(card for player in state.players for card in player.hand)
        state.players = [Player(each, alive=each > 0, thrown=True) for each in hearts]
        self.stack_nights(first_night)
        state.nights, state.night_deck = state.night_deck[:1], state.night_deck[1:]
        for seat, cards in (hands or {}).items():
            state.players[seat].hand = self._take(cards)
        for seat, cards in (afflictions or {}).items():
            state.players[seat].afflictions = tuple(Affliction(card, 1) for card in self._take(cards))
        state.pile, state.shelters = self._take(pile), self._take("shelter " * shelters)
        for name, value in fields.items():
            setattr(state, name, value)

    # Stacking the decks

    def stack_forage(self, cards: str) -> Self:
        self.state.forage_deck = _on_top(self.state.forage_deck, cards.split())
        return self

    def stack_madness(self, cards: str) -> Self:
        self.state.madness_deck = _on_top(self.state.madness_deck, cards.split())
        return self

    def stack_nights(self, cards: str) -> Self:
        """The pile keeps its size, and The Rescue goes to the bottom unless it is named."""
        state, top = self.state, cards.split()
        rest = without(deck(CONTENT.night), (*state.nights, *top))
        bottom = () if CONTENT.rescue in top else (CONTENT.rescue,)
        ordinary = without(rest, bottom)
        room = len(state.night_deck) - len(top) - len(bottom)
        state.night_deck = (*top, *ordinary[:room], *bottom)
        state.box = (*ordinary[room:], *(card for card in state.box if card not in CONTENT.night))
        return self

    # The phases

    def dusk(self) -> Self:
        return self._run(Dusk())

    def night(self, card: str = "") -> Self:
        return (self.stack_nights(card) if card else self)._run(Nightfall())

    def health_check(self, madness: str = "") -> Self:
        return self.stack_madness(madness)._run(HealthCheck())

    def dawn(self) -> Self:
        return self._run(Dawn())

    def day(self, finds: str = "") -> Self:
        return self.stack_forage(finds)._run(Foraging())

    def forage(self, paid: Mapping[int, int], finds: str = "") -> Self:
        """Play a Day on which the seats in `paid` pay those hearts, and the others rest."""
        self.day(finds)
        for seat in self.to_act:
            self.play(seat, Forage(paid.get(seat, 0)))
        return self

    def prepare(self) -> Self:
        return self._run(BackAtCamp(), Prepare())

    def play(self, seat: int, *actions: Action) -> Self:
        for action in actions:
            assert (reason := self.refusal(seat, action)) is None, f"{action} was refused: {reason}"
            self._record(RULES.apply(self.state, seat, action))
        return self

    # What can be seen

    @property
    def hearts(self) -> list[int]:
        return [player.hearts for player in self.state.players]

    @property
    def hands(self) -> list[str]:
        """Each in alphabetical order."""
        return [_spelled(player.hand) for player in self.state.players]

    @property
    def afflictions(self) -> list[str]:
        return [_spelled(each.card for each in player.afflictions) for player in self.state.players]

    @property
    def pile(self) -> str:
        return _spelled(self.state.pile)

    @property
    def dead(self) -> list[int]:
        return [seat for seat, player in enumerate(self.state.players) if not player.alive]

    @property
    def to_act(self) -> list[int]:
        """Empty once the phase has been played out."""
        return [] if self.state.pending == (Pause(),) else list(RULES.to_act(self.state))

    def actions(self, seat: int) -> list[Action]:
        return RULES.actions(self.state, seat)

    def deeds(self, seat: int) -> list[Action]:
        """The legal actions, without those that only talk."""
        return [action for action in self.actions(seat) if not isinstance(action, Talk)]

    def refusal(self, seat: int, action: Action) -> str | None:
        reason = RULES.refusal(self.state, seat, action)
        return reason and with_names(reason, _SEATS)

    def happened(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def _take(self, cards: str) -> tuple[str, ...]:
        piles = ("forage_deck", "madness_deck", "stock", "box")
        for card in cards.split():
            pile = next(name for name in piles if card in getattr(self.state, name))
            setattr(self.state, pile, without(getattr(self.state, pile), (card,)))
        return tuple(cards.split())

    def _run(self, *tasks: Task[State]) -> Self:
        self.state.pending, self.state.events = (*tasks, Pause()), []
        RULES.advance(self.state)
        self._record(self.state.events)
        return self

    def _record(self, events: list[Event]) -> None:
        self.events += events
        assert RULES.components(self.state) == self._components, "a card was made or lost"


def _on_top(pile: tuple[str, ...], cards: Sequence[str]) -> tuple[str, ...]:
    return (*cards, *without(pile, cards))


def _spelled(cards: Iterable[str]) -> str:
    return " ".join(sorted(cards))
