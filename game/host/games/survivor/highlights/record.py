"""The facts of a finished game that awards are drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from game.core.letters import isolated
from game.core.match import Match
from game.core.messages import Event
from game.core.seats import Seat
from game.host.games.survivor.highlights.cards import PlayedCard, played_cards
from game.host.games.survivor.highlights.votes import CouncilVotes, council_votes
from game.rules.survivor.state import State
from game.rules.survivor.view import View

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class GameRecord:
    seed: int
    seats: Sequence[Seat]
    events: Sequence[Event]
    cards: Sequence[PlayedCard]
    votes: list[CouncilVotes]
    end: State

    @classmethod
    def of(cls, match: Match[State, View]) -> Self:
        events = [event for step in match.steps for event in step.events]
        cards, votes = [*played_cards(match)], [*council_votes(match.state)]
        return cls(match.seed, match.seats, events, cards, votes, match.state)

    def happened(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def name(self, seat: int) -> str:
        return isolated(self.seats[seat].name)
