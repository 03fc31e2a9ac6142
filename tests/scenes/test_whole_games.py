"""Every game on the title screen, played to its results with posted input alone."""

import pytest

from game.core.chance import Chance
from game.host.games.registry import printed_cards
from game.packs import folders
from game.rules import GAMES, standard_rules
from game.storage.saves.library import latest_unfinished
from game.table.paint import art
from scenes import selftest
from scenes.games.registry import GAME_UIS
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.screens import sit


def test_selftest_plays_every_game_from_the_title_against_the_real_worker(capsys):
    assert selftest.run() == 0, capsys.readouterr().out
    assert latest_unfinished() is None


@pytest.mark.parametrize(
    ("check", "damage", "complaint"),
    [
        ("ravine cards", (art, "exists", lambda name: False), "has no art"),
        ("outlive help", (art, "exists", lambda name: False), "lacks its text or its art"),
        ("packs", (folders, "installed_packs", list), "the example pack is missing"),
    ],
)
def test_selftest_fails_in_a_damaged_copy(monkeypatch, capsys, check, damage, complaint):
    checks = selftest._checks
    monkeypatch.setattr(selftest, "_checks", lambda ai_worker: [(check, dict(checks(ai_worker))[check])])
    monkeypatch.setattr(*damage)
    assert selftest.run() == 1
    assert complaint in capsys.readouterr().out


@pytest.mark.usefixtures("unpainted", "no_mouse")
@pytest.mark.parametrize("game", GAME_UIS)
def test_two_humans_and_an_ai_play_to_the_results_and_play_again_by_keyboard(app, game):
    kinds = ["human", "human", *["medium"] * max(1, GAMES[game].seat_counts[0] - 2)]
    match = new_match(game, " ".join(kinds), seed=5)
    robot = sit(app, match, keyboard=True)
    robot.play_out(Chance.seeded(5))
    assert match.outcome() is not None
    assert {step.seat for step in match.steps if step.by_human} == {0, 1}

    robot.click(("results", "Play again"))
    again = robot.match_screen.host
    assert (again.seats, again.outcome()) == (match.seats, None)


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_card_has_art_and_rules_text(game):
    cards = printed_cards(game, standard_rules(game).content).values()
    assert [card.title for card in cards if not (art.exists(card.art) and card.rules)] == []


def test_title_offers_exactly_the_games_that_have_a_board(app, monkeypatch):
    monkeypatch.setitem(GAMES, "unfinished", GAMES["ravine"])
    app.go_home()
    robot = Robot(app)
    assert [game for game in GAMES if robot.node(("game", game))] == list(GAME_UIS)
