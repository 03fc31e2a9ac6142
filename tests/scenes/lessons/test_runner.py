"""What happens when a player strays from a lesson."""

from dataclasses import replace

import pygame
import pytest

from game.rules.ravine.actions import Ready, Use
from scenes.lessons.highlight import NOTE
from scenes.lessons.lesson import Do
from scenes.lessons.runner import FOLLOW_THE_LESSON, SKIP
from scenes.match.screen import MatchScreen
from scenes.robot import Robot
from tests.scenes.lessons.lesson_player import LESSONS, LessonPlayer

RAVINE = LESSONS["ravine"]
READING, HOLDING, DOING = "Hold on together", "Night comes first", "Protect the weakest"
at_any_point = pytest.mark.parametrize("title", [READING, HOLDING, DOING])


def at(app, title, lesson=RAVINE, **how):
    learner = LessonPlayer(app, lesson, **how)
    learner.go_to(title)
    return learner


def test_the_title_screen_leads_to_the_lessons_and_marks_those_followed(app):
    app.change(lessons_done=("horde",))
    app.go_home()
    robot = Robot(app)
    robot.click("learn")
    assert [key for key in LESSONS if robot.node((("lesson", key), "done"))] == ["horde"]
    robot.click(("lesson", "out-alive"))
    robot.frames()
    assert robot.match_screen.lesson_runner.point is LESSONS["out-alive"].points[0]


def test_other_moves_and_undo_and_hints_are_refused_with_the_reason(app):
    learner = at(app, DOING)
    for key in (("prompt", "Taser for me"), ("prompt", "Hint"), "undo"):
        assert learner.node(key).control.refusal == FOLLOW_THE_LESSON
        learner.click(key)
    assert {move.action for move in learner.moves()} == {Use("taser", 2)}


def test_what_is_lit_can_be_enlarged_but_not_played(app):
    learner = at(app, "Look closer")
    assert learner.node((NOTE, "lit", 0)).control.zoom.text.title == "Honeycomb"
    learner.click((NOTE, "lit", 0))
    assert learner.flow.picker.held is None


@at_any_point
def test_skipping_frees_the_table_and_does_not_count_as_following(app, title):
    learner = at(app, title)
    learner.click((NOTE, SKIP))
    assert {move.action for move in learner.wait_for_turn()} == set(learner.match.actions(0))
    assert learner.node(NOTE) is None
    assert app.settings.lessons_done == ()


@at_any_point
def test_the_lesson_waits_behind_the_menu_and_the_rules(app, title):
    learner = at(app, title)
    learner.press(pygame.K_ESCAPE)
    learner.click("resume")
    learner.press(pygame.K_F1)
    assert learner.screen.overlay
    learner.press(pygame.K_ESCAPE)
    assert learner.lesson_runner.point.title == title
    assert learner.go_to("Forage by day")


@at_any_point
def test_handing_over_the_seat_ends_the_lesson_and_play_goes_on(app, title):
    learner = at(app, title)
    learner.hand_over()
    learner.wait_until(lambda: learner.view.phase == "day")
    assert learner.node(NOTE) is None


def test_a_lesson_that_is_left_is_continued_as_a_plain_game(app):
    learner = at(app, DOING, saved=True)
    learner.press(pygame.K_ESCAPE)
    learner.click("leave")
    learner.press(pygame.K_RETURN)
    assert isinstance(app.window.scene, MatchScreen)
    assert Use("taser", 0) in [move.action for move in learner.wait_for_turn()]
    assert learner.node(NOTE) is None


def test_a_move_that_cannot_be_made_is_passed_over(app):
    lesson = replace(RAVINE, points=[Do("Too soon", "", moves=[Ready()]), RAVINE.points[1]])
    assert list(LessonPlayer(app, lesson).notes()) == [RAVINE.points[1]]


def test_the_clock_stands_still_while_a_note_is_read_and_then_runs(app):
    learner = at(app, "Answer it", LESSONS["survivor"])
    learner.frames(40)
    assert learner.view.race.tick == 0
    learner.obey()
    learner.frames(40)
    assert learner.view.race.tick > 0


def test_the_riddle_can_be_answered_straight_after_its_note(app):
    learner = at(app, "Answer it", LESSONS["survivor"], keyboard=True, answer="snorkel")
    before = len(learner.view.items("pagong"))
    learner.go_to("Help is at hand")
    assert len(learner.view.items("pagong")) == before + 3


def test_hints_work_once_the_lesson_is_over(app):
    learner = at(app, "The table is yours")
    learner.obey()
    made = len(learner.flow.decisions)
    learner.press(pygame.K_h)
    learner.click(("hint", "Do it"))
    assert len(learner.flow.decisions) == made + 1
