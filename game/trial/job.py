"""Plays a trial's games in another process, and gathers them as they finish."""

import time
import traceback
from collections.abc import Iterator
from functools import partial
from threading import Event, Thread
from typing import Any, NamedTuple

from game.ai.background import from_another_process
from game.commands.simulated_game import digest_of, play_in_place, table_for
from game.setups.match_setup import MatchSetup
from game.trial.measures import MEASURES
from game.trial.plan import Plan

GAMES_IN_A_TRIAL = 200
_FEWEST_TO_TIME = 4


class Played(NamedTuple):
    """One game, for the seat that is followed."""

    win: float
    """A shared win is a fraction."""
    length: int
    score: int
    finished: bool
    digest: bytes


class Trial:
    """Nothing here waits. The pack and the standard game take turns, so that both charts fill together."""

    def __init__(
        self, plan: Plan, content: Any, earlier: "Trial | None" = None, games: int = GAMES_IN_A_TRIAL
    ) -> None:
        """Games that an `earlier` trial has played are not played again."""
        self.plan = plan
        self.content = content
        self.games = games
        self.failure: str | None = None
        """The details, for a log."""
        self._standard: list[Played] = []
        self._pack: list[Played] = []
        if earlier and earlier.plan == plan:
            self._standard = earlier._standard[:games]
            self._pack = earlier._pack[:games] if earlier.has_cards(content) else []
        self._arrivals: list[float] = []
        self._cancelled = Event()
        self._thread = Thread(target=self._run, name="trial", daemon=True)

    def start(self) -> None:
        if self._left:
            self._thread.start()

    def cancel(self) -> None:
        self._cancelled.set()

    def has_cards(self, content: Any) -> bool:
        """Equal content may have its entries in another order, and so be dealt otherwise."""
        return content is self.content or repr(content) == repr(self.content)

    @property
    def running(self) -> bool:
        """False once the process has gone, however it ended."""
        return self._thread.is_alive()

    @property
    def pairs(self) -> list[tuple[Played, Played]]:
        """The standard game and then the pack's, for each seed that both have finished."""
        return [*zip(self._standard, self._pack, strict=False)]

    @property
    def seconds_left(self) -> float | None:
        if len(times := self._arrivals[:]) < _FEWEST_TO_TIME:
            return None
        return (times[-1] - times[0]) / (len(times) - 1) * self._left

    @property
    def _left(self) -> int:
        return 2 * self.games - len(self._standard) - len(self._pack)

    def _run(self) -> None:
        sides, setups = (self._standard, self._pack), (self.plan.setup(), self.plan.setup(self.content))
        order = [
            (side, number) for number in range(self.games) for side in (0, 1) if number >= len(sides[side])
        ]
        try:
            for side, game in from_another_process(
                "trial", partial(_play_all, setups, order), self._cancelled
            ):
                sides[side].append(game)
                self._arrivals.append(time.monotonic())
        except Exception:
            self.failure = traceback.format_exc()


def play(setup: MatchSetup, number: int) -> Played:
    """The same game as `simulate` plays with that number."""
    entrants, table = table_for(setup, number)
    state, decisions = play_in_place(table)
    rules, seat, measure = table.rules, entrants.index(0), MEASURES[setup.game].length
    length, digest = measure(rules.view(state, None)) if measure else decisions, digest_of(table, state)
    if (outcome := rules.outcome(state)) is None:
        return Played(0, length, 0, False, digest)
    return Played(outcome.share(seat), length, outcome.scores[seat].total, True, digest)


def _play_all(setups: tuple[MatchSetup, ...], order: list[tuple[int, int]]) -> Iterator[tuple[int, Played]]:
    return ((side, play(setups[side], number)) for side, number in order)
