"""Measures whether playing well pays in Ravine. Parties of four of one kind meet the same deals.

python build/benchmarks/ravine_balance.py standard [--games N] [--hard-games N] [--seed N]
python build/benchmarks/ravine_balance.py scenarios [--games N] [--hard-games N] [--seed N] [--only KEY]
"""

from argparse import ArgumentParser, Namespace
from math import sqrt
from statistics import fmean, stdev

from game.commands.simulated_game import play_game
from game.core.outcome import Outcome
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import Options
from game.setups.match_setup import MatchSetup

BASELINE = "rest"
LEAST_GAIN = {"medium": 0.3, "hard": 0.6}
"""In people rescued, over the baseline."""
LEAST_MEDIUM_LOSSES = 1 / 6
MOST_BASELINE_WINS, LEAST_HARD_WINS = 0.25, 0.5
"""In each scenario."""


def outcomes(kind: str, options: Options, arguments: Namespace) -> list[Outcome]:
    setup = MatchSetup(Ravine.key, options, (kind,) * Ravine.usual_seats, arguments.seed)
    games = arguments.hard_games if kind == "hard" else arguments.games
    return [outcome for number in range(games) if (outcome := play_game(setup, None, number).outcome)]


def estimate(values: list[float], form: str) -> str:
    """The mean, with its standard error."""
    return f"{fmean(values):{form}} ± {stdev(values) / sqrt(len(values)):{form.lstrip('+')}}"


def wins(played: list[Outcome]) -> list[float]:
    return [outcome.share(0) for outcome in played]


def rescued(played: list[Outcome]) -> list[float]:
    return [outcome.scores[0].total for outcome in played]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def standard(arguments: Namespace) -> None:
    baseline = outcomes(BASELINE, Options(), arguments)
    for kind in (BASELINE, *LEAST_GAIN):
        played = baseline if kind == BASELINE else outcomes(kind, Options(), arguments)
        print(f"{kind}: {len(played)} games, wins {estimate(wins(played), '.1%')}", end="")
        print(f", rescues {estimate(rescued(played), '.2f')}", flush=True)
        if least := LEAST_GAIN.get(kind):
            gains = [ours - theirs for ours, theirs in zip(rescued(played), rescued(baseline), strict=False)]
            print(f"  over {BASELINE} {estimate(gains, '+.2f')}: {least} is {verdict(fmean(gains) >= least)}")
        if kind == "medium":
            losses = 1 - fmean(wins(played))
            print(f"  loses {losses:.1%}: one game in six is {verdict(losses >= LEAST_MEDIUM_LOSSES)}")


def scenarios(arguments: Namespace) -> None:
    for key in arguments.only or Ravine.standard().scenarios():
        baseline, hard = (outcomes(kind, Options(scenario=key), arguments) for kind in (BASELINE, "hard"))
        met = fmean(wins(baseline)) < MOST_BASELINE_WINS and fmean(wins(hard)) > LEAST_HARD_WINS
        stars = (f"{fmean(star):.0%}" for star in zip(*(outcome.stars for outcome in hard), strict=True))
        print(f"{key}: {BASELINE} wins {estimate(wins(baseline), '.0%')}", end="")
        print(
            f", hard {estimate(wins(hard), '.0%')} with stars {' '.join(stars)}: {verdict(met)}", flush=True
        )


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (standard, scenarios)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--hard-games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--only", action="append", metavar="KEY")
    parsed = parser.parse_args()
    measures[parsed.measure](parsed)
