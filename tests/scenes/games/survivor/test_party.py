"""Four humans at one screen, with spoken answers."""

import re

import pytest
from pygame import FRect

from game.core.chance import Chance
from game.rules.survivor.actions import Award, DrawLive, Roll
from game.rules.survivor.challenges.sos_words import secret_word
from game.rules.survivor.events import ArtistsChosen
from scenes.match.flow.hot_seat import HotSeat
from tests.host.hosting import new_match
from tests.rules.survivor.builder import PLANK, RIDDLE, RULES, SOS, Table, match_at
from tests.scenes.games.survivor.screens import LONGEST_FRAME, after_drawing, let_pass, short_match
from tests.scenes.screens import sit, words_on_screen

FOUR_HUMANS = "human human human human"


def count_hand_overs(monkeypatch):
    handed_to, confirm = [], HotSeat.confirm

    def counting(hot_seat):
        handed_to.extend([] if hot_seat.awaited is None else [hot_seat.awaited])
        confirm(hot_seat)

    monkeypatch.setattr(HotSeat, "confirm", counting)
    return handed_to


@pytest.mark.usefixtures("unpainted")
def test_a_short_game_needs_at_most_15_hand_overs(app, monkeypatch):
    handed_to, chance = count_hand_overs(monkeypatch), Chance.seeded(1)
    match = new_match("survivor", FOUR_HUMANS, answers="spoken")
    robot = sit(app, match)
    while moves := robot.wait_for_turn():
        robot.make_any(moves, chance)
    drawings = sum(isinstance(event, ArtistsChosen) for step in match.steps for event in step.events)
    assert match.outcome()
    assert len(handed_to) == drawings + 4 <= 15, "one for each word to draw, and one for each ballot"


def test_a_plank_is_called_out_and_then_given_to_whoever_had_it_first(app):
    match = after_drawing(FOUR_HUMANS, PLANK, 0, answers="spoken")
    robot, before = sit(app, match), len(match.state.items("tagi"))
    for label in ("Next hint", "Next hint", "Show the answer"):
        robot.wait_for_turn()
        robot.click(("prompt", label))
    moves = robot.wait_for_turn()
    assert "Who called out “coconut” first?" in words_on_screen()
    robot.make(next(move for move in moves if move.action == Award(3, 2)))
    robot.wait_for_turn()
    assert len(match.state.items("tagi")) == before + 2


def test_two_artists_learn_the_word_together_and_one_draws_on_scrap_paper(app, monkeypatch):
    handed_to, match = count_hand_overs(monkeypatch), after_drawing(FOUR_HUMANS, SOS, 0, answers="spoken")
    robot, before = sit(app, match), len(match.state.items("tagi"))
    robot.make(*robot.wait_for_turn())
    start = robot.wait_for_turn()
    assert "Show it to Bo, who draws it on scrap paper" in words_on_screen()
    robot.make(*start)
    robot.wait_for_turn()
    assert "Draw: " not in words_on_screen()
    robot.draw([(0.2, 0.2), (0.8, 0.7)])
    robot.wait_until(lambda: match.state.canvases[0].drawing)
    robot.click(("prompt", "Dev got it"))
    robot.wait_for_turn()
    assert (handed_to, len(match.state.items("tagi"))) == ([0], before + 3)


def test_the_screen_never_shows_the_word_of_an_artist_on_a_phone(app):
    match = after_drawing("human human medium medium", SOS, 0)
    match.play(0, Roll())
    robot, word = sit(app, match), secret_word(match.state)
    flow = robot.match_screen.flow
    flow.host.put_on_phones([0, 1])
    flow.opener.reseat()
    for seat in (0, 1):
        robot.wait_until(flow.connections[seat].decision)
        assert word in flow.connections[seat].decision().prompt
        assert not re.search(rf"\b{word}\b", words_on_screen())
        flow.connections[seat].submit(flow.connections[seat].decision().id, DrawLive())
    robot.wait_until(lambda: flow.host.timed_input.waiting)
    robot.frames()
    assert word in flow.connections[0].decision().prompt
    assert not re.search(rf"\b{word}\b", words_on_screen())


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("together", range(2, 9))
def test_pawns_on_one_space_do_not_overlap(app, together):
    match = short_match("human " * 8, inner=18)
    match.state.phase = "individual"
    match.state.spaces = (*(3 if seat < together else 2 * seat for seat in range(8)), 0, 0)
    robot = sit(app, match)
    pawns = [robot.node(("mover", seat)) for seat in range(together)]
    boxes = [
        FRect((0, 0), pawn.picture.size).scale_by(pawn.pose.scale).move_to(center=pawn.pose[:2])
        for pawn in pawns
    ]
    assert all(box.collidelistall(boxes) == [number] for number, box in enumerate(boxes))


@pytest.mark.usefixtures("unpainted")
def test_showing_the_answer_is_not_logged_as_a_pass(app):
    robot = sit(app, after_drawing(FOUR_HUMANS, RIDDLE, 0, answers="spoken"))
    robot.wait_for_turn()
    robot.click(("prompt", "Show the answer"))
    robot.wait_for_turn()
    log = [line.text for line in robot.match_screen.flow.on_screen.log()]
    assert log[0] == "The answer is “hammock”."
    assert not any("passes" in text for text in log)


@pytest.mark.usefixtures("unpainted")
def test_dealing_every_item_at_the_merge_adds_under_five_seconds(app):
    def seconds_to_merge(items):
        table = Table(spaces={"pagong": 17}, items=items, people=(0, 1, 2, 3), answers="spoken")
        robot, frames = sit(app, match_at(table)), 0
        robot.make(*robot.wait_for_turn())
        while not robot.legal_moves():
            let_pass(robot, LONGEST_FRAME)
            frames += 1
        return frames * LONGEST_FRAME

    app.change(speed=1)
    every_item = " ".join(RULES.content.island.every_item())
    assert 1 < seconds_to_merge({"pagong": every_item}) - seconds_to_merge({}) < 5
