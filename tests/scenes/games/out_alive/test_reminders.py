"""What the table tells a player, so that they need not remember it."""

import pygame

from game.host.games.out_alive import spots
from game.rules.out_alive.actions import Discard
from scenes.games.out_alive.discard_browser import BROWSE
from scenes.match.overlays.hand_over import CONFIRM
from tests.rules.out_alive.builder import ANA, Table
from tests.scenes.games.out_alive.screens import at, node, played
from tests.scenes.screens import words_on_screen


def test_the_discards_can_be_browsed_without_making_a_move(app):
    robot, match = at(app, Table("rope", discards="knife flint knife pot", drawn=False))
    robot.wait_for_turn()
    robot.click(BROWSE)
    copies = [robot.node(("discarded", card)).picture.copies for card in ("knife", "flint", "pot")]
    assert copies == [2, 1, 1]
    robot.press(pygame.K_b)
    assert (robot.node(("discarded", "knife")), played(match)) == (None, [])


def test_an_injury_shows_its_cure_and_a_need_what_it_lacks(app):
    robot, _ = at(app, Table("snakebite snare rope"))
    assert node(robot, spots.held("snakebite")).picture.text.rules.endswith("Cure: Knife.")
    assert [check.held for check in robot.node(("lack", ANA, "shelter")).picture.checks] == [True, False]
    assert "Shelter: Snare lacks Branches" in words_on_screen()
    assert "Water: find a Water card" in words_on_screen()


def test_a_hand_over_tells_the_public_events_since_that_players_last_turn(app):
    robot, _ = at(app, Table("rope flint", hands={1: "knife"}, seats=2), "human human")
    for card in ("rope", "knife"):
        while (moves := robot.wait_for_turn()) and Discard(card) not in [move.action for move in moves]:
            robot.make(moves[0])
        robot.make(next(move for move in moves if move.action == Discard(card)))
    robot.wait_until(lambda: robot.node(CONFIRM))
    told = [line.picture.text for row in range(9) if (line := robot.node(("hand-over-recap", row)))]
    assert told[:2] == ["Bo draws 2 cards.", "Bo discards Knife."]
    assert not any("Ana discards" in line or "You find" in line for line in told)
