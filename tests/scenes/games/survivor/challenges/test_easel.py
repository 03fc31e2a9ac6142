"""Drawing: live for one human, and in private for two."""

import pygame

from game.core.strokes import with_nibs
from game.rules.survivor.actions import Roll
from game.rules.survivor.challenges.sos import secret_word
from game.storage.saves.files import load
from scenes.games.survivor.challenges.ink import part_way
from scenes.match.board import PAPER
from tests.rules.survivor.builder import SOS
from tests.scenes.games.survivor.screens import after_drawing, let_pass
from tests.scenes.screens import pixels, sit, words_on_screen
from tests.secrecy.leaks import catches, onlooker_shares_a_view
from tests.storage.matches import autosaved

ACROSS, DOWN = [(0.1, 0.5), (0.5, 0.5), (0.9, 0.5)], [(0.5, 0.1), (0.5, 0.9)]


def at_the_easel(app, kinds):
    match = after_drawing(kinds, SOS, reader=0)
    match.play(0, Roll())
    return match, sit(app, match)


def lengths(match, artist=0):
    return [len(stroke) for stroke in match.state.canvases[artist].drawing]


def test_a_lone_artist_draws_live_with_undo_and_clear(app):
    match, robot = at_the_easel(app, "human medium medium medium")
    robot.make(*robot.wait_for_turn())
    robot.draw(ACROSS)
    robot.draw(DOWN)
    assert lengths(match) == [3, 2]
    assert {y for _, y, _ in match.state.canvases[0].drawing[0]} <= {127, 128}
    robot.press(pygame.K_z)
    assert lengths(match) == [3]
    robot.click("clear-paper")
    assert lengths(match) == []


def has_a_dot_in_the_middle(robot, paper):
    pixels(robot)
    return robot.window.frame.get_at(robot.node(paper).pose[:2]).grayscale().r < 100


def test_a_click_leaves_a_dot_that_the_ai_can_look_at_and_a_save_keeps(app):
    match, robot = at_the_easel(app, "human hard hard hard")
    robot.make(*robot.wait_for_turn())
    robot.wait_until(lambda: robot.node(PAPER))
    assert not has_a_dot_in_the_middle(robot, PAPER)
    robot.draw([(0.5, 0.5)])
    assert has_a_dot_in_the_middle(robot, PAPER)
    for corner in ((0.1, 0.1), (0.9, 0.9)):
        let_pass(robot, 2)
        robot.draw([corner])
    let_pass(robot, 2)
    assert lengths(match) == lengths(load(autosaved(match).path)) == [1, 1, 1]


def test_a_dot_made_in_private_is_replayed(app):
    _, robot = at_the_easel(app, "human human human human")
    for _ in range(2):
        (hand_in,) = robot.wait_for_turn()
        robot.draw([(0.5, 0.5)])
        robot.make(hand_in)
    let_pass(robot, 1)
    robot.click("hand-over-confirm")
    let_pass(robot, 1)
    assert all(has_a_dot_in_the_middle(robot, ("paper", artist)) for artist in (0, 1))


@catches(onlooker_shares_a_view)
def test_the_word_is_hidden_from_the_sofa_while_a_human_draws_live(app):
    match, robot = at_the_easel(app, "human medium human medium")
    title = f"Draw: {secret_word(match.state)}"
    robot.wait_until(lambda: robot.node("hand-over-confirm"))
    assert title not in words_on_screen()
    (start,) = robot.wait_for_turn()
    assert title in words_on_screen()
    robot.make(start)
    assert title not in words_on_screen()
    robot.click("hand-over-confirm")
    assert robot.node(PAPER)
    assert title not in words_on_screen()


def test_two_humans_draw_in_private_and_are_replayed_at_the_speed_drawn(app):
    match, robot = at_the_easel(app, "human human human human")
    for artist in (0, 1):
        (hand_in,) = robot.wait_for_turn()
        assert not any(robot.node((("ink", seat), 0, 0)) for seat in (0, 1))
        robot.draw(ACROSS)
        let_pass(robot, 2)
        robot.draw(DOWN)
        robot.make(hand_in)
        assert lengths(match, artist) == [3, 2]
    let_pass(robot, 1)
    assert match.state.race.tick == 0
    robot.click("hand-over-confirm")
    let_pass(robot, 1)
    assert all(robot.node((("ink", seat), 0, 0)) and not robot.node((("ink", seat), 1, 0)) for seat in (0, 1))
    let_pass(robot, 2)
    assert all(robot.node((("ink", seat), 1, 0)) for seat in (0, 1))


def test_ink_appears_point_by_point_between_ticks():
    drawing = (((0, 0, 0), (1, 1, 1)), ((2, 2, 1), (3, 3, 1), (4, 4, 1)))
    shown = [part_way(with_nibs(drawing), tick) for tick in (0, 0.25, 0.5, 1)]
    assert [sum(len(stroke.points) for stroke in strokes) for strokes in shown] == [1, 2, 3, 5]
