"""Generators that visit each screen, and yield its name while it shows."""

from types import SimpleNamespace
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.ai import decide
from game.ai.policy import situation
from game.core.match import Match
from game.core.seats import default_seats
from game.editing.forms.tables import tables_of
from game.editing.quick_cards import FORMS
from game.rules import standard_rules
from game.rules.out_alive.state import MOST_GAMES, GameResult
from game.rules.survivor.actions import DrawLive, Roll
from game.storage.home import data_home
from game.table.input.focus import reachable
from scenes.editor.entry_editor import EntryEditor
from scenes.games.registry import GAME_UIS
from scenes.match.board import BUZZER, GIVE_UP, PAPER
from scenes.match.overlays.slide_show import NEXT
from scenes.robot import Robot
from tests.host.finished_matches import finished
from tests.phones.fake_phones import FakePhone
from tests.pictures.samples import file_of, quarters
from tests.review.reviewing import with_a_blunder
from tests.rules.out_alive.builder import CONTENT, FOUR_SETS, Table
from tests.rules.survivor.builder import SOS
from tests.scenes.editor.editing import Player, at_the_tools, made_up_games
from tests.scenes.editor.own_cards import at_set_up, editing, enter
from tests.scenes.games.survivor.screens import after_drawing
from tests.scenes.review.jobs import instant_job
from tests.scenes.screens import sit
from tests.storage.matches import autosaved

LONG_NAME = "Wilhelmina Wetherby"
WITH_SCENARIOS = [game for game in GAME_UIS if standard_rules(game).scenarios()]
MENU_ROUTES = [
    (),
    ("settings",),
    ("settings", "settings-keys"),
    ("credits",),
    ("records",),
    ("learn",),
    ("enter-code",),
    *(("challenges", ("tab", each)) for each in GAME_UIS),
    (("game", "ravine"), "packs"),
    *((("game", each),) for each in GAME_UIS),
]


def fullest(game):
    rules = standard_rules(game)
    seats = default_seats(["human"] * rules.seat_counts[-1])
    seats = [replace(seat, name=f"{LONG_NAME}{number}") for number, seat in enumerate(seats)]
    return Match.start(rules, rules.schema.options(), seats, 4)


def menu(app, route):
    """The keys of `route` are clicked in turn, from the title screen. Set-up gets the most seats."""
    app.go_home()
    robot = Robot(app)
    for key in route:
        robot.click(key)
        while robot.node("add-seat"):
            robot.click("add-seat")
    yield "menu"


def phones_panel(app):
    """With every seat on a phone, a request for a taken one, and a guest who typed the code."""
    robot = sit(app, fullest("survivor"))
    robot.press(pygame.K_ESCAPE)
    robot.click("phones")
    table = SimpleNamespace(room=app.phones.room, settle=robot.frames)
    for seat in (*range(8), 0):
        phone = FakePhone(table, key=table.room.admission.key)
        phone.send("take-seat", seat=seat, name=f"{LONG_NAME}{seat}")
    FakePhone(table, code=table.room.admission.code)
    yield "phones"
    robot.click((("phone-seat", 1), "Move"))
    yield "moving a phone"


def pictures_and_quick_cards(app):
    """The picture chooser, the list of files and the crop. Then each kind of quick card, at its longest."""
    robot, _ = editing(app)
    (data_home() / "photo.png").write_bytes(file_of(quarters()))
    robot.click("preview")
    yield "pictures"
    with patch("scenes.editor.pictures.file_chooser.user_pictures_path", data_home):
        robot.click("picture-file")
    yield "files"
    robot.click(("option", "photo.png"))
    yield "crop"
    robot = at_set_up(app)
    robot.click("quick-cards")
    for kind, form in FORMS.items():
        robot.click(("quick-kind", kind))
        enter(robot, *(f"{kind} {number}" for number in range(len(form.blanks))))
        robot.type("What now? " * 20)
        yield kind


def fullest_table(app, game):
    """Each kind of decision with any hand-over before it, then the ending and the pause menu."""
    match, met = fullest(game), set()
    robot = sit(app, match)
    flow = robot.match_screen.flow

    def catch_up(name):
        flow.reseat(0, "human")
        robot.frames()
        if flow.hot_seat.awaited is not None:
            yield "hand-over"
            flow.hot_seat.confirm()
            robot.frames()
        yield name

    while waiting := match.to_act():
        if (kind := type(match.state.pending[0])) not in met:
            met.add(kind)
            yield from catch_up(kind.__name__)
            continue  # The table may have played a formality meanwhile.
        match.play(waiting[0], decide("random", situation(match, waiting[0])).action)
    yield from catch_up("the end")
    while robot.node(NEXT):
        robot.click(NEXT)
        yield "highlights" if robot.node(NEXT) else "results"
    assert robot.node("results")
    robot.press(pygame.K_ESCAPE)
    robot.press(pygame.K_ESCAPE)
    assert robot.node("resume")
    yield "pause"
    robot.click("restart")
    yield "restart"


def a_drawing(app):
    """One artist with the pad and its tools, and six guessers who share the keyboard. Then the answer."""
    match = after_drawing("human medium" + " human" * 6, SOS, reader=0)
    match.seats = [replace(seat, name=f"{LONG_NAME}{number}") for number, seat in enumerate(match.seats)]
    for action in (Roll(), DrawLive()):
        match.play(0, action)
    robot = sit(app, match)
    robot.wait_until(lambda: robot.node("hand-over-confirm") or robot.node(PAPER))
    robot.match_screen.flow.hot_seat.confirm()
    robot.wait_until(lambda: robot.node(PAPER))
    yield "the pad"
    robot.click((BUZZER, 2))
    robot.type("hot air balloon")
    yield "typing"
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: robot.node(("tag", 0)))
    yield "a wrong guess"
    robot.click(GIVE_UP)
    robot.wait_until(lambda: robot.node("verdict"))
    yield "the answer"


def scenarios(app, game):
    """Every briefing. Then the last scenario at set-up, at the table and in the results."""
    robot = Robot(app)
    for key in (("game", game), "scenario"):
        robot.click(key)
    for key in standard_rules(game).scenarios():
        if not robot.node(("scenario", key)).picture.lit:
            robot.click(("scenario", key))
        yield key
    for key in ("choose-scenario", "start", "goals", "pause-key", "concede", ("answer", "Concede")):
        robot.click(key)
        if key != "goals":  # Unfolded, they may lie over the board.
            yield key


def help_at_the_table(app, game):
    """A hint, the rules and the cards."""
    robot = sit(app, fullest(game))
    robot.wait_for_turn()
    robot.press(pygame.K_h)
    robot.wait_until(lambda: not robot.match_screen.hint.awaited)
    yield "hint"
    robot.press(pygame.K_F1)
    yield "rules"
    robot.post(pygame.KEYDOWN, key=pygame.K_a, mod=0, unicode="a")
    yield "cards"


def card_editor(app, game):
    """The form of each table, one with a problem, the list of edits and their dialogs."""
    app.go_home()
    robot = Player(app)
    for key in ("rules", ("book", game), "book-cards"):
        robot.click(key)
    yield "cards"
    robot.click("book-new")
    yield "new"
    robot.click("chooser-cancel")
    editor = robot.window.current.overlay.editing.editor
    for table in tables_of(game):
        path = table.path if not table.keyed else (*table.path, editor.draft.keys(table.path)[-1])
        EntryEditor(editor, path).open()
        robot.window.current.refresh()
        yield table.noun
        robot.click("editor-done")
    editor.draft.set((*path, "source"), "hearsay")
    EntryEditor(editor, path, (*path, "source")).open()
    robot.rest()
    yield "problem"
    for key in (("field", (*path, "source")), "chooser-cancel", "editor-done", "book-edits", "editor-pack"):
        robot.click(key)
        yield key
    robot.click(("option", "A new pack"))
    yield "name"


def box_and_trial(app, game):
    """Match my box with its longest tables, then a trial from start to verdict."""
    robot = at_the_tools(app, game)
    robot.click(("tool", "Try it"))
    robot.wait_for_trial()
    yield "nothing to try"
    robot.click("trial-done")
    robot.click(("tool", "Match my box"))
    if robot.node("box-reported"):
        robot.click("box-reported")
    yield "checklist"
    tables = [node.key for _, node, _ in reachable() if node.key[0] == "box-table"]
    robot.click(max(tables, key=lambda key: len(robot.node(key).picture.statuses)))
    robot.click("box-confirm")
    yield "an entry"
    robot.click("editor-done")
    yield "summary"
    robot.click("editor-done")
    with patch("game.trial.job.from_another_process", made_up_games):
        robot.click(("tool", "Try it"))
        robot.wait_for_trial()
    yield "verdict"


def a_review(app, game):
    """A review's worst finding."""
    match, position = with_a_blunder(game)
    robot = sit(app, match)
    with patch("scenes.review.session.ReviewJob", instant_job(position)):
        robot.click("review")
    robot.frames()
    assert robot.node("play-on")
    yield "review"


def an_out_alive_match(app):
    """Every kind of card in the discards, the fullest standings, and the final result."""
    earlier = (GameResult((4, 3, 3, 2, 2, 1, 1, 0), 0),) * (MOST_GAMES - 2)
    more = {"seats": 8, "sets": {0: FOUR_SETS}, "games": MOST_GAMES, "discards": " ".join(CONTENT.cards)}
    for ending in ("standings", "results"):
        state = Table("signal mirror", earlier=earlier, **more).state
        seats = [replace(seat, name=LONG_NAME) for seat in default_seats(["human", *["easy"] * 7])]
        robot = sit(app, Match(standard_rules("out-alive"), state.options, seats, 1, [state]))
        robot.wait_for_turn()
        robot.press(pygame.K_b)
        assert robot.node("discard-browser")
        yield "discards"
        robot.press(pygame.K_b)
        robot.click(("prompt", "Signal the helicopter"))
        robot.wait_for_turn()
        robot.frames()
        assert robot.node(ending)
        yield ending
        earlier += earlier[:1]


def after_a_game(app):
    """A replay, the saved games and the records."""
    for match in (finished("ravine", but_for=9), finished("outlive")):
        autosaved(match)
    robot = sit(app, finished("out-alive"))
    for key in ("reveal", "leave", "saved games", "back", "records"):
        robot.click(key)
        yield key
