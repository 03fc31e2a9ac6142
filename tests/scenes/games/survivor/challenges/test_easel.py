"""Drawing: live for one human, and in private for two."""

import esper
import pygame

from game.core.strokes import COLOURS, PLAIN, Nib, with_nibs
from game.rules.survivor.actions import Roll
from game.rules.survivor.challenges.sos import secret_word
from game.storage.saves.files import load
from game.table.nodes import Node
from game.table.theme import Layer
from scenes.games.survivor.challenges.ink import part_way
from scenes.match.board import ANSWER, GIVE_UP, PAPER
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


def with_the_pen(app, kinds="human medium medium medium"):
    match, robot = at_the_easel(app, kinds)
    robot.make(*robot.wait_for_turn())
    robot.wait_until(lambda: robot.node(PAPER))
    return match, robot


def colour_at(robot, across, down):
    pixels(robot)
    box = robot.node(PAPER).box
    return robot.window.frame.get_at((box.x + across * box.w, box.y + down * box.h))


def test_the_pad_has_most_of_the_tables_height_and_nothing_lies_over_it(app):
    _, robot = with_the_pen(app, "human " + "medium " * 7)
    pad, bounds = robot.node(PAPER).box, robot.window.current.stage.bounds
    assert pad.h > 0.9 * bounds.h
    nodes = (node for _, node in esper.get_component(Node) if node.layer > Layer.SCENERY)
    assert [node.key for node in nodes if node.box.colliderect(pad)] == [PAPER]


def test_colours_widths_and_the_eraser_are_chosen_by_mouse_or_by_key_and_saved(app):
    match, robot = with_the_pen(app)
    robot.click(("colour", "red"))
    robot.click(("width", "broad"))
    robot.draw(ACROSS)
    for key in (pygame.K_e, pygame.K_w, pygame.K_w):
        robot.press(key)
    robot.draw(DOWN)
    seen = [colour_at(robot, across, 0.52) for across in (0.3, 0.5)]
    assert seen == [pygame.Color(COLOURS["red"]), pygame.Color(COLOURS["eraser"])]
    assert load(autosaved(match).path).state.canvases[0].nibs == (
        Nib("red", "broad"),
        Nib("eraser", "medium"),
    )


def test_a_drawing_made_in_private_keeps_its_colours(app):
    match, robot = at_the_easel(app, "human human human human")
    (hand_in,) = robot.wait_for_turn()
    robot.draw(ACROSS)
    robot.press(pygame.K_7)
    robot.draw(DOWN)
    robot.make(hand_in)
    assert match.state.canvases[0].nibs == (PLAIN, Nib("blue"))


def test_a_guesser_sees_their_own_tribes_paper_large_and_the_other_only_afterwards(app):
    match, robot = at_the_easel(app, "medium medium human medium")
    robot.wait_until(lambda: match.state.race)
    let_pass(robot, 3)
    assert robot.node(("paper", 0)).box.h > 600 > robot.node(("paper", 1)).box.h
    assert [bool(robot.node((("ink", artist), 0, 0))) for artist in (0, 1)] == [True, False]
    robot.click(ANSWER)
    robot.type("not this")
    robot.press(pygame.K_RETURN)
    robot.click(GIVE_UP)
    robot.wait_until(lambda: robot.node("verdict"))
    assert all(robot.node((("ink", artist), 0, 0)) for artist in (0, 1))
    assert all(robot.node(("paper", artist)).box.h > 450 for artist in (0, 1))


def test_a_rival_who_shares_the_artists_screen_has_room_to_see_their_own_tribes_paper(app):
    _, robot = at_the_easel(app, "human medium medium human")
    robot.make(*robot.wait_for_turn())
    robot.click("hand-over-confirm")
    paper = robot.node(("paper", 1)).box
    assert paper.h >= 300
    assert paper.collidelist([robot.node(key).box for key in (PAPER, "clear-paper", "answer-bar")]) < 0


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
