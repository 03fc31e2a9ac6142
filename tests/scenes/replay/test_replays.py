import dataclasses

import pygame
import pytest
from pygame import Vector2

from game.core.messages import Secret
from game.host.games.registry import printed_cards
from game.rules.survivor.events import Confided
from game.storage.saves.files import load
from game.storage.saves.library import latest_unfinished
from scenes.games.registry import GAME_UIS
from scenes.replay.controls import SCRUBBER
from tests.host.finished_matches import finished
from tests.scenes.screens import sit, words_on_screen
from tests.secrecy.leaks import catches, secret_events_told_to_all

TOP_CARDS = {
    "ravine": ("Nights to come", "night_deck"),
    "outlive": ("Events to come", "future"),
    "survivor": ("The tray", "tray"),
    "out-alive": ("Deck", "deck"),
}


def watch(app, match):
    robot = sit(app, match)
    return robot, robot.window.current.player


def shown(robot):
    return robot.window.current.player.context(robot.window.current.stage.bounds).view


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_replay_plays_to_the_end_and_can_be_scrubbed_with_all_revealed(app, game):
    match = finished(game)
    robot, player = watch(app, match)
    assert shown(robot) == match.rules.view(match.states[0], 0)
    robot.press(pygame.K_v)
    track = robot.node(SCRUBBER).box
    robot.button(pygame.MOUSEBUTTONDOWN, Vector2(track.midleft) + Vector2(1, 0))
    for share in (0.5, 0.2, 0.9):
        robot.move_to(Vector2(track.x + share * track.w, track.centery))
        assert player.stop / len(player.stops) == pytest.approx(share, abs=0.06)
        assert shown(robot) == match.rules.view(match.states[player.position], 0)
        if share == 0.2:
            secret_row, pile = TOP_CARDS[game]
            top = getattr(match.states[player.position], pile)[0]
            assert (
                robot.node((("secret", secret_row), 0)).picture.text
                == printed_cards(game, match.rules.content)[top]
            )
    robot.button(pygame.MOUSEBUTTONUP, Vector2(track.x + 0.9 * track.w, track.centery))
    robot.click(("transport", "play"))
    robot.wait_until(lambda: not player.busy)
    assert shown(robot) == match.view(0)


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_slider_marks_each_period_and_the_page_keys_go_to_them(app, unpainted, game):
    match, progress = finished(game), GAME_UIS[game].scoring.progress
    robot, player = watch(app, match)
    periods = [progress.period(match.rules.view(match.states[stop], None)) for stop in player.stops]
    starts = {periods.index(number): number for number in periods if number}
    last = len(periods) - 1
    assert robot.node(SCRUBBER).picture.marks == tuple(
        (stop / last, number) for stop, number in starts.items()
    )
    first, second = [stop for stop in starts if stop][:2]
    for key, stop in ((pygame.K_PAGEDOWN, first), (pygame.K_PAGEDOWN, second), (pygame.K_PAGEUP, first)):
        robot.press(key)
        assert player.stop == stop
        assert f"{progress.period_name} {starts[stop]} · {stop} / {last}" in words_on_screen()


def test_a_step_on_and_a_step_back_return_to_the_same_table(app):
    match = finished("out-alive")
    robot, player = watch(app, match)
    for key in (pygame.K_PERIOD, pygame.K_RIGHT, pygame.K_PERIOD, pygame.K_COMMA):
        robot.press(key)
        robot.wait_until(lambda: not player.busy)
    assert shown(robot) == match.rules.view(match.states[2], 0)


@catches(secret_events_told_to_all)
def test_another_seats_hand_shows_only_from_its_view_or_with_all_revealed(app):
    match = finished("out-alive")
    robot, player = watch(app, match)
    player.seek(12)
    robot.frames()
    assert "For Bo alone" not in str([*player.log()])
    assert {event.seat for event in player.playback.log.events(0) if isinstance(event, Secret)} <= {0}
    assert not robot.node("secrets")
    robot.click("reveal")
    hand = dict.fromkeys(match.states[12].hands[1])
    faces = [robot.node((("secret", "{seat 1}"), place)).picture.text.title for place in range(len(hand))]
    assert faces == [match.rules.content.name(card) for card in hand]
    assert "For Bo alone" in str([*player.log()])
    robot.click("viewer")
    assert shown(robot).hand == match.states[12].hands[1]


def test_a_decision_that_the_rules_now_play_otherwise_is_shown_as_recorded(app):
    match = finished("out-alive")
    match.steps[0] = dataclasses.replace(match.steps[0], events=())
    match.steps[1] = dataclasses.replace(match.steps[1], action=match.steps[-1].action)
    robot, player = watch(app, match)
    for position in (1, 2):
        assert not player.recording.moments(position - 1)
        robot.press(pygame.K_PERIOD)
        assert shown(robot) == match.rules.view(match.states[position], 0)


def test_playing_on_begins_a_new_game_that_is_left_out_of_the_records(app):
    match = finished("out-alive")
    robot, player = watch(app, match)
    robot.press(pygame.K_END)
    assert "The game is over here" in words_on_screen()
    player.seek(9)
    robot.frames()
    robot.click("play-on")
    robot.make(robot.wait_for_turn()[0])
    app.go_home()
    robot.frames()
    branch = load(latest_unfinished().path)
    assert branch.practice
    assert branch.steps[:9] == match.steps[:9]
    assert match.steps == finished("out-alive").steps


def test_a_whisper_is_disclosed_once(app):
    match = finished("survivor")
    _, player = watch(app, match)
    player.seek(len(match.steps))
    player.reveal(True)
    whispers = [step for step in match.steps if any(isinstance(event, Confided) for event in step.events)]
    assert whispers
    assert sum("In the whisper" in text for text, *_ in player.log()) == len(whispers)
