"""The talk and the ballot."""

import pytest
from msgspec.structs import replace

from game.rules.survivor.actions import OfferAlliance, Pass, Plead, Promise, Propose, Vote
from tests.scenes.games.survivor.screens import at_council, let_pass, short_match
from tests.scenes.screens import sit, words_on_screen
from tests.scenes.text_faults import clipped
from tests.secrecy.leaks import catches, secret_events_told_to_all

FOUR_HUMANS = "human human human human"


@catches(secret_events_told_to_all)
def test_talking_aloud_needs_no_hand_over_and_gives_no_whisper_away(app):
    match = at_council(FOUR_HUMANS)
    match.play(0, OfferAlliance(1))
    robot = sit(app, match)
    assert not robot.node("hand-over-confirm")
    assert {type(move.action) for move in robot.legal_moves()} == {Pass, Plead, Promise, Propose}
    assert not robot.node(("ear", 0))
    assert "whispers for Bo" in words_on_screen()
    assert "alliance" not in words_on_screen()


def test_whispers_are_heard_and_made_behind_a_hand_over(app):
    match = at_council(FOUR_HUMANS)
    match.play(0, OfferAlliance(1))
    robot = sit(app, match)
    robot.click(("prompt", "Next player"))
    robot.click(("prompt", "In private"))
    assert "Offers an alliance" not in words_on_screen()
    moves = robot.wait_for_turn()
    assert "Offers an alliance" in words_on_screen()
    robot.make(next(move for move in moves if move.action == Propose(2, 3)))
    robot.wait_for_turn()
    assert match.state.talk[-1].listener == 3
    assert "You named" not in words_on_screen()


def test_one_press_ends_the_talk_for_everyone_at_the_screen(app):
    match = at_council(FOUR_HUMANS)
    robot = sit(app, match)
    robot.click(("prompt", "We are ready to vote"))
    assert {type(move.action) for move in robot.wait_for_turn()} == {Vote}


def test_the_clock_and_the_castaways_go_on_while_a_human_chooses_what_to_say(app):
    match = at_council("human medium medium medium")
    robot = sit(app, match)
    robot.wait_for_turn()
    robot.click(("castaway", 1))
    while len(match.state.talk) < 2:
        let_pass(robot, 1)
    robot.click(("menu", f"Whisper to {match.seats[1].name}: “Vote for me.”"))
    robot.wait_until(lambda: any(each.speech == Propose(0, 1) for each in match.state.talk))


def test_the_clock_waits_while_someone_has_the_screen_in_private(app):
    match = at_council(FOUR_HUMANS)
    robot = sit(app, match)
    robot.click(("prompt", "In private"))
    robot.wait_for_turn()
    let_pass(robot, 7)
    assert (match.state.pending[0].tick, robot.match_screen.flow.hot_seat.viewer) == (0, 0)


def test_a_click_on_a_castaways_page_votes_for_them(app):
    match = at_council(FOUR_HUMANS)
    for seat in range(4):
        match.play(seat, Pass())
    robot = sit(app, match)
    robot.wait_for_turn()
    robot.click(("ledger", 2))
    robot.click(("menu", "Vote for Cleo"))
    assert match.steps[-1].action == Vote(2)


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("seated", [short_match, at_council])
def test_eight_wide_names_are_shown_whole(app, seated):
    match = seated("human " * 8)
    match.seats = tuple(replace(seat, name="Gwendolyn Wormwoodes") for seat in match.seats)
    robot = sit(app, match)
    assert "Gwendolyn Wormwoodes" in words_on_screen()
    assert [text for fault, text in clipped(robot.match_screen.stage.bounds) if fault == "cut"] == []
