"""Kills the program at random moments of play, and checks that each kill loses at most the last decision.

python build/stress/kills.py [--kills N] [--seed N]

A child process presses Continue and plays as fast as it can. It notes each change to its match in a journal
the moment that it is made, and the save that it leaves is compared with that.

Before half of the kills, the data folder is full, read-only, locked or deleted for a few decisions. The
child then checks that it told the truth about its save, and that the save catches up with no further move.
"""

import multiprocessing
import os
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import msgspec
from disk_faults import FAULTS
from inline_worker import InlineWorker

from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import HUMAN, default_seats
from game.host.host import Host
from game.rules import standard_rules
from game.storage.home import HOME_VARIABLE, data_home
from game.storage.results import load_results
from game.storage.saves.files import load, save
from game.storage.saves.library import new_path, resume, saved_games
from scenes.games.registry import GAME_UIS
from scenes.match.screen import MatchScreen
from scenes.offscreen import offscreen
from scenes.robot import INSTANT, Robot

KILLS, A_GAME = 200, 10
LONGEST_LIFE, MOST_ATTEMPTS = 1.0, 120
"""Seconds from the child's first decision to its kill, and from its start to that decision."""
UNDOING = 0.2
LONGEST_FAULT = 4
"""In a human's decisions, or in frames at a table without one."""
DECISION, SEQUEL, TICK = "decision", "sequel", "tick"


def fingerprint(match: Match[Any, Any]) -> str:
    return sha256(msgspec.json.encode(match.rules.position(match.state), order="sorted")).hexdigest()


@contextmanager
def journalling(journal: Path, robot: Robot) -> Iterator[None]:
    """One click may take a run of actions, or take one back, and only the first step is a decision."""
    play, undo, first = Match.play, Match.undo, True

    def clicking(change: Callable[..., object]) -> Callable[..., object]:
        def beginning(*arguments: Any, **keywords: Any) -> object:
            nonlocal first
            first = True
            return change(*arguments, **keywords)

        return beginning

    def note(match: Match[Any, Any], *, transient: bool) -> None:
        nonlocal first
        notes.write(f"{TICK if transient else DECISION if first else SEQUEL} {fingerprint(match)}\n")
        first = False

    def playing(match: Match[Any, Any], *arguments: Any) -> object:
        moments = play(match, *arguments)
        note(match, transient=robot.match_screen.host.game.is_transient(match.steps[-1]))
        return moments

    def undoing(match: Match[Any, Any], seat: int) -> None:
        undo(match, seat)
        note(match, transient=False)

    with (
        journal.open("a", buffering=1) as notes,
        patch.multiple(Host, play=clicking(Host.play), undo=clicking(Host.undo)),
        patch.multiple(Match, play=playing, undo=undoing),
    ):
        yield


def survive(fault: str, robot: Robot, play: Callable[[], bool], random: Random) -> None:
    """Play through a fault of the data folder, and try to leave while it lasts."""
    screen = robot.match_screen
    host, path = screen.host, screen.host.save_path
    assert path

    def is_on_disk() -> bool:
        return path.exists() and load(path).steps == host.history

    with FAULTS[fault](data_home()):
        for _ in range(random.randint(1, LONGEST_FAULT)):
            play()
        left: list[bool] = []
        robot.app.leave(lambda: left.append(is_on_disk()))
        if not left:
            robot.window.current.refresh()
            assert robot.node("unsaved"), f"with the folder {fault}, leaving offered no choice"
            assert not host.saved, f"with the folder {fault}, the game is said to be saved"
    deadline = time.monotonic() + MOST_ATTEMPTS
    while not left and time.monotonic() < deadline:
        time.sleep(0.005)
        screen.update(0)
    assert left == [True], f"after the folder was {fault}, the save did not catch up"
    robot.app.show_home()
    robot.frames()


def play_until_killed(journal: Path, seed: int, fault: str | None, ready: Any) -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    random, chance = Random(seed), Chance.seeded(seed)
    with offscreen(speed=INSTANT) as app:
        app.ai_worker = InlineWorker(random)
        app.go_home()
        app.window.painting = False
        robot = Robot(app)

        def resume_play() -> None:
            robot.click("continue")
            if not robot.match_screen.host.humans:
                robot.match_screen.flow.skip_to_end()

        def play() -> bool:
            """One decision of the human's, or one frame if there is none. False once the game is over."""
            screen = robot.match_screen
            if not screen.host.humans:
                robot.frames()
                return not screen.finished
            if not (moves := robot.wait_for_turn(lambda: robot.race(chance))):
                return False
            if random.random() < UNDOING and not screen.flow.undo_refusal():
                robot.click("undo")
            else:
                robot.make_any(moves, chance)
            return True

        with journalling(journal, robot):
            resume_play()
            if fault:
                survive(fault, robot, play, random)
                if robot.node("continue"):
                    resume_play()
            ready.value = 1
            while isinstance(app.window.current, MatchScreen) and play():
                pass
        time.sleep(MOST_ATTEMPTS)


def kill_once(match: Match[Any, Any], journal: Path, random: Random, fault: str | None) -> None:
    """Let a child play on from `match`, which is what its save holds."""
    opening = f"{TICK} {fingerprint(match)}\n"
    journal.write_text(opening, newline="")
    # A fork spares each child the imports. This process has no window and no threads for it to inherit.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    ready = context.RawValue("b", 0)  # It has no lock for the kill to leave held.
    process = context.Process(target=play_until_killed, args=(journal, random.getrandbits(32), fault, ready))

    def has_played() -> bool:
        return bool(ready.value) and journal.stat().st_size > len(opening)

    process.start()
    try:
        deadline = time.monotonic() + MOST_ATTEMPTS
        while not has_played() and process.is_alive() and time.monotonic() < deadline:
            time.sleep(0.005)
        time.sleep(random.uniform(0, LONGEST_LIFE))
        if not (process.is_alive() and has_played()):
            sys.exit("the child did not play until it was killed")
    finally:
        process.kill()
        process.join()


def decisions_lost(journal: Path, match: Match[Any, Any]) -> int:
    kinds, positions = zip(*(line.split() for line in journal.read_text().splitlines()), strict=True)
    if fingerprint(match) not in positions:
        sys.exit("the save holds a position that was never played")
    return kinds[::-1][: positions[::-1].index(fingerprint(match))].count(DECISION)


def kill_through_a_game(
    game: str, kills: int, random: Random, journal: Path, faults: Iterator[str | None]
) -> list[int]:
    """What each kill lost. There are fewer if the game ends first. A third of the tables have no human."""
    rules, path = standard_rules(game), new_path(game)
    kinds = [random.choice((HUMAN, HUMAN, "easy")), *["easy"] * (rules.usual_seats - 1)]
    match = Match.start(rules, rules.schema.options(), default_seats(kinds), random.getrandbits(32))
    save(match, path)
    losses: list[int] = []
    while len(losses) < kills and not match.outcome():
        kill_once(match, journal, random, next(faults))
        match, damage = resume(path)
        if damage or [saved.path for saved in saved_games()] != [path]:
            sys.exit(damage or "a lock outlived its holder, so the game went on in a copy")
        losses.append(decisions_lost(journal, match))
    if match.outcome() and HUMAN in kinds and not match.practice and len(load_results().readable) != 1:
        sys.exit("the game is over, but its result was not kept")
    return losses


def run(kills: int, seed: int) -> Counter[int]:
    """How many kills lost each number of decisions. The games share them equally."""
    random, losses = Random(seed), Counter[int]()
    faults = cycle(each for fault in FAULTS for each in (fault, None))
    for number, game in enumerate(GAME_UIS, start=1):
        while (left := kills * number // len(GAME_UIS) - losses.total()) > 0:
            with TemporaryDirectory() as folder, patch.dict(os.environ, {HOME_VARIABLE: f"{folder}/home"}):
                losses.update(
                    kill_through_a_game(game, min(left, A_GAME), random, Path(folder, "journal"), faults)
                )
    return losses


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=KILLS)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tally = run(arguments.kills, arguments.seed)
    print(f"{tally.total()} kills:", ", ".join(f"{tally[lost]} lost {lost}" for lost in sorted(tally)))
    sys.exit(max(tally, default=0) > 1)
