"""Reviews games in which an AI level stands in for the human: the CPU time, and what is found.

python build/benchmarks/review_speed.py GAME [--games N] [--player LEVEL] [--play-out TRIALS] [MATCH]

With --play-out, both moves of each finding are also played to the end of the game, to check its estimate.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from game.commands.arguments import command_line
from game.commands.autoplay import autoplay
from game.commands.match_arguments import read_lineup
from game.core.chance import derive
from game.review.analysis import Analysis, Cost
from game.review.comparison import Comparison
from game.review.decisions import SeatHistory, history_of
from game.review.methods import METHODS
from game.storage.saves.save_file import STEP_LIMIT


def played_out(history: SeatHistory, cost: Cost, trials: int) -> list[float]:
    decision = next(each for each in history.decisions if each.position == cost.position)
    # Another position seeds other deals than those that the review used.
    unrelated = decision._replace(position=STEP_LIMIT + decision.position)
    comparison = Comparison(history.rules, history.seat, unrelated, cost.advice)
    return [comparison.trial(to_the_end=True) for _ in range(trials)]


def main(arguments: Namespace, match_flags: list[str]) -> None:
    play = command_line().parse_args(["play", arguments.game, *match_flags])
    lineup, unit = read_lineup(play, for_a_player=True), METHODS[arguments.game].unit
    seconds, amounts, gaps = [], list[float](), list[float]()
    for number in range(arguments.games):
        match = replace(lineup, seed=derive(arguments.seed, number)).start()
        autoplay(match, STEP_LIMIT, arguments.player)
        began, history = process_time(), history_of(match, 0)
        analysis = Analysis(history)
        list(analysis.run())
        seconds.append(process_time() - began)
        for cost in analysis.verdict.costs:
            amounts.append(cost.amount)
            gaps += played_out(history, cost, arguments.play_out)
    print(f"{fmean(seconds):.1f} s a review, longest {max(seconds):.1f} s")
    print(
        f"{len(amounts) / arguments.games:.1f} findings a game, {fmean(amounts or [0]):.1f}{unit.symbol} each"
    )
    if len(gaps) > 1:
        print(f"played out: {fmean(gaps):.1f} ± {2 * stdev(gaps) / sqrt(len(gaps)):.1f}{unit.symbol} each")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=METHODS)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--player", default="easy")
    parser.add_argument("--play-out", type=int, default=0)
    parser.add_argument("--seed", type=int, default=2027)
    main(*parser.parse_known_args())
