"""Writes saves at every kind of pending task, for later versions to open.

See docs/development/save-format.md.

It is run by its path with PYTHONPATH set to a checkout of the release, so it imports nothing from `tests`.
"""

import io
import sys
import tarfile
from pathlib import Path

import msgspec

from game.commands.autoplay import autoplay
from game.commands.simulated_game import DECISION_CAP
from game.core.match import Match
from game.core.seats import default_seats
from game.rules import standard_rules
from game.storage.saves.encoding import SaveEncoder

TABLES = {
    "ravine": [(3, {}), (4, {}), (6, {})],
    "outlive": [
        (1, {"expansions": ["all"]}),
        (2, {"expansions": ["all"]}),
        (4, {"expansions": ["all"]}),
    ],
    "survivor": [(4, {}), (4, {"short": False}), (5, {})],
    "out-alive": [(2, {"hand_limit": True}), (3, {})],
}
"""The number of seats and the options. Seat 0 is a human's, and every seat plays at random."""
SEEDS = range(1, 61)


def whole_games(game):
    rules = standard_rules(game)
    for seed in SEEDS:
        for size, options in TABLES[game]:
            seats = default_seats(["human"] + ["random"] * (size - 1))
            match = Match.start(rules, msgspec.convert(options, rules.schema.options), seats, seed)
            autoplay(match, DECISION_CAP, "random")
            yield match


def stops(matches):
    """Unfinished matches, named for their next task. Every task is next in one, or else is pending in one."""
    cuts = [(match, done) for match in matches for done in range(1, len(match.steps))]
    cuts.sort(key=lambda cut: len(cut[0].steps))
    found, next_in_one, pending_in_one = {}, set(), set()
    for match, done in cuts:
        tasks = [task.__struct_config__.tag for task in match.states[done].pending]
        unseen = [task for task in tasks if task not in pending_in_one]
        if tasks[0] not in next_in_one or unseen:
            name = f"{tasks[0]}-before-{unseen[0]}" if tasks[0] in next_in_one else tasks[0]
            found[name] = match.branch(done)
            next_in_one.add(tasks[0])
            pending_in_one.update(tasks)
    return found


def write_archive(game, folder):
    """One archive a game, since its saves share nearly all their bytes."""
    matches = list(whole_games(game))
    saves = {**stops(matches), "finished": min(matches, key=lambda match: len(match.steps))}
    with tarfile.open(folder / f"{game}.tar.xz", "w:xz") as archive:
        for name, match in saves.items():
            data = SaveEncoder(match).encode(match)
            member = tarfile.TarInfo(f"{name}.json")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    print(f"{game}: {' '.join(saves)}")


if __name__ == "__main__":
    for game in TABLES:
        write_archive(game, Path(sys.argv[1]))
