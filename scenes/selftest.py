"""`firelight selftest`: proof that this copy of the program is whole."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

import pygame
from pygame import FRect, Vector2

from game.commands import status
from game.core.chance import Chance
from game.rules import standard_rules
from game.storage.home import HOME_VARIABLE
from game.storage.saves import load
from game.table.paint import art
from game.table.paint.cards import CardFace, card_size
from game.table.paint.text import width_of
from game.table.theme import BASE_SIZE, Face, Style
from game.table.throws import Toss, throw
from scenes.games import LISTINGS
from scenes.offscreen import offscreen
from scenes.robot import INSTANT, Robot

_SKETCHES_NAMED = 0.9


class _FailedError(Exception):
    pass


def run() -> int:
    checks: dict[str, Callable[[], str]] = {
        "art": _art,
        "fonts": _fonts,
        "physics": _physics,
        "sound": _sound,
        "sketches": _sketches,
    }
    for game in LISTINGS:
        checks |= {f"{game} cards": partial(_cards, game), f"{game} game": partial(_game, game)}
    failures = 0
    for name, check in checks.items():
        try:
            print(f"ok      {name}: {check()}")
        except Exception as error:  # Whatever is missing from a damaged copy, the other checks still run.
            print(f"FAILED  {name}: {error!r}")
            failures += 1
    return status.CHECK_FAILED if failures else status.FINE


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise _FailedError(problem)


def _drawings(folder: Traversable, prefix: str = "") -> Iterator[str]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _drawings(entry, f"{prefix}{entry.name}/")
        elif entry.name.endswith(".svg"):
            yield prefix + entry.name.removesuffix(".svg")


def _art() -> str:
    names = [*_drawings(files("assets") / "art"), art.MISSING]
    for name in names:
        _require(art.rasterise(art.source(name), (48, 48)).get_bounding_rect(), f"{name} is blank")
    return f"{len(names)} drawings"


def _fonts() -> str:
    for face in get_args(Face):
        _require(width_of("Firelight", Style(face, 16)), f"the {face} font has no letters")
    return f"{len(get_args(Face))} faces"


def _physics() -> str:
    arena = FRect(0, 0, 500, 200)
    tosses = [Toss(Vector2(60, 40 + 60 * index), turns_over=index == 1) for index in range(3)]
    for flight in throw(tosses, Vector2(900, 100), 50, arena, Random(1)):
        _require(arena.collidepoint(flight[-1][:2]), "a token left the table")
        _require(flight[-1].height == flight[-1].tumble == 0, "a token did not land flat")
    return "a throw lands flat and in bounds"


def _sound() -> str:
    from game.table.sound.recipes import RECIPES, render  # Late, because it loads numpy.

    _require(pygame.mixer.get_sdl_mixer_version(), "the mixer is missing")
    for name in RECIPES:
        _require(render(name).any(), f"{name} is silent")
    return f"{len(RECIPES)} sounds synthesised"


def _sketches() -> str:
    from game.ai.sketch import artist, recogniser  # Late, as everywhere, because they load numpy.

    words = recogniser.vocabulary()
    drawings = {word: artist.draw(word, Chance.seeded(word)) for word in words}
    named = sum(recogniser.guesses(drawing)[0][0] == word for word, drawing in drawings.items())
    _require(named >= _SKETCHES_NAMED * len(words), f"only {named} of {len(words)} sketches were named")
    return f"{len(words)} words drawn, {named} named"


def _cards(game: str) -> str:
    cards = LISTINGS[game].cards(standard_rules(game).content)
    for card in cards.values():
        _require(art.exists(card.art), f"{card.title} has no art")
        CardFace(card_size(146), card).render(1)
    return f"{len(cards)} faces painted"


def _game(game: str) -> str:
    """From the title to the results with the mouse, against the AI worker, saving as it goes."""
    users_home = os.environ.get(HOME_VARIABLE)
    with TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = scratch
        try:
            return _play(game)
        finally:
            os.environ[HOME_VARIABLE] = users_home or ""


def _play(game: str) -> str:
    with offscreen(BASE_SIZE, INSTANT) as app:
        app.go_home()
        robot = Robot(app)
        robot.click(("game", game))
        robot.click("seed")
        robot.type("1")
        robot.click("start")
        robot.play_out(Chance.seeded("selftest"))
        host = robot.match_screen.host
        _require(robot.node(("results", "Play again")), "the results did not show")
        _require(not app.thinker.fallbacks, "the AI worker failed")
    _require(host.save_path and load(host.save_path).outcome() == host.outcome(), "the autosave differs")
    return f"{len(host.history)} decisions through the table, the worker and the autosave"
