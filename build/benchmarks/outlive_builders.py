"""Plays Outlive's early builder against its late builder, and reports full rooms by Night.

python build/benchmarks/outlive_builders.py [--seats KIND,...] [--games N] [--seed N] [--set KEY=VALUE]

Both builders plan the Day as Hard does, without its trials. One counts each full room as `BIAS` points more
on every Night but the last, and the other as that many less. A kind may also be a level, and then the games
are those of `firelight simulate`.
"""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from game.ai.outlive.levels import DEFAULT_WEIGHTS, EASY, HARD, MEDIUM, Level
from game.ai.outlive.policy import play
from game.ai.policy import Situation
from game.commands.console import with_progress
from game.commands.options import comma_list, read_options
from game.commands.report import wilson_interval
from game.core.chance import derive
from game.core.policy_seed import PolicySeed
from game.core.seats import clockwise
from game.rules.outlive.options import Options
from game.rules.outlive.rules import Outlive

BIAS = 1.2
KINDS = {
    "early": replace(HARD, weights=replace(DEFAULT_WEIGHTS, early_room=BIAS), routes=5, search=None),
    "late": replace(HARD, weights=replace(DEFAULT_WEIGHTS, early_room=-BIAS), routes=5, search=None),
    "easy": EASY,
    "medium": MEDIUM,
    "hard": HARD,
}


class Result(NamedTuple):
    share: float
    """Of the win."""
    score: int
    best_rival: int
    full_rooms: Sequence[int]
    """After each Night."""


def play_game(rules: Outlive, options: Options, levels: Sequence[Level], seed: int) -> Iterator[Result]:
    """A result for each seat."""
    state, seats = rules.setup(options, len(levels), seed), range(len(levels))
    seeds = [PolicySeed.of(rules, state, seed, seat) for seat in seats]
    full: list[list[int]] = []
    decision = 0
    while waiting := rules.to_act(state):
        seat, night = waiting[0], state.round
        view, actions = rules.view(state, seat), rules.actions(state, seat)
        choice = play(levels[seat], Situation(rules, view, seat, actions, seeds[seat].chance(decision)))
        rules.apply(state, seat, choice.action)
        decision += 1
        if night and (state.round > night or state.over):
            full.append([sum(map(state.is_full, tribe.rooms)) for tribe in state.tribes])
    outcome = rules.outcome(state)
    assert outcome is not None
    for seat in seats:
        totals = [score.total for score in outcome.scores]
        yield Result(outcome.share(seat), totals.pop(seat), max(totals), [night[seat] for night in full])


def report(kind: str, results: Sequence[Result]) -> str:
    rate, score, rival = (fmean(column) for column in zip(*(each[:3] for each in results), strict=True))
    low, high = wilson_interval(rate, len(results))
    rooms = " ".join(
        f"{fmean(night):.1f}" for night in zip(*(each.full_rooms for each in results), strict=True)
    )
    return f"{kind:8}wins {rate:.0%} ({low:.0%}-{high:.0%}), {score:.1f} to {rival:.1f}; full rooms {rooms}"


def main(arguments: Namespace) -> None:
    rules, kinds = Outlive.standard(), comma_list(arguments.seats)
    options = read_options(arguments.set, Options)
    assert isinstance(options, Options)
    results: defaultdict[int, list[Result]] = defaultdict(list)
    for number in with_progress(iter(range(arguments.games)), arguments.games, "games"):
        entrants = clockwise(number % len(kinds), len(kinds))
        levels = [KINDS[kinds[entrant]] for entrant in entrants]
        played = play_game(rules, options, levels, derive(arguments.seed, "game", number))
        for entrant, result in zip(entrants, played, strict=True):
            results[entrant].append(result)
    for entrant, kind in enumerate(kinds):
        print(report(kind, results[entrant]))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seats", default="early,late", help=f"of {', '.join(KINDS)}")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--set", action="append", default=[])
    main(parser.parse_args())
