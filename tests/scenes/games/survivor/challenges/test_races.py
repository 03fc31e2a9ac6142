"""The clock, typing and buzzing."""

import pygame
import pytest

from game.host.games.survivor.compaction import compacted
from game.host.games.survivor.near_misses import LAPSE
from game.host.games.survivor.timed_offers import TYPING_LIMIT
from game.rules.survivor.actions import Abstain, Allow, Guess, Pass, Wait
from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load
from scenes.match.board import ANSWER, BUZZER, GIVE_UP
from tests.rules.survivor.builder import PLANK, RIDDLE, Table, match_at
from tests.scenes.games.survivor.screens import after_drawing, let_pass, racing
from tests.scenes.screens import words_on_screen

FOUR_HUMANS = "human human human human"
SECONDS = TYPING_LIMIT.seconds


def test_the_clock_keeps_real_time_at_any_animation_speed(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    let_pass(racing(app, match), 3.1)
    assert match.state.race.tick == 6


def test_longer_timers_slow_the_race_and_the_clock_still_shows_real_seconds(app):
    app.change(timers=3.0)
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    let_pass(robot, 3.1)
    clock = robot.node("clock").picture
    assert match.state.race.tick == 2
    assert clock.limit == 3 * match.state.race.deadline / TICKS_PER_SECOND
    assert clock.limit - clock.seconds in (1, 2, 3)


def test_time_stands_still_while_a_lone_human_types(app):
    match = after_drawing("human medium medium medium", RIDDLE, reader=1)
    robot = racing(app, match)
    robot.type("ham")
    let_pass(robot, 3)
    assert match.state.race.tick == 0
    robot.press(pygame.K_ESCAPE)
    let_pass(robot, 1)
    assert match.state.race.tick > 0


def test_a_castaways_bubble_keeps_off_the_field_that_a_human_types_in(app):
    app.change(text_size=150, speed=1.0)
    robot = racing(app, after_drawing("human medium medium medium", RIDDLE, reader=1))
    remark = "I have heard this one before, and it is on the tip of my tongue."
    robot.match_screen.flow.presenter.speech.say(3, remark)
    robot.type("ham")
    assert not robot.node(("speech", 3, remark)).box.colliderect(robot.node(ANSWER).box)


def test_time_stands_still_while_paused(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    robot.press(pygame.K_ESCAPE)
    let_pass(robot, 2)
    assert match.state.race.tick == 0


def test_a_human_buzzes_on_their_own_key_and_answers_with_the_clock_stopped(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    assert "Buzz: X" in words_on_screen()
    robot.press(pygame.K_p)  # The reader's key.
    assert not robot.node(ANSWER)
    robot.press(pygame.K_x)
    let_pass(robot, 2)
    assert match.state.race.tick == 0
    robot.type("Hammocks")
    robot.press(pygame.K_RETURN)
    assert "Cleo guesses “Hammocks”: right!" in [
        line.text for line in robot.match_screen.flow.on_screen.log()
    ]
    assert len(match.state.items("pagong")) == 6


def test_a_near_miss_is_allowed_by_clicking_it(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    robot.click((BUZZER, 0))
    robot.type("string cradle")
    robot.press(pygame.K_RETURN)
    robot.click(("tag", 0))
    assert len(match.state.items("pagong")) == 6


def test_a_loosely_typed_answer_wins_with_no_appeal(app):
    match = after_drawing("human medium medium medium", RIDDLE, reader=1)
    robot = racing(app, match)
    robot.type("I think it's a comfy hamok?")
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: len(match.state.items("pagong")) == 6)
    assert not any(isinstance(step.action, Allow) for step in match.steps)


def after_a_lone_wrong_guess(app, **options):
    match = after_drawing("human medium medium medium", RIDDLE, reader=1, **options)
    robot = racing(app, match)
    robot.type("string cradle")
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: match.state.challenge.answer and not robot.match_screen.flow.playing)
    return match, robot


def test_a_lone_human_may_claim_a_near_miss_for_a_few_seconds(app):
    match, robot = after_a_lone_wrong_guess(app)
    let_pass(robot, LAPSE.seconds - 1.5)
    assert robot.node("clock").picture.seconds == 2
    robot.click(("tag", 0))
    assert [step.action for step in match.steps if step.by_human][-1] == Allow(0)


def test_an_unclaimed_near_miss_lapses_with_no_click(app):
    match, robot = after_a_lone_wrong_guess(app)
    let_pass(robot, LAPSE.seconds + 0.1)
    assert [step.action for step in match.steps if step.by_human][-1] == Pass()


def test_a_near_miss_waits_for_someone_who_plays_with_no_clock(app):
    match, robot = after_a_lone_wrong_guess(app, riddle_seconds=0)
    let_pass(robot, LAPSE.seconds + 0.1)
    assert not robot.node("clock")
    robot.click(("tag", 0))
    assert [step.action for step in match.steps if step.by_human][-1] == Allow(0)


def test_several_humans_let_a_miss_stand_with_one_key_and_no_hurry(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    robot.click((BUZZER, 2))
    robot.type("string cradle")
    robot.press(pygame.K_RETURN)
    let_pass(robot, LAPSE.seconds + 0.1)
    assert "If you all agree" in words_on_screen()
    robot.press(pygame.K_RETURN)
    assert len(match.state.items("tagi")) == 6


def test_a_near_miss_can_be_ruled_on_after_a_seat_that_abstained_is_taken_back(app):
    table = Table(people=(0, 1, 2, 3)).draw(RIDDLE).play(1, Guess("net")).play(3, Wait()).play(0, Abstain())
    match = match_at(table)
    racing(app, match).click(("tag", 0))
    assert [step.action for step in match.steps] == [Allow(0)]


def test_a_ruling_on_a_near_miss_is_undone_and_made_again(app):
    match = match_at(Table(merged=True, people=(0, 1, 2, 3)).draw(RIDDLE))
    robot = racing(app, match)
    robot.click((BUZZER, 2))
    robot.type("bread warming thing")
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: match.state.challenge.answer and not robot.match_screen.flow.playing)
    before = match.state.spaces[match.state.slot(2)]
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: robot.match_screen.flow.picker.turn)
    assert match.steps[-1].action == Pass()
    robot.click("undo")
    robot.click(("tag", 0))
    assert match.steps[-1].action == Allow(0)
    assert match.state.spaces[match.state.slot(2)] > before


def test_ticks_are_not_saved_and_cannot_be_undone(app, monkeypatch):
    match, saves = after_drawing(FOUR_HUMANS, RIDDLE, reader=1), []
    robot = racing(app, match)
    monkeypatch.setattr(Autosave, "save", lambda self: saves.append(self))
    let_pass(robot, 2)
    assert match.state.race.tick > 0
    assert saves == []
    assert "the clock is running" in robot.node("undo").control.refusal


def test_a_race_with_no_limit_is_shortened_as_it_drags_on():
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1, riddle_seconds=0)
    before = len(match.steps)
    while match.state.race.tick < 480:
        match.play(match.to_act()[0], Wait())
        if shorter := compacted(match.steps):
            match.compact(*shorter)
    assert [step.action for step in match.steps[before:]] == [Wait(480), Wait(480)]


def test_a_finished_race_keeps_one_wait_a_seat_and_its_save_loads(app):
    match = after_drawing(FOUR_HUMANS, PLANK, reader=1, hint_seconds=3)
    robot = racing(app, match)
    let_pass(robot, 3.2)
    robot.click(GIVE_UP)
    waits = [(step.seat, step.action) for step in match.steps if isinstance(step.action, Wait)]
    assert waits == [(0, Wait(6)), (2, Wait(6))]
    host = robot.match_screen.host
    host.close()
    assert load(host.save_path).steps == match.steps


def press_with_text(robot, letter):
    robot.send(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter)
    robot.send(pygame.TEXTINPUT, text=letter)
    robot.post(pygame.KEYUP, key=ord(letter), mod=0)


def test_the_loser_of_a_buzz_types_nothing_into_the_winners_answer(app):
    robot = racing(app, after_drawing(FOUR_HUMANS, RIDDLE, reader=1))
    robot.take_time()
    for letter in "xqq":
        press_with_text(robot, letter)
    let_pass(robot, 1)
    for letter in "quay":
        press_with_text(robot, letter)
    assert robot.node(ANSWER).control.editor.text == "quay"


def test_one_who_buzzes_and_types_nothing_has_passed_after_a_few_seconds(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    robot.press(pygame.K_x)
    let_pass(robot, SECONDS / 2)
    robot.press(pygame.K_ESCAPE)
    robot.press(pygame.K_x)
    assert f"stopped for {SECONDS // 2} s" in words_on_screen()
    let_pass(robot, SECONDS / 2 + 0.2)
    assert (2, Pass()) in [(step.seat, step.action) for step in match.steps]


def test_what_has_been_typed_is_the_answer_when_its_time_runs_out(app):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    robot.press(pygame.K_x)
    robot.type("rope")
    let_pass(robot, SECONDS + 1)
    assert robot.node(ANSWER)
    let_pass(robot, 1.5)
    assert Guess("rope") in [step.action for step in match.steps]


def test_a_lone_human_cannot_hold_the_clock_for_ever(app):
    match = after_drawing("human medium medium medium", RIDDLE, reader=1)
    robot = racing(app, match)
    robot.type("h")
    let_pass(robot, SECONDS + 2)
    assert match.state.race.tick > 0
    assert robot.node(ANSWER).control.editor.text == "h"


def test_an_untimed_card_has_no_limit_on_typing(app):
    robot = racing(app, after_drawing(FOUR_HUMANS, RIDDLE, reader=1, riddle_seconds=0))
    robot.press(pygame.K_x)
    let_pass(robot, 2 * SECONDS)
    assert robot.node(ANSWER)


@pytest.mark.parametrize(
    ("away", "back"),
    [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)],
)
def test_the_clock_waits_for_a_player_who_has_left_the_window(app, away, back):
    match = after_drawing(FOUR_HUMANS, RIDDLE, reader=1)
    robot = racing(app, match)
    robot.post(away)
    let_pass(robot, 3)
    assert match.state.race.tick == 0
    assert "until you come back" in words_on_screen()
    robot.post(back)
    let_pass(robot, 1)
    assert match.state.race.tick > 0
