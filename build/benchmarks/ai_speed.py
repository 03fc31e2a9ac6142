"""Measures how long Hard thinks: one Hard seat among Medium ones, in CPU time.

python build/benchmarks/ai_speed.py GAME [--games N] [--seats KIND,...] [--set KEY=VALUE]
"""

import statistics
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from time import process_time

from game.ai import decide
from game.ai.policy import situation
from game.commands.autoplay import USUAL_LEVEL
from game.commands.match_arguments import read_lineup
from game.core.chance import derive
from game.rules import GAMES
from game.setups.match_setup import MatchSetup

LEVEL = "hard"


def thoughts(match_arguments: MatchSetup) -> Iterator[float]:
    """The seconds that each of Hard's decisions takes in one game."""
    match = match_arguments.start()
    while waiting := match.to_act():
        seat, began = waiting[0], process_time()
        choice = decide(match_arguments.kinds[seat], situation(match, seat))
        if match_arguments.kinds[seat] == LEVEL:
            yield process_time() - began
        match.play(seat, choice.action)


def main(arguments: Namespace) -> None:
    usual = [LEVEL] + [USUAL_LEVEL] * (GAMES[arguments.game].usual_seats - 1)
    arguments.seats = arguments.seats or ",".join(usual)
    match_arguments = read_lineup(arguments)
    games = (
        replace(match_arguments, seed=derive(match_arguments.seed, number))
        for number in range(arguments.games)
    )
    seconds = [thought for game in games for thought in thoughts(game)]
    a_game = sum(seconds) / arguments.games / match_arguments.kinds.count(LEVEL)
    high = statistics.quantiles(seconds, n=20)[-1]
    print(f"{a_game:.2f} s a seat a game; of {len(seconds)} decisions, ", end="")
    print(f"95th percentile {1000 * high:.0f} ms, longest {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seats")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--pack", action="append", default=[], type=Path)
    parser.set_defaults(daily=None)
    main(parser.parse_args())
