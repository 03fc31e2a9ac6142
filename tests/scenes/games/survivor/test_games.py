"""Whole games through the scene, and what set-up puts into them."""

import esper
import pytest

from game.core.chance import Chance
from game.rules.survivor.actions import Guess, Ink, Sketch
from game.rules.survivor.council.voting import TribalCouncil
from game.rules.survivor.rounds import BackToCamp
from game.table.nodes import Node
from scenes.games.survivor.island.items import Tile
from scenes.games.survivor.recent_cards import recent_faces, remember
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.rules.survivor.builder import RIDDLE, RULES, SOS
from tests.scenes.games.survivor.screens import short_match
from tests.scenes.screens import sit, words_on_screen
from tests.secrecy.leaks import cards_in_views, catches

SECRETS = ("Draw: ", "Your ally", "Whispered to you", "You named", "In the whisper", "Has your offer")


def watch_for_secrets(robot, monkeypatch):
    """Notes for each frame that shows a secret whether a hand-over to a deciding human allows it."""
    screen, allowed, refresh = robot.match_screen, [], robot.match_screen.refresh

    def watched():
        refresh()
        pictures = (node.picture for key, node in esper.get_component(Node) if "passing" not in str(node.key))
        items = any(isinstance(picture, Tile) and picture.art for picture in pictures)
        words = words_on_screen()
        if items or any(secret in words for secret in SECRETS):
            allowed.append(screen.flow.hot_seat.viewer in screen.host.humans_to_act())
            assert allowed[-1], "a secret shows without a hand-over"

    monkeypatch.setattr(screen, "refresh", watched)
    return allowed


def assert_played_out(robot, match):
    robot.play_out(Chance.seeded(2))
    by_hand = [step.action for step in match.steps if step.by_human]
    assert robot.node(("results", "Play again"))
    assert any(isinstance(action, Guess) and action.text for action in by_hand)
    assert any(
        isinstance(action, Ink) or (isinstance(action, Sketch) and action.drawing) for action in by_hand
    )


def test_one_human_types_and_draws_through_a_whole_game(app):
    match = short_match(
        "human medium medium medium", outer=10, pattern=("outplay", "outwit"), cards=RULES.content.sos, seed=6
    )
    assert_played_out(sit(app, match), match)


@catches(cards_in_views)
def test_three_humans_play_a_long_game_and_no_secret_shows_without_a_hand_over(app, monkeypatch):
    match = short_match(
        "human human human medium", outer=6, inner=3, cards=(RIDDLE, SOS), short=False, seed=6
    )
    robot = sit(app, match)
    allowed = watch_for_secrets(robot, monkeypatch)
    assert_played_out(robot, match)
    assert set(allowed) == {True}


def test_a_human_who_is_voted_out_may_skip_to_the_jury(app):
    match = short_match("human medium medium medium", short=False)
    state = match.state
    state.phase, state.out, state.chief, state.pending = (
        "individual",
        (0,),
        1,
        (TribalCouncil(), BackToCamp()),
    )
    match.rules.advance(state)
    app.settings = type(app.settings)(speed=1)
    robot = sit(app, match)
    robot.click(("prompt", "Skip to the jury"))
    assert robot.wait_for_turn()
    assert (match.state.phase, match.to_act()) == ("jury", [0])


def test_the_humans_are_the_people_and_ai_seats_take_their_castaways_names(app):
    match = new_match("survivor", "medium human medium human")
    sit(app, match)
    assert match.options.people == (1, 3)
    first, _, third, _ = (RULES.content.castaway[key] for key in match.state.castaways)
    assert [seat.name for seat in match.seats] == [first.name, "Bo", third.name, "Dev"]
    assert first.biography in words_on_screen()


@pytest.mark.parametrize(("seed", "recent"), [("", ("r02/team", "r01/team")), ("7", ())])
def test_set_up_passes_on_recent_faces_unless_it_is_given_a_seed(app, seed, recent):
    view = new_match("survivor", "human " * 4).view(None)
    for view.seen in (("r01/team", "r02/team"), ("r01/team",)):
        remember(view)
    app.go_home()
    robot = Robot(app)
    robot.click(("game", "survivor"))
    robot.click(("colour", 1))
    robot.click("seed")
    robot.type(seed)
    robot.click("start")
    host = robot.match_screen.host
    assert (host.options.recent, host.options.short, host.options.people) == (recent, True, (0,))
    assert [seat.name for seat in host.seats[1:]] == [
        RULES.content.castaway[key].name for key in host.options.castaways[1:]
    ]


def test_a_damaged_list_of_recent_faces_counts_as_empty(home):
    (home / "survivor-recent.json").write_text('{"format": 1, "faces": [3')
    assert recent_faces() == ()


def test_a_name_typed_over_a_castaways_stays_when_the_seat_becomes_human(app):
    app.go_home()
    robot = Robot(app)
    robot.click(("game", "survivor"))
    robot.click(("name", 1))
    robot.type("Zofia")
    plan = app.window.scene.plan
    for chair in plan.seats[1:3]:
        while chair.kind != "human":
            plan.change_kind(chair, -1)
    assert [chair.name.text for chair in plan.seats[:3]] == ["Ana", "Zofia", "Cleo"]
