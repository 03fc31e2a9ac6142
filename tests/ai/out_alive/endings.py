"""`python -m tests.ai.out_alive.endings DIR` sums up the games that `simulate --save-dir DIR` wrote."""

import statistics
import sys
from pathlib import Path

from game.storage.saves.files import load

if __name__ == "__main__":
    ends = [load(path).state for path in Path(sys.argv[1]).glob("out-alive-*.json")]
    rounds = [end.round for end in ends]
    rescues = statistics.mean(end.rescued is not None for end in ends)
    median, high = statistics.median(rounds), statistics.quantiles(rounds, n=10)[-1]
    print(f"{len(ends)} games: {rescues:.1%} rescues, median {median:g} rounds, 90th percentile {high:.0f}")
