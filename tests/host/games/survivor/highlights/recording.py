"""A table that keeps the record which highlights are read from."""

from game.core.match import Match, Step
from game.core.seats import default_seats
from game.host.games.survivor.highlights import card_awards, council_awards, highlights, island_awards
from game.host.games.survivor.highlights.record import GameRecord
from tests.rules.survivor.builder import RULES, Table


class RecordedTable(Table):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._states, self._steps = [self.state.copy()], []

    def play(self, seat, *actions):
        for action in actions:
            before = len(self.events)
            super().play(seat, action)
            self._steps.append(Step(seat, action, tuple(self.events[before:]), by_human=True))
            self._states.append(self.state.copy())
        return self

    @property
    def match(self):
        """It is conceded, unless the game has ended."""
        seats = default_seats(["human"] * self.state.seats)
        match = Match(RULES, self.state.options, seats, self.seed, self._states, self._steps)
        match.conceded = match.outcome() is None
        return match

    @property
    def highlights(self):
        return highlights(self.match)

    def claims(self, title):
        """The seat and the fact of each claim to `title`."""
        record = GameRecord.of(self.match)
        kinds = card_awards, island_awards, council_awards
        claims = (claim for kind in kinds for claim in kind.nominations(record))
        return [(claim.seat, claim.fact) for claim in claims if claim.title == title]
