"""Measures the window with eight phones connected, two of them drawing, on the loopback address.

The phones are programs in another process. To compare frames, their moves are made again with no server.
See docs/development/figures.md.
"""

import os
import sys
from argparse import ArgumentParser
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame
from msgspec.structs import replace
from phone_bots import play_all

from game.core.match import Match
from game.core.messages import Action
from game.core.seats import default_seats
from game.host.seat import Connection
from game.phones.addresses import Endpoint
from game.rules.survivor.actions import Ink
from game.rules.survivor.rules import Survivor
from game.storage.home import HOME_VARIABLE
from game.storage.settings import Settings
from scenes.app import App
from scenes.launch import attended
from scenes.match.screen import MatchScreen, open_match
from scenes.robot import FRAME

PHONES, SIZE = 8, (1920, 1080)
Submission = tuple[int, Action]


def drawing_match() -> Match[Any, Any]:
    """Every space deals from the deck that holds S.O.S."""
    content = Survivor.standard().content
    island = replace(content.island, outer=replace(content.island.outer, pattern=("outplay",)))
    rules = Survivor(replace(content, island=island))
    return Match.start(rules, rules.schema.options(), default_seats(["human"] * PHONES), 1)


def open_table(app: App) -> MatchScreen:
    open_match(app, drawing_match())
    app.window.step(FRAME)
    assert isinstance(app.window.scene, MatchScreen)
    return app.window.scene


def run_frames(
    app: App, done: Callable[[int], bool], after: Callable[[], None] = lambda: None
) -> list[float]:
    """At 60 frames a second. Returns the milliseconds of each."""
    clock, times = pygame.Clock(), list[float]()
    while not done(len(times)):
        clock.tick(60)
        start = monotonic()
        app.window.step(FRAME)
        times.append(1000 * (monotonic() - start))
        after()
    return times


def with_phones(seconds: float) -> tuple[list[float], dict[int, list[Submission]]]:
    """Prints what only phones have. Returns the frames' times, and what was submitted in each frame."""
    submitted, frame = defaultdict[int, list[Submission]](list), [0]
    inked, shown_at = list[int](), defaultdict[int, deque[float]](deque)

    def submit(
        connection: Connection, decision: int, action: Action, *rest: Any, real: Any = Connection.submit
    ) -> Any:
        assert connection.seat is not None
        submitted[frame[0]].append((connection.seat, action))
        return real(connection, decision, action, *rest)

    def after_frame() -> None:
        frame[0] += 1
        while inked and not host.playback.upcoming:
            shown_at[inked.pop(0)].append(monotonic())

    def note_ink(seat: int, remark: str) -> None:
        if isinstance(host.history[-1].action, Ink):
            inked.append(seat)

    with attended(Settings(), SIZE) as app, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        url = app.phones.open(Endpoint("127.0.0.1", 0)).join_url
        host = open_table(app).host
        host.on_play.append(note_ink)
        bots = pool.submit(play_all, url, PHONES, seconds)
        run_frames(app, lambda _: len(host.game.on_phones) == PHONES or bots.done())
        with patch.object(Connection, "submit", submit):
            frames = run_frames(app, lambda _: bots.done(), after_frame)
    records = bots.result()
    taps = [wait for record in records for wait in record.tap_milliseconds]
    ink = [
        1000 * (shown - sent)
        for seat, record in enumerate(records)
        for sent, shown in zip(record.ink_sent_at, shown_at[seat], strict=False)
    ]
    print(f"A tap is answered: {_p95(taps):.0f} ms at the 95th percentile of {len(taps)} (target 100)")
    print(f"Ink is on the big screen: {_p95(ink):.0f} ms at the 95th percentile of {len(ink)} (target 100)")
    print(f"First load: {max(each.loaded for each in records) / 1000:.0f} kB (target 500)")
    return frames, submitted


def without_phones(frames: int, submitted: dict[int, list[Submission]]) -> list[float]:
    with attended(Settings(), SIZE) as app:
        screen, frame = open_table(app), iter(range(frames + 1))
        screen.host.put_on_phones(range(PHONES))
        screen.flow.follow_seats()
        waiting = defaultdict[int, deque[Action]](deque)

        def submit_those_due(seconds: float) -> bool:
            for seat, action in submitted.get(next(frame), ()):
                waiting[seat].append(action)
            for seat, actions in waiting.items():
                while actions and (decision := screen.flow.connections[seat].decision()):
                    screen.flow.connections[seat].submit(decision.id, actions.popleft())
            return False

        with patch.object(app.phones, "update", submit_those_due):
            return run_frames(app, lambda number: number >= frames)


def _p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20)[-1]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of play, for each of the two runs")
    seconds = parser.parse_args().seconds
    with TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        frames, submitted = with_phones(seconds)
        plain = without_phones(len(frames), submitted)
    for name, measure in (("95th percentile", _p95), ("mean", fmean)):
        ours, theirs = measure(frames), measure(plain)
        print(f"Frame, {name}: {ours:.2f} ms; {theirs:.2f} ms without phones: {ours / theirs - 1:+.0%}")


if __name__ == "__main__":
    main()
