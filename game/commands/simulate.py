"""`firelight simulate`: many games between AI seats."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TypeVar

from game.commands.console import with_progress
from game.commands.report import Report, summarise
from game.commands.simulated_game import play_game
from game.core.errors import BadInputError
from game.core.seats import HUMAN
from game.setups.match_setup import MatchSetup

T = TypeVar("T")

_BATCHES_PER_JOB = 100  # enough to keep the jobs even and the progress smooth


def simulate(
    setup: MatchSetup,
    games: int,
    jobs: int = 1,
    save_dir: Path | None = None,
    *,
    own_deal_first: bool = False,
) -> Report:
    """Play the games, turning the seats one place each time. `jobs` changes nothing but the time taken."""
    if HUMAN in setup.kinds:
        raise BadInputError(f"simulate takes only AI seats, not {HUMAN!r}")
    began = perf_counter()
    play = partial(play_game, setup, save_dir, own_deal_first=own_deal_first)
    played = list(with_progress(spread(play, games, min(jobs, games)), games, "games"))
    briefing = setup.rules.briefing(setup.options)
    return summarise(setup.kinds, played, perf_counter() - began, briefing.goals if briefing else ())


def spread(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """The result of each game in order, from `jobs` processes."""
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process. The workers ignore it, and leaving the pool ends them.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(games), chunksize=1 + games // (jobs * _BATCHES_PER_JOB))
