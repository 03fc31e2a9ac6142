"""The talk and the ballot."""

import pytest
from msgspec.structs import replace

from game.rules.survivor.actions import OfferAlliance, Pass, Plead, Promise, Propose, Vote
from tests.scenes.games.survivor.screens import at_council, short_match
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
    assert "Ana whispered to you" in words_on_screen()
    assert "alliance" not in words_on_screen()


def test_whispers_are_heard_and_made_behind_a_hand_over(app):
    match = at_council(FOUR_HUMANS)
    match.play(0, OfferAlliance(1))
    robot = sit(app, match)
    robot.click(("prompt", "In private"))
    assert "Offers an alliance" not in words_on_screen()
    moves = robot.wait_for_turn()
    assert "Offers an alliance" in words_on_screen()
    robot.make(next(move for move in moves if move.action == Propose(2, 3)))
    assert match.state.talk[-1].listener == 3
    assert "You named" not in words_on_screen()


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
