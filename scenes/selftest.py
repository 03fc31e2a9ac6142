"""`firelight selftest`: proof that this copy of the program is whole."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from math import isfinite
from random import Random
from tempfile import TemporaryDirectory
from time import sleep
from typing import Any, get_args

import pygame
from pygame import FRect, Vector2

from game.ai import ADVISER, evaluation_of
from game.ai.policy import situation
from game.ai.worker import AiWorker
from game.commands import status
from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.core.match import Match
from game.host.games.registry import printed_cards
from game.packs import folders
from game.packs.art import own_art
from game.packs.checking import apply_packs
from game.packs.encoding import read_text
from game.packs.pack import read_pack
from game.pictures import store
from game.pictures.emoji_search import search
from game.rules import standard_rules
from game.setups.match_setup import MatchSetup
from game.storage.home import HOME_VARIABLE, data_home
from game.storage.saves.files import load
from game.table.paint import art
from game.table.paint.cards import CardFace, card_size
from game.table.paint.typesetting import emoji
from game.table.paint.typesetting.breaking import break_points
from game.table.paint.typesetting.direction import levels
from game.table.paint.typesetting.fonts import bundled_font
from game.table.theme import BASE_SIZE, Face, Style
from game.table.throws import Toss, throw
from game.table.widgets.panels import Label
from game.trial.job import Trial
from game.trial.plan import first_plan, plans_for
from scenes.games.registry import GAME_UIS
from scenes.offscreen import offscreen
from scenes.phones.selftest import check_phones
from scenes.reference.book_state import BookState
from scenes.robot import FRAME, INSTANT, Robot

_SKETCHES_NAMED = 0.9
_TIME_CAP = 60
"""Seconds for an AI decision. A slow or busy machine is no fault of this copy."""


class _FailedError(Exception):
    pass


def run() -> int:
    failures = 0
    with _scratch_home(), closing(AiWorker(_TIME_CAP)) as ai_worker:
        for name, check in _checks(ai_worker):
            try:
                print(f"ok      {name}: {check()}", flush=True)
            except Exception as error:  # Whatever is missing from a damaged copy, the other checks still run.
                print(f"FAILED  {name}: {error!r}", flush=True)
                failures += 1
    return status.CHECK_FAILED if failures else status.FINE


def _checks(ai_worker: AiWorker) -> Iterator[tuple[str, Callable[[], str]]]:
    yield "art", _art
    yield "pictures", _pictures
    yield "fonts", _fonts
    yield "scripts", _scripts
    yield "physics", _physics
    yield "sound", _sound
    yield "sketches", _sketches
    yield "packs", _packs
    yield "trial", _trial
    yield "phones", partial(check_phones, GAME_UIS["ravine"].cover)
    for game in GAME_UIS:
        yield f"{game} cards", partial(_cards, game)
        yield f"{game} help", partial(_help, game)
        yield f"{game} export", partial(_export, game)
        yield f"{game} AI", partial(_hard_decision, game, ai_worker)
        yield f"{game} game", partial(_game, game, ai_worker)


@contextmanager
def _scratch_home() -> Iterator[None]:
    """The player's own saves, records and packs are neither read nor written."""
    users_home = os.environ.get(HOME_VARIABLE, "")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:  # A failed check may keep a file open.
        os.environ[HOME_VARIABLE] = scratch
        try:
            yield
        finally:
            os.environ[HOME_VARIABLE] = users_home


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise _FailedError(problem)


def _art() -> str:
    names = [*own_art(), art.MISSING]
    for name in names:
        _require(art.rasterise(art.source(name), (48, 48)).get_bounding_rect(), f"{name} is blank")
    return f"{len(names)} drawings"


def _pictures() -> str:
    """A photograph with a colour profile, and a drawing with transparency, from a file to an icon."""
    from PIL import Image, ImageCms

    from game.pictures.cropping import Crop, encoded
    from game.pictures.decoding import read_picture

    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for name, mode in (("photo.jpg", "RGB"), ("drawing.png", "RGBA")):
        Image.new(mode, (90, 60), "#ff0000f0").save(data_home() / name, icc_profile=profile)
        image = read_picture(data_home() / name)
        icon = art.rasterise(art.source(store.add(encoded(image, Crop(image.size)))), (20, 20))
        _require(icon.get_at((10, 10)).r > 200, f"{name} lost its colour")
    _require(search("bear"), "no emoji has a name")
    return "JPEG, PNG and the names of emoji"


def _fonts() -> str:
    for face in get_args(Face):
        for word in ("Firelight", "Ольга", "Νίκος"):
            _require(bundled_font(word, face), f"the {face} face lacks the letters of {word!a}")
            label = Label((120, 30), word, Style(face, 16))
            _require(label.render(1).get_bounding_rect(), f"the {face} face draws nothing")
    return f"{len(get_args(Face))} faces drawn in Latin, Greek and Cyrillic"


def _scripts() -> str:
    """None of this needs a font, since the system's are no part of this copy."""
    _require(levels("a אב") == [0, 0, 1, 1], "Hebrew is not read from the right")
    thai = "ฉันมีเมืองแต่ไม่มีบ้าน"
    _require(len(break_points(thai)) > 1, "Thai is not divided into words")
    _require(emoji.drawings("🔥"), "an emoji has no drawing")
    path = data_home() / "cyrillic.txt"
    path.write_bytes('name = "Медведь"'.encode("cp1251"))
    _require(read_text(path)[1] == "cp1251", "a pack's encoding was misread")
    return "direction, word breaks, emoji and encodings"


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


def _packs() -> str:
    examples = [read_pack(path) for path in folders.installed_packs()]
    changes = sum(len(apply_packs(pack.game, [pack]).changes) for pack in examples)
    _require(changes, "the example pack is missing")
    return f"{changes} changes from the example"


def _trial() -> str:
    rules = standard_rules("out-alive")
    trial = Trial(first_plan(rules, plans_for(rules)), rules.content, games=2)
    trial.start()
    while trial.running:
        sleep(FRAME)
    _require(len(trial.pairs) == trial.games, trial.failure or "the trial's process ended early")
    return f"{trial.games} pairs of games from its own process"


def _cards(game: str) -> str:
    cards = printed_cards(game, standard_rules(game).content)
    for card in cards.values():
        _require(art.exists(card.art), f"{card.title} has no art")
        CardFace(card_size(146), card).render(1)
    return f"{len(cards)} faces painted"


def _help(game: str) -> str:
    book_state = BookState(game, standard_rules(game).content)
    for key, chapter in book_state.chapters.items():
        book_state.open_chapter(key)
        _require(
            book_state.blocks() and art.exists(chapter.art), f"{chapter.title} lacks its text or its art"
        )
    return f"{len(book_state.chapters)} chapters filled in"


def _export(game: str) -> str:
    pack = read_pack(folders.export_to_folder(standard_rules(game)))
    _require(not apply_packs(game, [pack]).changes, "the export differs from the game")
    return "written as a pack and read back"


def _hard_decision(game: str, ai_worker: AiWorker) -> str:
    match = _played_until(game, lambda match: len(match.actions(match.to_act()[0])) > 1)
    seat = match.to_act()[0]
    ai_worker.ask(ADVISER, situation(match, seat), lambda action: not match.refusal(seat, action))
    evaluation = evaluation_of(game)  # Not every decision reads the weights.
    position = _played_until(game, lambda match: evaluation.applies(match.state)).state
    _require(isfinite(evaluation(position, 0)), "the weights give no value")
    while not ai_worker.poll():
        sleep(FRAME)
    _require(not ai_worker.fallbacks, "the AI worker failed")
    return "weights read, and a Hard decision from the worker"


def _played_until(game: str, reached: Callable[[Match[Any, Any]], bool]) -> Match[Any, Any]:
    rules = standard_rules(game)
    match = MatchSetup(game, rules.schema.options(), ("easy",) * rules.usual_seats, seed=1).start()
    while not reached(match):
        _require(match.to_act(), "the game ended too soon")
        autoplay(match, 1)
    return match


def _game(game: str, ai_worker: AiWorker) -> str:
    """From the title to the results with the mouse, against the AI worker, saving as it goes."""
    with offscreen(BASE_SIZE, INSTANT) as app:
        app.ai_worker = ai_worker
        app.go_home()
        robot = Robot(app)
        robot.click(("game", game))
        robot.click("seed")
        robot.type("1")
        robot.click("start")
        robot.play_out(Chance.seeded("selftest"))
        host = robot.match_screen.host
        _require(robot.node(("results", "Play again")), "the results did not show")
        _require(not app.ai_worker.fallbacks, "the AI worker failed")
    _require(host.save_path and load(host.save_path).outcome() == host.outcome(), "the autosave differs")
    return f"{len(host.history)} decisions through the table, the worker and the autosave"
