"""Trains the S.O.S. recogniser on The Quick, Draw! Dataset and measures it. See docs/development/sketches.md.

python build/training/train_recogniser.py FOLDER [--tuning | --measure]

By default it trains, writes the weights and measures on held-out drawings. --tuning does the same on the
tuning drawings, for trying changes. --measure measures the weights that are there.
"""

import argparse
import time
import tomllib
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import numpy as np
from quick_draw import Examples, MissingDrawingsError, read_split

from game.ai.sketch import Drawing
from game.ai.sketch.artist import can_draw, draw
from game.ai.sketch.ink import beginning, drawing_of
from game.ai.sketch.network import Network
from game.ai.sketch.reading import WEIGHTS, ranked
from game.core.chance import Chance

CARDS = Path(__file__).resolve().parents[2] / "assets" / "content" / "survivor" / "sos.toml"
STEPS = 14_000
DRAWINGS_A_FILE = 1000
SKETCHES_A_WORD = 40
WEAKEST_SHOWN = 8


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="simplified drawings, as WORD.ndjson or WORD.ndjson.gz")
    parser.add_argument("--cards", type=Path, default=CARDS, help="the file that lists the words")
    parser.add_argument("--weights", type=Path, default=Path(str(WEIGHTS)))
    parser.add_argument("--drawings", type=int, default=DRAWINGS_A_FILE, help="how many to read from a file")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tuning", action="store_true", help="leave the held-out drawings unseen")
    parser.add_argument("--measure", action="store_true", help="do not train")
    options = parser.parse_args(arguments)

    words = tomllib.loads(options.cards.read_text(encoding="utf-8"))["word"]
    synonyms = {word: words[word]["synonyms"] for word in sorted(words)}
    try:
        split = read_split(options.folder, synonyms, options.drawings)
    except MissingDrawingsError as problem:
        parser.exit(2, f"{problem}\n")
    if not options.measure:
        from network_fitting import trained  # Only training needs PyTorch.

        print(f"Training on {sum(map(len, split.training.values())):,} drawings")
        network = trained(split.training, options.steps, options.seed)
        with options.weights.open("wb") as file:
            network.write(file)
    with options.weights.open("rb") as file:
        network = Network.read(file)  # What ships is what is measured, rounding included.
    print(f"{len(network.words)} words, {options.weights.stat().st_size / 1e6:.2f} MB")
    part, examples = ("Tuning", split.tuning) if options.tuning else ("Held out", split.held_out)
    _measure(network, f"{part}, finished", _drawn(examples, 1))
    _measure(network, f"{part}, half the ink", _drawn(examples, 0.5))
    _measure(network, "The artist's sketches", {word: _sketches(word) for word in words if can_draw(word)})


def _drawn(examples: Examples, share: float) -> dict[str, list[Drawing]]:
    return {word: [drawing_of(beginning(ink, share)) for ink in inks] for word, inks in examples.items()}


def _sketches(word: str) -> list[Drawing]:
    return [draw(word, Chance.seeded("measure", word, n)) for n in range(SKETCHES_A_WORD)]


def _measure(network: Network, title: str, drawings: dict[str, list[Drawing]]) -> None:
    """One drawing at a time, as the game guesses. Each word counts equally."""
    first, among_three, times = {}, {}, []
    for word, pile in drawings.items():
        named = []
        for drawing in pile:
            start = time.perf_counter()
            named.append([guess for guess, _ in ranked(network, drawing, 3)])
            times.append(1000 * (time.perf_counter() - start))
        first[word] = mean(word in three[:1] for three in named)
        among_three[word] = mean(word in three for three in named)
    weakest = sorted(first, key=first.__getitem__)[:WEAKEST_SHOWN]
    print(f"{title} ({len(times):,} drawings)")
    print(f"  top-1 {mean(first.values()):.1%}, top-3 {mean(among_three.values()):.1%}")
    print(f"  a guess: median {np.median(times):.1f} ms, 99th percentile {np.percentile(times, 99):.1f} ms")
    print("  weakest:", ", ".join(f"{word} {first[word]:.0%}" for word in weakest))


if __name__ == "__main__":
    main()
