"""Gives the real screens seeded random input, and fails on any exception, stuck table or leaked secret.

python build/stress/monkey.py [GAME ...] [--inputs N] [--seed FIRST] [--worker] [--editor]

The inputs come in runs, each with the next seed, so one that fails is quick to repeat.
A run with an odd seed begins at a table of several humans.
"""

import gc
import sys
import traceback
from argparse import ArgumentParser, Namespace
from time import process_time

from monkey_run import Tally, run_monkey

from scenes.games.registry import GAME_UIS

INPUTS, INPUTS_PER_RUN = 100_000, 2500
_YOUNG_OBJECTS = 50_000
"""Every input makes hundreds of nodes, and collecting them at the usual rate slows the run."""


def run_game(game: str, arguments: Namespace) -> int:
    """Returns how many runs failed."""
    tally, failures, began = Tally(), 0, process_time()
    for seed, done in enumerate(range(0, arguments.inputs, INPUTS_PER_RUN), start=arguments.seed):
        try:
            inputs, humans = min(INPUTS_PER_RUN, arguments.inputs - done), (0, 2, 0, 3)[seed % 4]
            run_monkey(
                game, seed, inputs, tally, humans=humans, worker=arguments.worker, editor=arguments.editor
            )
        except Exception:
            failures += 1
            traceback.print_exc()
            flags = f"--inputs {INPUTS_PER_RUN} --seed {seed}{' --editor' * arguments.editor}"
            print(f"To repeat it: python build/stress/monkey.py {game} {flags}", flush=True)
        gc.collect()  # The closed window's pictures.
    print(
        f"{game}: {tally.inputs} inputs, {tally.while_moving} of them during animations;",
        f"{tally.decisions} human decisions; {tally.hand_overs} hand-overs; {tally.finished} games finished;",
        f"{failures} failures; {process_time() - began:.0f} s",
    )
    print("  seen:", ", ".join(sorted(tally.seen)), flush=True)
    for cause, times in tally.retries.most_common(arguments.retries):
        print(f"  {times} times, {cause}", flush=True)
    return failures


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="every game, if none is named")
    parser.add_argument("--inputs", type=int, default=INPUTS, help="for each game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--worker", action="store_true", help="think in the real worker process")
    parser.add_argument("--editor", action="store_true", help="keep to the card editor")
    parser.add_argument("--retries", type=int, default=0, help="list this many things that took a second try")
    chosen = parser.parse_args()
    if unknown := set(chosen.games) - set(GAME_UIS):
        parser.error(f"there is no game called {unknown.pop()}; choose from {', '.join(GAME_UIS)}")
    gc.set_threshold(_YOUNG_OBJECTS)
    sys.exit(sum(run_game(game, chosen) for game in chosen.games or GAME_UIS) > 0)
