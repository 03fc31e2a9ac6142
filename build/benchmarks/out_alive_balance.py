"""Measures whether Out Alive is a quick, close race in which playing well pays. The seats rotate.

python build/benchmarks/out_alive_balance.py race [--games N] [--seed N] [--level LEVEL] [--seats N]
python build/benchmarks/out_alive_balance.py hoarding [--games N] [--seed N] [--seats N]
python build/benchmarks/out_alive_balance.py levels [--games N] [--seed N] [--only SEATS]
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import fmean, median, quantiles, stdev
from typing import NamedTuple

from game.ai import LEVELS, policies
from game.ai.policy import Choice, Policy, Situation
from game.core.chance import Chance, derive
from game.core.seats import clockwise
from game.rules.out_alive.actions import Discard, TakeDiscard
from game.rules.out_alive.content import NEEDS, Need
from game.rules.out_alive.events import Cured, Injured
from game.rules.out_alive.rules import OutAlive
from game.rules.out_alive.state import Options, State
from game.rules.out_alive.view import View

MOST_MEDIAN_ROUNDS, LEAST_CURED, LEAST_CLOSE = 12, 0.5, 0.5
LEAST_WINS = {"medium,easy": 0.6, "hard,medium": 0.55}
OTHER_TABLES = ("medium,random", "hard,medium,medium", "hard,medium,medium,medium")
POLICIES = policies(OutAlive.key)


class Played(NamedTuple):
    end: State
    events: Counter[type]
    share: float
    """Of the win, for the first of the policies."""


def play(rules: OutAlive, entrants: Sequence[Policy[View]], seed: int, number: int) -> Played:
    order = clockwise(number % len(entrants), len(entrants))
    state, events = rules.setup(Options(), len(order), derive(seed, "game", number)), Counter[type]()
    chance = Chance.seeded(seed, "policies", number)
    while not state.over:
        seat = state.turn
        situation = Situation(rules, rules.view(state, seat), seat, rules.actions(state, seat), chance)
        events.update(map(type, rules.apply(state, seat, entrants[order[seat]](situation).action)))
    outcome = rules.outcome(state)
    assert outcome
    return Played(state, events, outcome.share(order.index(0)))


def games(entrants: Sequence[Policy[View]], arguments: Namespace) -> list[Played]:
    rules = OutAlive.standard()
    return [play(rules, entrants, arguments.seed, number) for number in range(arguments.games)]


def hoard(need: Need, situation: Situation[View]) -> Choice:
    """Plays as Medium, but takes every card of one need that it can, and discards one only when it must."""
    view = situation.view
    hoarded = [card for card, needs in view.content.needs.items() if need in needs]
    if TakeDiscard() in situation.actions and view.discards[-1] in hoarded:
        return Choice(TakeDiscard())
    choice, losses = POLICIES["medium"](situation), [*map(Discard, hoarded)]
    others = [action for action in situation.actions if action not in losses]
    if choice.action in losses and any(isinstance(action, Discard) for action in others):
        return POLICIES["medium"](replace(situation, actions=others))
    return choice


def estimate(values: Sequence[float]) -> str:
    """The mean, with its standard error."""
    return f"{fmean(values):.1%} ± {100 * stdev(values) / sqrt(len(values)):.1f}"


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def rescues(played: Sequence[Played]) -> float:
    return fmean(game.end.rescued is not None for game in played)


def is_close(end: State) -> bool:
    """Whether the runner-up is at most one need behind the winner."""
    *_, second, first = sorted(len(camp.sets) for camp in end.camps)
    return first - second <= 1


def race(arguments: Namespace) -> None:
    for seats in arguments.seats or (2, 3, 4):
        played = games([POLICIES[arguments.level]] * seats, arguments)
        rounds, events = [game.end.round for game in played], sum((game.events for game in played), Counter())
        cured, close = events[Cured] / events[Injured], fmean(is_close(game.end) for game in played)
        met = median(rounds) <= MOST_MEDIAN_ROUNDS and cured >= LEAST_CURED and close > LEAST_CLOSE
        print(
            f"{seats} {arguments.level}: {len(played)} games, {rescues(played):.1%} rescues,",
            f"median {median(rounds):g} rounds, 90th percentile {quantiles(rounds, n=10)[-1]:.0f},",
            f"{events[Injured] / len(played):.1f} Injuries a game, {cured:.0%} cured,",
            f"{close:.0%} close: {verdict(met)}",
            flush=True,
        )


def hoarding(arguments: Namespace) -> None:
    """Each need is hoarded in a quarter of the games."""
    rules, medium = OutAlive.standard(), POLICIES["medium"]
    for seats in arguments.seats or (2, 3, 4):
        hoarders: list[Policy[View]] = [partial(hoard, need) for need in NEEDS]
        tables = [[hoarder, *[medium] * (seats - 1)] for hoarder in hoarders]
        played = [
            play(rules, tables[number // seats % len(tables)], arguments.seed, number)
            for number in range(arguments.games)
        ]
        shares = [game.share for game in played]
        met = fmean(shares) <= 1 / seats and rescues(played) == 1
        print(
            f"{seats} seats: {len(played)} games, the hoarder wins {estimate(shares)},",
            f"{rescues(played):.1%} rescues,",
            f"median {median(game.end.round for game in played):g} rounds: {verdict(met)}",
            flush=True,
        )


def levels(arguments: Namespace) -> None:
    for table in arguments.only or (*LEAST_WINS, *OTHER_TABLES):
        shares = [game.share for game in games([POLICIES[kind] for kind in table.split(",")], arguments)]
        target = (
            f": {least:.0%} is {verdict(fmean(shares) >= least)}" if (least := LEAST_WINS.get(table)) else ""
        )
        print(f"{table}: {len(shares)} games, the first wins {estimate(shares)}{target}", flush=True)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (race, hoarding, levels)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--level", choices=LEVELS, default="medium")
    parser.add_argument("--seats", type=int, action="append", choices=OutAlive.seat_counts)
    parser.add_argument("--only", action="append", metavar="SEATS")
    parsed = parser.parse_args()
    measures[parsed.measure](parsed)
