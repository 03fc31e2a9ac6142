"""Tribes and spoken answers at set-up."""

from scenes.robot import Robot
from tests.scenes.screens import words_on_screen


def set_up(app, humans):
    app.go_home()
    robot = Robot(app)
    robot.click(("game", "survivor"))
    plan = app.window.scene.plan
    for seat in plan.seats[:humans]:
        plan.fill(seat, "human", seat.other_name or seat.name.text)
    robot.click(("colour", 0))
    return robot


def test_spoken_answers_are_suggested_from_three_humans_until_they_are_chosen(app):
    set_up(app, 2)
    assert "try Spoken answers" not in words_on_screen()
    robot = set_up(app, 3)
    assert "try Spoken answers" in words_on_screen()
    robot.click("answers")
    assert "try Spoken answers" not in words_on_screen()
    robot.click("start")
    options = robot.match_screen.host.options
    assert (options.spoken, options.open_items) == (True, True)


def test_tribes_are_chosen_seat_by_seat_and_must_be_even(app):
    robot = set_up(app, 2)
    robot.click(("team", 1))
    assert "Pagong has 4 and Tagi 2" in words_on_screen()
    robot.click(("team", 4))
    robot.click("start")
    assert robot.match_screen.host.view(None).members("pagong") == [0, 1, 2]
