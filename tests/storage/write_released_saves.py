"""Writes saves at every kind of pending task, for later versions to open. See docs/saves.md.

It is run by its path with PYTHONPATH set to a checkout of the release, so it imports nothing from `tests`.
"""

import io
import sys
import tarfile
from pathlib import Path

import msgspec

from game.commands.autoplay import autoplay
from game.commands.trial import DECISION_CAP
from game.core.match import Match
from game.core.seats import default_seats
from game.rules import standard_rules
from game.storage.encoding import SaveEncoder

TABLES = {
    "ravine": [(3, {}, "easy"), (4, {}, "random")],
    "outlive": [
        (1, {"expansions": ["all"]}, "random"),
        (2, {"expansions": ["all"]}, "random"),
        (2, {"expansions": ["all"]}, "easy"),
    ],
    "survivor": [(4, {}, "random"), (4, {"short": False}, "random"), (5, {}, "random")],
    "out-alive": [(2, {"hand_limit": True}, "random"), (3, {}, "easy")],
}
"""The number of seats, the options, and who plays for the human in seat 0."""
SEEDS = range(1, 9)


def whole_games(game):
    rules = standard_rules(game)
    for seed in SEEDS:
        for size, options, stand_in in TABLES[game]:
            seats = default_seats(["human"] + ["random"] * (size - 1))
            match = Match.start(rules, msgspec.convert(options, rules.schema.options), seats, seed)
            autoplay(match, DECISION_CAP, stand_in)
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
