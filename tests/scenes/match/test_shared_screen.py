"""With several humans at one screen, no input shows or changes another's secret."""

import monkey_run
import pygame
import pytest
from secrecy_check import SecrecyError

from game.rules.out_alive.actions import Discard
from game.rules.survivor.actions import Pass, Vote
from game.rules.survivor.events import BallotRead
from game.table.input.press_guard import PressGuard
from scenes.match.flow.hot_seat import HotSeat
from scenes.match.flow.match_flow import MatchFlow
from scenes.match.overlays.hand_over import CONFIRM
from tests.host.hosting import new_match
from tests.rules.survivor.builder import NEIGHBOR
from tests.scenes.games.survivor.screens import after_drawing, at_council
from tests.scenes.screens import sit, words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")
SOFA = "human human human human"


def end_the_turn(robot):
    while True:
        moves = robot.wait_for_turn()
        move = next((move for move in moves if isinstance(move.action, Discard)), moves[0])
        robot.make(move)
        if isinstance(move.action, Discard):
            return


def at_the_second_hand_over(app, *, keyboard=False):
    match = new_match("out-alive", "human human", seed=11)
    robot = sit(app, match, keyboard=keyboard)
    end_the_turn(robot)
    robot.wait_until(lambda: robot.node(CONFIRM))
    return robot, match


def voting(app, kinds=SOFA, *, keyboard=False):
    match = at_council(kinds)
    for seat in range(4):
        match.play(seat, Pass())
    return sit(app, match, keyboard=keyboard), match


def vote(robot, target):
    robot.make(next(move for move in robot.wait_for_turn() if move.action == Vote(target)))


def viewer(robot):
    return robot.match_screen.flow.hot_seat.viewer


@pytest.mark.parametrize("keyboard", [False, True])
@pytest.mark.parametrize("frames_apart", [0, 6, 25])
def test_a_run_of_presses_neither_confirms_a_hand_over_nor_plays_the_turn_behind_it(
    app, keyboard, frames_apart
):
    robot, match = at_the_second_hand_over(app, keyboard=keyboard)
    steps = len(match.steps)

    def keep_pressing():
        for _ in range(12):
            robot.tap(pygame.K_RETURN)
            robot.frames(frames_apart)

    keep_pressing()
    assert viewer(robot) is None
    robot.press(pygame.K_RETURN)
    keep_pressing()
    assert (viewer(robot), len(match.steps)) == (match.to_act()[0], steps)
    robot.make(robot.wait_for_turn()[0])


def test_a_held_key_does_not_confirm_a_hand_over(app):
    robot, _ = at_the_second_hand_over(app)
    for _ in range(5):
        robot.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        robot.take_time()
    assert robot.node(CONFIRM)


def test_undo_belongs_to_the_human_at_the_screen(app):
    robot, match = at_the_second_hand_over(app)
    steps = list(match.steps)
    robot.press(pygame.K_z)
    robot.click(CONFIRM)
    robot.press(pygame.K_z)
    assert match.steps == steps


def test_a_ballot_cannot_be_taken_back_once_the_screen_is_everyones(app, monkeypatch):
    robot, match = voting(app)
    robot.wait_for_turn()
    monkeypatch.setattr(MatchFlow, "update", lambda *_: None)  # The next hand-over does not come yet.
    vote(robot, 2)
    robot.press(pygame.K_z)
    assert match.steps[-1].action == Vote(2)
    assert robot.node("undo").control.refusal == "Undo stops here: that was decided in private."


def test_every_ballot_is_confirmed_at_the_same_place(app):
    robot, _ = voting(app)
    robot.wait_for_turn()
    places = set()
    for target, name in ((1, "Bo"), (2, "Cleo")):
        robot.click(("ledger", target))
        robot.press(pygame.K_RETURN)  # This would leave the pointer on the choice.
        places.add(robot.node(("menu", f"Vote for {name}")).box.center)
        robot.click(("menu", "cancel"))
    assert len(places) == 1


def test_every_secret_answer_is_confirmed_at_the_same_place(app):
    robot = sit(app, after_drawing(SOFA, NEIGHBOR, reader=0))
    places = set()
    for move in robot.wait_for_turn():
        robot.click(robot.match_screen.flow.picker.places[move.target])
        places.add(robot.node(("menu", move.label)).box.center)
        robot.click(("menu", "cancel"))
    assert len(places) == 1


def test_a_lone_human_votes_with_one_click(app):
    robot, match = voting(app, "human easy easy easy")
    robot.wait_for_turn()
    robot.click(("ledger", 2))
    assert Vote(2) in [step.action for step in match.steps if step.by_human]


@pytest.mark.parametrize("target", [2, 3])
def test_the_focus_does_not_show_the_next_voter_the_last_ballot(app, target):
    robot, _ = voting(app, keyboard=True)
    vote(robot, target)
    robot.wait_for_turn()
    flow = robot.match_screen.flow
    first = flow.picker.places[robot.legal_moves()[0].target]
    assert robot.match_screen.stage.focus.key == first


def test_the_ballots_are_read_only_once_everyone_is_looking(app):
    robot, _ = voting(app)
    for target in (2, 2, 1, 2):
        vote(robot, target)
    robot.frames(30)
    log = robot.match_screen.flow.host.playback.log
    assert "Everyone, look" in words_on_screen()
    assert not any(isinstance(event, BallotRead) for event in log.events(None))
    robot.click(CONFIRM)
    robot.frames(30)
    assert any(isinstance(event, BallotRead) for event in log.events(None))


def test_the_screen_goes_from_one_human_straight_to_the_next(app):
    robot, _ = at_the_second_hand_over(app)
    assert "Pass the screen to" in words_on_screen()
    assert not robot.match_screen.flow.hot_seat.calling_back


def roam_with_two_humans(seeds=range(3)):
    tally = monkey_run.Tally()
    for seed in seeds:
        monkey_run.run_monkey("out-alive", seed, 400, tally, humans=2)
    return tally


def test_the_monkey_finds_no_leak_among_several_humans():
    assert roam_with_two_humans().hand_overs > 5


LEAKS = {
    "no guard": (PressGuard, "armed", False),
    "the last human's undo": (MatchFlow, "_undoer", property(lambda flow: flow._last_actor)),
    "no hand-over": (HotSeat, "viewer", property(lambda hot_seat: hot_seat.near)),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_the_monkey_finds_a_leak_that_is_made_on_purpose(monkeypatch, leak):
    monkeypatch.setattr(*LEAKS[leak])
    with pytest.raises(SecrecyError):
        roam_with_two_humans(range(45, 75))  # The undo is rarely hit, and seed 45 hits it.
