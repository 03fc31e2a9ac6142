"""Each lesson, followed with real input."""

from dataclasses import replace
from itertools import groupby

import pytest
from inline_worker import InlineWorker

from scenes.lessons.highlight import NOTE
from scenes.lessons.lesson import PLAYER, Do, Look, Notice
from scenes.offscreen import offscreen
from scenes.robot import INSTANT
from tests.scenes.lessons.expected_views import CLAIMS
from tests.scenes.lessons.lesson_player import LESSONS, LessonPlayer

every_lesson = pytest.mark.parametrize("key", LESSONS)


def check_in_sight(learner, point):
    note, subjects = learner.node(NOTE).box, learner.subjects()
    assert learner.screen.stage.bounds.contains(note), point.title
    assert subjects or (isinstance(point, Do) and not point.at), f"{point.title} points at nothing"
    assert not [node.key for node in (*subjects, *learner.needed()) if note.colliderect(node.box)], (
        point.title
    )
    if "hover" in point.text.lower():
        lit = (learner.node((NOTE, "lit", index)) for index in range(len(subjects)))
        assert any(node and (node.control.zoom or node.control.tip) for node in lit), point.title


def follow(learner, lesson):
    shown, claims = [], dict(CLAIMS[lesson.key])
    for point in learner.notes():
        check_in_sight(learner, point)
        if claim := claims.pop(point.title, None):
            assert claim(learner.view), point.title
        shown.append(point)
    assert shown == [point for point in lesson.points for _ in getattr(point, "moves", [None])]
    assert not claims
    assert learner.app.settings.lessons_done == (lesson.key,)


def tips_to_the_end(learner):
    tips = []
    for tip in learner.notes(freely=True):
        check_in_sight(learner, tip)
        assert tip.title not in tips
        tips.append(tip.title)
    return set(tips)


@pytest.mark.parametrize(
    ("key", "sure_to_come"),
    [
        ("ravine", {"Bad weather", "Rescued"}),
        ("survivor", {"On your own", "The Chief", "Talk before the vote", "The vote", "The count"}),
        ("out-alive", set()),
    ],
)
def test_a_lesson_is_followed_by_mouse_and_finished_freely_with_tips(app, key, sure_to_come):
    learner = LessonPlayer(app, LESSONS[key])
    follow(learner, LESSONS[key])
    assert sure_to_come <= tips_to_the_end(learner)
    assert learner.match.outcome()


@pytest.mark.parametrize("key", ["outlive", "horde"])
def test_a_long_lesson_is_followed_by_mouse_and_finished_by_an_ai(app, key):
    learner = LessonPlayer(app, LESSONS[key])
    follow(learner, LESSONS[key])
    learner.hand_over()
    learner.click(("prompt", "Skip to the end"))
    learner.wait_until(lambda: learner.screen.finished)
    assert learner.node(NOTE) is None


@every_lesson
def test_a_lesson_is_followed_by_keyboard_in_the_largest_text(key):
    with offscreen((1920, 1080), INSTANT) as app:
        app.ai_worker = InlineWorker()
        app.change(text_size=150)
        follow(LessonPlayer(app, LESSONS[key], keyboard=True, answer="periscope"), LESSONS[key])


@every_lesson
def test_nobody_reads_more_than_three_notes_before_doing_something(key):
    def is_reading(point):
        return isinstance(point, Look | Notice) and point.title != "Answer it"  # The player then does.

    assert max(len(list(run)) for reading, run in groupby(LESSONS[key].points, is_reading) if reading) <= 3


def test_outlive_has_a_tip_for_the_last_night(app):
    lesson = LESSONS["horde"]
    match = lesson.start()
    while (match.state.round, match.state.phase) != (match.state.rounds, "night"):
        match.play(PLAYER, match.actions(PLAYER)[-1])
    late = replace(lesson, points=(), opening={PLAYER: [step.action for step in match.steps]})
    assert "The last Night" in tips_to_the_end(LessonPlayer(app, late))
