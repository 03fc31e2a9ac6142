"""Measures solo Outlive's escalation, and shows that every star of its scenarios can be won.

python build/benchmarks/outlive_challenges.py ladder [LEVEL ...] [--games N] [--seat KIND] [--first-seed N]
python build/benchmarks/outlive_challenges.py stars [SCENARIO ...] [--games N] [--seat KIND] [--first-seed N]

Each game is the one that `firelight play outlive --seats KIND --seed N` plays with the same options.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from statistics import fmean, stdev

from game.commands.autoplay import autoplay
from game.commands.simulated_game import DECISION_CAP
from game.core.match import Match
from game.core.outcome import Outcome
from game.core.scenarios import STARS
from game.rules import standard_rules
from game.rules.outlive.events import SurvivorsMoved
from game.rules.outlive.options import MOST_TWISTS, Options
from game.rules.outlive.state import State
from game.rules.outlive.view import View
from game.setups.match_setup import MatchSetup

PLAYER, HORDE = 0, 1


def played(options: Options, kind: str, seed: int) -> tuple[Match[State, View], Outcome]:
    match = MatchSetup("outlive", options, (kind,), seed).start()
    autoplay(match, DECISION_CAP)
    outcome = match.outcome()
    assert outcome
    return match, outcome


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def hungry_nights(match: Match[State, View]) -> int:
    """The Nights on which the Horde lost survivors to hunger."""
    events = (event for step in match.steps for event in step.events if isinstance(event, SurvivorsMoved))
    return sum(event.tribe == HORDE and event.why == "feeding" for event in events)


def ladder(levels: Iterable[int], kind: str, seeds: range) -> None:
    print("| Escalation | Wins | Score | The Horde's | Margin | The Horde's hungry Nights |")
    for level in levels:
        wins, own, hordes, hungry = 0, list[int](), list[int](), list[int]()
        for seed in seeds:
            match, outcome = played(Options(horde="nightmare", escalation=level), kind, seed)
            wins += outcome.winners == (PLAYER,)
            own.append(outcome.scores[PLAYER].total)
            hordes.append(outcome.scores[HORDE].total)
            hungry.append(hungry_nights(match))
        margins = [ours - theirs for ours, theirs in zip(own, hordes, strict=True)]
        margin = f"{fmean(margins):+.1f} ± {stdev(margins) / len(seeds) ** 0.5:.1f}"
        cells = level, f"{wins} of {len(seeds)}", f"{fmean(own):.1f}", f"{fmean(hordes):.1f}", margin
        print_row(*cells, f"{fmean(hungry):.2f}")


def stars(keys: Iterable[str], kind: str, seeds: range) -> bool:
    """Prints the first seed that wins each star, and returns whether every star has one."""
    print("| Scenario | Seed for star 1 | Star 2 | Star 3 |")
    all_won = True
    for key in keys:
        first: dict[int, int] = {}
        for seed in seeds:
            _, outcome = played(Options(scenario=key), kind, seed)
            first = {star: seed for star, won in enumerate(outcome.stars) if won} | first
            if len(first) == STARS:
                break
        all_won &= len(first) == STARS
        print_row(key, *(first.get(star, "none") for star in range(STARS)))
    return all_won


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("ladder", "stars"))
    parser.add_argument("which", nargs="*", help="escalation levels or scenario keys; all if none")
    parser.add_argument("--games", type=int, default=60, help="for each level, or the most for a scenario")
    parser.add_argument("--seat", default="hard")
    parser.add_argument("--first-seed", type=int, default=1000)
    arguments = parser.parse_args()
    seed_range = range(arguments.first_seed, arguments.first_seed + arguments.games)
    if arguments.measure == "ladder":
        ladder(map(int, arguments.which or range(MOST_TWISTS + 1)), arguments.seat, seed_range)
    elif not stars(arguments.which or standard_rules("outlive").scenarios(), arguments.seat, seed_range):
        sys.exit("A star was not won in that many games.")
