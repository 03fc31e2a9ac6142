"""How far one person has got with one game's challenges, and which to try next."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from game.core.rules import AnyRules
from game.core.scenarios import SCENARIO
from game.setups.daily import daily_results, streak
from game.storage.results import Result
from scenes.challenges.catalogue import Challenge, Rung, challenge_of_the_day, ladder, scenarios
from scenes.challenges.scenario_stars import scenario_record
from scenes.games.registry import GAME_UIS
from scenes.records.standings import Standing, standings


class Suggestion(NamedTuple):
    challenge: Challenge
    reason: str


class Achievements:
    """`results` are given the oldest first. `with_packs` are rules whose packs may add scenarios."""

    def __init__(
        self, game: str, name: str, results: Sequence[Result], today: date, with_packs: AnyRules | None = None
    ) -> None:
        own = [result for result in results if result.game == game and result.human(name)]
        self.game, self.name, self.today = game, name, today
        self.rungs = ladder(game)
        self.scenarios = scenarios(game, with_packs)
        self.scenario_records = {key: scenario_record(own, name, game, key) for key in self.scenarios}
        self.daily = challenge_of_the_day(game, today)
        self.days = daily_results(own, game, name)
        self.streak = streak(self.days, today)
        self._rows = standings(own, name, GAME_UIS[game].scoring)
        self._last_scenario = own[-1].options.get(SCENARIO) if own else None

    def standing(self, rung: Rung) -> Standing:
        return self._rows.get(rung.row, Standing())

    def suggestion(self) -> Suggestion:
        return next(self._suggestions())

    def _suggestions(self) -> Iterator[Suggestion]:
        """The best first. Someone whose last game was a scenario is kept on those."""
        beaten = [bool(self.standing(rung).wins) for rung in self.rungs]
        above = max((index + 1 for index, won in enumerate(beaten) if won), default=0)
        if self._last_scenario:
            yield from self._scenarios_to_win()
        for rung in self.rungs[above:]:
            yield _suggested(rung, "The next rung of the ladder" if above else "The first rung of the ladder")
        yield from self._scenarios_to_win()
        if self.today not in self.days:
            yield Suggestion(self.daily, "Today's challenge")
        for key, record in self.scenario_records.items():
            if not all(record.stars):
                yield Suggestion(self.scenarios[key], "A scenario with a star still to earn")
        yield from (
            _suggested(rung, "A rung that you skipped") for rung in self.rungs if not self.standing(rung).wins
        )
        yield _suggested(self.rungs[-1], "Beat your best")

    def _scenarios_to_win(self) -> Iterator[Suggestion]:
        """Going on from the one that was played last."""
        keys = [*self.scenarios]
        start = keys.index(self._last_scenario) if self._last_scenario in keys else 0
        for key in (*keys[start:], *keys[:start]):
            if not self.scenario_records[key].won:
                yield Suggestion(self.scenarios[key], "A scenario that you have yet to win")


def _suggested(rung: Rung, reason: str) -> Suggestion:
    return Suggestion(rung.challenge, f"{reason}, escalation {rung.twists}" if rung.twists else reason)
