"""Arranging a Survivor table by hand, and playing it one card or one vote at a time."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from game.core.match import Match
from game.core.messages import Action, Event
from game.core.seats import default_seats, with_names
from game.core.task_stack import Task
from game.rules.survivor.actions import Party, Pass, Roll, Vote
from game.rules.survivor.challenges.incidents import Course, Incident
from game.rules.survivor.content import DECKS, Card
from game.rules.survivor.council.jury import Jury
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.rounds import EndTurn, Turn
from game.rules.survivor.rules import Survivor
from game.rules.survivor.state import Options, State, replaced_at
from game.rules.survivor.view import View

E = TypeVar("E", bound=Event)

ANA, BO, CLEO, DEV, ELIN = range(5)
PAGONG, TAGI = "pagong", "tagi"
RIDDLE, PLANK, NEIGHBOR, SOS, OUTLAST = "r01", "p01", "n01", "s01", "o01"
"""The riddle is a hammock for a tribe and a toaster after the merge. The plank is a coconut, then chess."""
MIDWAY = 5

_SEATS = default_seats(["human"] * 8)
_BOX = Survivor.standard().content
_WORDS = Card(source="house", team=("cat", "tree", "house"), individual=("sun", "fish", "star"))
# Short rings keep the spaces in these tests the same however the real ones are tuned.
_ISLAND = replace(
    _BOX.island, outer=replace(_BOX.island.outer, length=18), inner=replace(_BOX.island.inner, length=12)
)
RULES = Survivor(replace(_BOX, island=_ISLAND, sos={**_BOX.sos, SOS: _WORDS}))


def stack(state: State, cards: Iterable[str]) -> None:
    """Put `cards` on top of their decks. One from the box changes places with the bottom card."""
    decks, box = [[*deck] for deck in state.decks], [*state.box]
    for card in reversed([*cards]):
        deck = next(
            deck
            for deck, kinds in zip(decks, DECKS.values(), strict=True)
            if state.content.kinds[card] in kinds
        )
        if card in box:
            box[box.index(card)] = deck.pop()
        else:
            deck.remove(card)
        deck.insert(0, card)
    state.decks, state.box = tuple(map(tuple, decks)), tuple(box)


class Table:
    """Ana is about to roll. The movers stand midway, and the tray has every item that is not given out.

    Ana, Cleo and Elin are Pagong. Items are named by key, with spaces between: `items={TAGI: "map rice"}`.
    `press_on` is the spaces that an item gives after an incident.
    Every step checks that no card or item is made or lost. Other keywords are the game's options.
    """

    def __init__(
        self,
        seats: int = 4,
        *,
        merged: bool = False,
        spaces: Mapping[Party, int] | None = None,
        items: Mapping[Party, str] | None = None,
        out: tuple[int, ...] = (),
        seed: int = 1,
        press_on: int = 0,
        **options: Any,
    ) -> None:
        self.state = state = RULES.setup(Options(**options), seats, seed)
        state.island = replace(
            state.island, pressing_on=replace(state.island.pressing_on, spaces_an_item=press_on)
        )
        self.seed = seed
        self.events: list[Event] = []
        self._components = RULES.components(state)
        state.phase, state.out = "individual" if merged else "team", out
        state.spaces = tuple(
            (spaces or {}).get(party, MIDWAY if isinstance(party, int) == merged else 0)
            for party in state.parties
        )
        state.stashes = tuple(tuple(sorted((items or {}).get(party, "").split())) for party in state.parties)
        tray = state.island.every_item()
        for stash in state.stashes:
            for item in stash:
                tray.remove(item)
        state.tray = tuple(tray)
        self._run(Turn())._mark()

    @classmethod
    def fresh(cls, seats: int = 4, **options: Any) -> Self:
        """A game exactly as it is set up."""
        table = cls(seats, **options)
        table.state, table.events = RULES.setup(table.state.options, seats, options.get("seed", 1)), []
        return table._mark()

    # Arranging

    def stack_tray(self, items: str, rest_to: Party | None = None) -> Self:
        """Put `items` at the front of the tray. The others go behind them, or `rest_to` a player."""
        state, rest = self.state, list(self.state.tray)
        for item in items.split():
            rest.remove(item)
        state.tray = (*items.split(), *(rest if rest_to is None else ()))
        if rest_to is not None:
            stash = tuple(sorted((*state.items(rest_to), *rest)))
            state.stashes = replaced_at(state.stashes, state.slot(rest_to), stash)
        return self._mark()

    def stack_deck(self, *cards: str) -> Self:
        stack(self.state, cards)
        return self

    # Playing

    def play(self, seat: int, *actions: Action) -> Self:
        for action in actions:
            assert (reason := self.refusal(seat, action)) is None, f"{action} was refused: {reason}"
            self._record(RULES.apply(self.state, seat, action))
        return self

    def each(self, action: Action) -> Self:
        """Every seat that owes a decision now takes `action`."""
        for seat in self.to_act:
            self.play(seat, action)
        return self

    def roll(self, *faces: int) -> Self:
        """Whoever is to roll does, once for each face. The stream is wound on until it gives that face."""
        for face in faces:
            while replace(self.state.chance).pick(self.state.island.die.faces) != face:
                self.state.chance.below(1)
            self.each(Roll())
        return self

    def draw(self, card: str) -> Self:
        """The reader draws `card` and stays where they are, by stepping back and then rolling a 1."""
        state, party = self.state, self.state.party(self.state.reader)
        pattern = tuple(deck for deck, kinds in DECKS.items() if state.content.kinds[card] in kinds)
        outer, inner = (replace(ring, pattern=pattern) for ring in (state.island.outer, state.island.inner))
        state.island = replace(state.island, outer=outer, inner=inner)
        state.spaces = replaced_at(state.spaces, state.slot(party), state.space(party) - 1)
        return self.stack_deck(card).roll(1)

    def meet(self, *effects: Any, spend: str | None = None) -> Self:
        """Draw an incident whose first choice has `effects`, and whose second is free and does nothing."""
        choices = Course("Try it", spend, effects), Course("Leave it")
        incident, content = Incident("A Test", "", "", choices), self.state.content
        card = Card(source="house", team=incident, individual=incident)
        key = next(key for key in content.outlast if key not in self.state.discards)
        self.state.content = replace(content, outlast={**content.outlast, key: card})
        return self.draw(key)

    def council(self, chief: int = ANA) -> Self:
        self.state.chief = chief
        return self._run(EndTurn())

    def jury(self) -> Self:
        return self._run(Jury())

    def say_nothing(self) -> Self:
        while self.state.pending and isinstance(self.state.pending[0], Talk):
            self.each(Pass())
        return self

    def vote(self, ballots: Mapping[int, int]) -> Self:
        self.say_nothing()
        for seat, target in ballots.items():
            self.play(seat, Vote(target))
        return self

    # What can be seen

    @property
    def moves(self) -> dict[Party, int]:
        """How far each mover has come since the table was arranged, if at all."""
        return self._changes(self._spaces, self.state.spaces)

    @property
    def gains(self) -> dict[Party, int]:
        """The same for the number of items."""
        return self._changes(self._counts, tuple(map(len, self.state.stashes)))

    @property
    def to_act(self) -> list[int]:
        return sorted(RULES.to_act(self.state))

    def items(self, party: Party) -> str:
        """In alphabetical order."""
        return " ".join(self.state.items(party))

    def actions(self, seat: int) -> list[Action]:
        return RULES.actions(self.state, seat)

    def refusal(self, seat: int, action: Action) -> str | None:
        reason = RULES.refusal(self.state, seat, action)
        return reason and with_names(reason, _SEATS)

    def view(self, seat: int | None) -> View:
        return RULES.view(self.state, seat)

    def happened(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def _changes(self, before: tuple[int, ...], after: tuple[int, ...]) -> dict[Party, int]:
        rows = zip(self.state.parties, before, after, strict=True)
        return {party: now - then for party, then, now in rows if now != then}

    def _mark(self) -> Self:
        self._spaces, self._counts = self.state.spaces, tuple(map(len, self.state.stashes))
        return self

    def _run(self, task: Task[State]) -> Self:
        self.state.pending, self.state.events = (task,), []
        RULES.advance(self.state)
        self._record(self.state.events)
        return self

    def _record(self, events: list[Event]) -> None:
        self.events += events
        assert RULES.components(self.state) == self._components, "a card or an item was made or lost"


def match_at(table: Table) -> Match:
    """A match that starts at the table, with a human in each seat that its `people` option names."""
    people = table.state.options.people
    kinds = ["human" if seat in people else "medium" for seat in range(table.state.seats)]
    return Match(RULES, table.state.options, default_seats(kinds), 1, [table.state])
