"""Arranging an Outlive table by hand, and playing it one piece at a time."""

from collections.abc import Sequence
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Action, Event
from game.core.piles import without
from game.core.seats import default_seats, with_names
from game.core.task_stack import Task
from game.rules.outlive.actions import Move, Pay, Proceed
from game.rules.outlive.challenges.changes import AnyChange
from game.rules.outlive.challenges.in_force import played_content
from game.rules.outlive.components import piles
from game.rules.outlive.components.tribe import Hero, Room, Tribe
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.horde.turn import HordeTurn
from game.rules.outlive.night.event_cards import EventRound, Strike
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.options import Options
from game.rules.outlive.payments.questions import suggestion
from game.rules.outlive.rules import Outlive
from game.rules.outlive.scoring import score
from game.rules.outlive.setup import deal
from game.rules.outlive.state import State

E = TypeVar("E", bound=Event)

MEAT = {
    "hare": (1, 2, 2, 2, 3, 3),
    "goat": (2, 2, 3, 3, 4, 4),
    "stag": (2, 3, 4, 4, 5, 5),
    "boar": (3, 4, 5, 5, 6, 6),
    "bison": (4, 5, 6, 7, 8, 8),
}
"""The tests' own, since the game's meat is a house value that is tuned by simulation."""
_STANDARD = Outlive.standard().content
_PREY = {key: replace(tile, meat=MEAT.get(key, tile.meat)) for key, tile in _STANDARD.prey.items()}

RULES = Outlive(replace(_STANDARD, prey=_PREY))
CONTENT = RULES.content
RING = list(CONTENT.location)
ANA, BO, CLEO, DEV = range(4)
HORDE = 1
_SEATS = default_seats(["human"] * 4)


class Pause(Task[State], frozen=True):
    """Holds the game at the end of the piece under test."""

    deliberate = True

    def waiting(self, state: State) -> Sequence[int]:
        return (ANA,)


def pay(tokens: str, using: str = "") -> Pay:
    return Pay(tuple(sorted(tokens.split())), tuple(using.split()))


class Table:
    """A stocked valley with every extra, in round 1. The tribes own nothing, not even heroes.

    One seat plays against the Horde. Further keywords go to `give`, for Ana. Every step checks that no
    card is made or lost.
    """

    def __init__(self, seats: int = 2, *, crises: str = "", round: int = 1, **ana: Any) -> None:
        options = Options(expansions=("all",), confirm_turns=False)
        self.state = state = deal(CONTENT, options, seats, Chance.seeded(1))
        self.events: list[Event] = []
        state.hands, state.phase, state.round = (), "day", round
        state.revealed = state.crises = tuple(crises.split())
        state.future = without(state.future, state.crises)
        for tribe in state.tribes:
            tribe.heroes = tribe.rooms = ()
        self.give(ANA, **ana)

    # Arranging

    def give(self, tribe: int, *, rooms: str = "", plans: str = "", heroes: str = "", **things: Any) -> Self:
        """Cards are named by key, with spaces between, and other keywords are resources or tribe fields.

        `rooms="forge well:1"` is a full Forge and a Well with one survivor, and `plans` are unbuilt.
        `heroes="3@dam 5@mine* 4"` has an active 5, and a 4 that is off the board.
        """
        holder = self.state.tribes[tribe]
        holder.rooms += (*map(_room, rooms.split()), *map(Room, plans.split()))
        holder.heroes += tuple(map(_hero, heroes.split()))
        for name, value in things.items():
            if name in holder.stores:
                holder.stores[name] = value
            elif name in ("broken", "fixed", "trophies", "solved"):
                setattr(holder, name, self._take(value))
            else:
                setattr(holder, name, value)
        return self

    def site(self, location: str, *, pile: str | None = None, display: str = "", **fields: Any) -> Self:
        site = self.state.sites[location]
        if pile is not None:
            piles.set_pile(self.state, location, tuple(pile.split()))
        site.display += self._take(display)
        for name, value in fields.items():
            setattr(site, name, value)
        return self

    def changed(self, *changes: AnyChange) -> Self:
        """Play with one twist, which has these changes."""
        twist = replace(CONTENT.twist["armed"], changes=changes)
        self.state.options = replace(self.state.options, escalation=1)
        self.state.content = played_content(replace(CONTENT, twist={"test": twist}), self.state.options)
        return self

    def stack_equipment(self, items: str) -> Self:
        self.state.equipment_deck = self._take(items) + self.state.equipment_deck
        return self

    # Playing

    def run(self, *tasks: Task[State]) -> Self:
        state = self.state
        state.box = piles.undealt(state)
        self._components = RULES.components(state)
        state.pending, state.events = (*tasks, Pause()), []
        RULES.advance(state)
        return self._record(state.events)

    def play(self, *actions: Action) -> Self:
        """Each is taken by whoever is to act."""
        for action in actions:
            assert (reason := self.refusal(action)) is None, f"{action} was refused: {reason}"
            self._record(RULES.apply(self.state, self.to_act, action))
        return self

    def visit(self, location: str, strength: int = 3, seat: int = ANA) -> Self:
        """A new hero of that strength walks in from next door."""
        self.give(seat, heroes=f"{strength}@{RING[RING.index(location) - 1]}")
        hero = len(self.state.tribes[seat].heroes) - 1
        return self.run(Turn(seat)).play(Move(hero, location))

    def horde_draws(self, first_entry: str) -> Self:
        card = (f"{first_entry}-first",)
        self.state.horde_deck = card + without(self.state.horde_deck, card)
        return self.run(HordeTurn())

    def strike(self) -> Self:
        return self.run(*map(Strike, self.state.crises))

    def solve_events(self) -> Self:
        return self.run(EventRound(tuple(self.state.order())))

    def feed(self) -> Self:
        """Ana's meal, with nobody moved first."""
        self.run(BeforeFeeding(ANA))
        return self.play(Proceed()) if Proceed() in self.actions else self

    def finish(self) -> Self:
        """Play on with the suggested payments, and otherwise as passively as possible."""
        while self.to_act is not None:
            self.play(suggestion(self.state) or self.actions[0])
        return self

    # What can be seen

    @property
    def ana(self) -> Tribe:
        return self.state.tribes[ANA]

    @property
    def horde(self) -> Tribe:
        return self.state.tribes[HORDE]

    @property
    def to_act(self) -> int | None:
        """`None` once the piece has been played out."""
        return None if self.state.over or self.state.pending == (Pause(),) else RULES.to_act(self.state)[0]

    @property
    def actions(self) -> list[Action]:
        return [] if self.to_act is None else RULES.actions(self.state, self.to_act)

    @property
    def living(self) -> list[int]:
        """Ana's survivors in the airlock, and then in each room."""
        return [self.ana.airlock, *(room.survivors for room in self.ana.rooms)]

    def stores(self, tribe: int = ANA) -> dict[str, int]:
        return {resource: held for resource, held in self.state.tribes[tribe].stores.items() if held}

    def stock(self, location: str) -> int:
        return self.state.sites[location].stock

    def score(self, tribe: int = ANA) -> dict[str, int]:
        return {line: points for line, points in score(self.state, tribe).lines if points}

    def refusal(self, action: Action) -> str | None:
        assert self.to_act is not None, "nobody is to act"
        reason = RULES.refusal(self.state, self.to_act, action)
        return reason and with_names(reason, _SEATS)

    def happened(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def _take(self, cards: str) -> tuple[str, ...]:
        self.state.equipment_deck = without(self.state.equipment_deck, cards.split())
        return tuple(cards.split())

    def _record(self, events: list[Event]) -> Self:
        self.events += events
        assert RULES.components(self.state) == self._components, "a card was made or lost"
        return self


def against_horde(heroes: str, *, crises: str = "", **horde: Any) -> Table:
    """A solo table with no prey, so that the Horde hunts only what a test lays out."""
    table = Table(1, crises=crises).give(HORDE, heroes=heroes, **horde)
    for ground in CONTENT.grounds:
        table.site(ground, pile="")
    return table


def _room(text: str) -> Room:
    card, _, survivors = text.partition(":")
    return Room(card, built=True, survivors=int(survivors or CONTENT.room[card].slots))


def _hero(text: str) -> Hero:
    strength, _, at = text.rstrip("*").partition("@")
    return Hero(int(strength), at or None, active=text.endswith("*"))
