"""`firelight simulate`: many games between AI seats."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TypeVar

from game.commands.console import with_progress
from game.commands.match_arguments import MatchArguments
from game.commands.report import Report, summarise
from game.commands.simulated_game import play_game
from game.core.errors import BadInputError
from game.core.seats import HUMAN

T = TypeVar("T")

_BATCHES_PER_JOB = 100  # enough to keep the jobs even and the progress smooth


def simulate(
    match_arguments: MatchArguments, games: int, jobs: int = 1, save_dir: Path | None = None
) -> Report:
    """Play the games, turning the seats one place each time. `jobs` changes nothing but the time taken."""
    if HUMAN in match_arguments.kinds:
        raise BadInputError(f"simulate takes only AI seats, not {HUMAN!r}")
    began = perf_counter()
    played = spread(partial(play_game, match_arguments, save_dir), games, min(jobs, games))
    return summarise(
        match_arguments.kinds, list(with_progress(played, games, "games")), perf_counter() - began
    )


def spread(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """The result of each game in order, from `jobs` processes."""
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process. The workers ignore it, and leaving the pool ends them.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(games), chunksize=1 + games // (jobs * _BATCHES_PER_JOB))
