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
from tests.scenes.lessons.pupil import LESSONS, Pupil

RAVINE = LESSONS["ravine"]
READING, HOLDING, DOING = "Hold on together", "Night comes first", "Protect the weakest"
at_any_point = pytest.mark.parametrize("title", [READING, HOLDING, DOING])


def at(app, title, lesson=RAVINE, **how):
    pupil = Pupil(app, lesson, **how)
    pupil.go_to(title)
    return pupil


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
    pupil = at(app, DOING)
    for key in (("prompt", "Taser for me"), ("prompt", "Hint"), "undo"):
        assert pupil.node(key).control.refusal == FOLLOW_THE_LESSON
        pupil.click(key)
    assert {move.action for move in pupil.moves()} == {Use("taser", 2)}


def test_what_is_lit_can_be_enlarged_but_not_played(app):
    pupil = at(app, "Look closer")
    assert pupil.node((NOTE, "lit", 0)).control.zoom.text.title == "Wild Plum"
    pupil.click((NOTE, "lit", 0))
    assert pupil.flow.picker.held is None


@at_any_point
def test_skipping_frees_the_table_and_does_not_count_as_following(app, title):
    pupil = at(app, title)
    pupil.click((NOTE, SKIP))
    assert {move.action for move in pupil.wait_for_turn()} == set(pupil.match.actions(0))
    assert pupil.node(NOTE) is None
    assert app.settings.lessons_done == ()


@at_any_point
def test_the_lesson_waits_behind_the_menu_and_the_rules(app, title):
    pupil = at(app, title)
    pupil.press(pygame.K_ESCAPE)
    pupil.click("resume")
    pupil.press(pygame.K_F1)
    assert pupil.screen.overlay
    pupil.press(pygame.K_ESCAPE)
    assert pupil.lesson_runner.point.title == title
    assert pupil.go_to("Forage by day")


@at_any_point
def test_handing_over_the_seat_ends_the_lesson_and_play_goes_on(app, title):
    pupil = at(app, title)
    pupil.hand_over()
    pupil.wait_until(lambda: pupil.view.phase == "day")
    assert pupil.node(NOTE) is None


def test_a_lesson_that_is_left_is_continued_as_a_plain_game(app):
    pupil = at(app, DOING, saved=True)
    pupil.press(pygame.K_ESCAPE)
    pupil.click("leave")
    pupil.press(pygame.K_RETURN)
    assert isinstance(app.window.scene, MatchScreen)
    assert Use("taser", 0) in [move.action for move in pupil.wait_for_turn()]
    assert pupil.node(NOTE) is None


def test_a_move_that_cannot_be_made_is_passed_over(app):
    lesson = replace(RAVINE, points=[Do("Too soon", "", moves=[Ready()]), RAVINE.points[1]])
    assert list(Pupil(app, lesson).notes()) == [RAVINE.points[1]]


def test_the_clock_stands_still_while_a_note_is_read_and_then_runs(app):
    pupil = at(app, "Answer it", LESSONS["survivor"])
    pupil.frames(40)
    assert pupil.view.race.tick == 0
    pupil.obey()
    pupil.frames(40)
    assert pupil.view.race.tick > 0


def test_the_riddle_can_be_answered_straight_after_its_note(app):
    pupil = at(app, "Answer it", LESSONS["survivor"], keyboard=True, answer="snorkel")
    before = len(pupil.view.items("pagong"))
    pupil.go_to("Help is at hand")
    assert len(pupil.view.items("pagong")) == before + 3


def test_hints_work_once_the_lesson_is_over(app):
    pupil = at(app, "The table is yours")
    pupil.obey()
    made = len(pupil.flow.decisions)
    pupil.press(pygame.K_h)
    pupil.click(("hint", "Do it"))
    assert len(pupil.flow.decisions) == made + 1
