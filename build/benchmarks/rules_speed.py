"""Measures the rules' speed beside two other pure-Python engines, which only this script needs.

python -m pip install catanatron==3.2.1 rlcard==1.2.0
python build/benchmarks/rules_speed.py [GAME...]

A step lists the legal actions and applies one at random; set-up is not timed. Decisions are those of
`simulate` with random seats and one job, set-up and report included, beside catanatron's `Game.play()`.
Copies are of positions from all through a game. The engines take turns, so a busy machine slows them alike,
and the time is CPU time.
"""

import random
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import count
from time import process_time
from typing import Any, NamedTuple

from game.ai.policy import RANDOM
from game.commands.simulate import simulate
from game.core.chance import Chance
from game.rules import GAMES, standard_rules
from game.setups.match_setup import MatchSetup

ROUNDS = 7
SECONDS_A_ROUND = 0.3
YARDSTICK = "catanatron"
SEATS = 4
SIMULATED_GAMES = 50
YARDSTICK_GAMES = 8
_COPY_EVERY = 10


class Engine(NamedTuple):
    start: Callable[[int], Any]
    play: Callable[[Any], Iterator[Any]]
    """Plays a started game to its end, and yields the state after each step."""
    decisions_a_second: Callable[[int], float] | None = None
    """Of whole games from a seed, as the engine's own runner plays them."""
    copies: bool = True


def firelight(game: str) -> Engine:
    rules, chance = standard_rules(game), Chance.seeded("benchmark")

    def play(state: Any) -> Iterator[Any]:
        while waiting := rules.to_act(state):
            seat = waiting[0]
            rules.apply(state, seat, rules.improvise(random.choice(rules.actions(state, seat)), chance))
            yield state

    def decisions_a_second(seed: int) -> float:
        began = process_time()
        report = simulate(MatchSetup(game, rules.schema.options(), (RANDOM,) * SEATS, seed), SIMULATED_GAMES)
        return report.decisions / (process_time() - began)

    return Engine(partial(rules.setup, rules.schema.options(), SEATS), play, decisions_a_second)


def catanatron() -> Engine:
    library = import_module("catanatron")
    turn_limit = import_module("catanatron.game").TURNS_LIMIT

    def play(game: Any) -> Iterator[Any]:
        while game.winning_color() is None and game.state.num_turns < turn_limit:
            game.execute(random.choice(game.state.playable_actions), validate_action=False)
            yield game

    def start(seed: int) -> Any:
        return library.Game([*map(library.RandomPlayer, library.Color)], seed + 1)

    def decisions_a_second(seed: int) -> float:
        games = [start(seed * YARDSTICK_GAMES + number) for number in range(YARDSTICK_GAMES)]
        began = process_time()
        for game in games:
            game.play()
        return sum(len(game.state.actions) for game in games) / (process_time() - began)

    return Engine(start, play, decisions_a_second)


def uno() -> Engine:
    game_type = import_module("rlcard.games.uno.game").UnoGame

    def start(seed: int) -> Any:
        game = game_type(num_players=SEATS)
        game.np_random.seed(seed)
        game.init_game()
        return game

    def play(game: Any) -> Iterator[Any]:
        while not game.is_over():
            game.step(random.choice(game.get_legal_actions()))
            yield game

    return Engine(start, play, copies=False)


def steps_a_second(engine: Engine, seeds: Iterator[int]) -> float:
    steps, seconds = 0, 0.0
    while seconds < SECONDS_A_ROUND:
        state, began = engine.start(next(seeds)), process_time()
        steps += sum(1 for _ in engine.play(state))
        seconds += process_time() - began
    return steps / seconds


def copies_a_second(engine: Engine, seeds: Iterator[int]) -> float:
    played = enumerate(engine.play(engine.start(next(seeds))))
    states = [state.copy() for step, state in played if step % _COPY_EVERY == 0]
    copies, began = 0, process_time()
    while (seconds := process_time() - began) < SECONDS_A_ROUND / 3:
        for state in states:
            state.copy()
        copies += len(states)
    return copies / seconds


def main(games: list[str]) -> None:
    random.seed(0)
    engines = {YARDSTICK: catanatron(), "rlcard UNO": uno(), **{game: firelight(game) for game in games}}
    steps, decisions, copies = (defaultdict[str, list[float]](list) for _ in range(3))
    seeds = count()
    for _ in range(ROUNDS):
        for name, engine in engines.items():
            steps[name].append(steps_a_second(engine, seeds))
            if engine.decisions_a_second:
                decisions[name].append(engine.decisions_a_second(next(seeds)))
            if engine.copies:
                copies[name].append(copies_a_second(engine, seeds))
    print(f"{'':12}" + "".join(f"{title:>12}{'':7}" for title in ("steps/s", "decisions/s", "copies/s")))
    for name in engines:
        print(f"{name:12}" + "".join(_figure(rates, name) for rates in (steps, decisions, copies)))


def _figure(rates: dict[str, list[float]], name: str) -> str:
    if name not in rates:
        return ""
    rate = statistics.median(rates[name])
    return f"{rate:12,.0f}{rate / statistics.median(rates[YARDSTICK]):6.1f}×"


if __name__ == "__main__":
    try:
        main(sys.argv[1:] or list(GAMES))
    except ModuleNotFoundError as missing:
        sys.exit(f"{missing}\n\n{__doc__}")
