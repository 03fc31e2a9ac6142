from itertools import combinations

import esper
import pytest
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.ai import decide
from game.ai.policy import situation
from game.core.chance import Chance
from game.host.games.out_alive import spots
from game.host.games.out_alive.spots import Spot
from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Lay, PickUp, TakeDiscard
from game.table import theme
from game.table.components import Sprite
from game.table.paint.cards import CardFace
from game.table.piles import Piece
from scenes.games.out_alive.layout import Layout
from tests.host.hosting import new_match
from tests.rules.out_alive.builder import ANA, BO, CLEO, CONTENT, FOUR_SETS, Table
from tests.scenes.games.out_alive.screens import at, key, node, played
from tests.scenes.screens import pixels, sit, words_on_screen
from tests.secrecy.leaks import cards_in_views, catches, onlooker_shares_a_view

SCREEN = FRect((0, 0), theme.BASE_SIZE)
CARD_BORDER = 5.01


def faces_drawn():
    """The card faces that sprites show at this instant, including any on their way out."""
    return [sprite for _, sprite in esper.get_component(Sprite) if isinstance(sprite.picture, CardFace)]


def test_a_usual_turn_is_a_click_and_a_drag(app):
    robot, match = at(app, Table("rope", drawn=False))
    robot.click(spots.DECK)
    robot.wait_for_turn()
    robot.drag(key(robot, spots.held("rope")), spots.DISCARDS)
    assert played(match) == [Draw(), Discard("rope")]


def test_the_top_discard_can_be_pulled_into_the_hand(app):
    robot, match = at(app, Table("rope", drawn=False))
    robot.drag(spots.DISCARDS, key(robot, spots.held("rope")))
    assert played(match) == [TakeDiscard()]


def test_a_survival_card_ticks_off_its_tools_and_glows_when_it_has_them_all(app):
    robot, _ = at(app, Table("snare branches", discards="rope", deck="pot", drawn=False))
    snare = node(robot, spots.held("snare"))
    assert ([check.held for check in snare.picture.checks], snare.glow) == ([False, True], "")
    robot.click(spots.DISCARDS)
    robot.wait_for_turn()
    snare = node(robot, spots.ready("snare"))
    assert ([check.held for check in snare.picture.checks], snare.glow) == ([True, True], theme.LEGAL_GLOW)


@pytest.mark.parametrize("dragging", [True, False])
def test_one_gesture_lays_a_whole_set_and_the_tent_goes_up(app, dragging):
    robot, match = at(app, Table("tarp-tent tarp pot", sets={ANA: "rain-catch"}))
    card = key(robot, spots.ready("tarp-tent"))
    assert "camp/tarp-tent" not in words_on_screen()
    robot.drag(card, ("ground", ANA)) if dragging else robot.click(card)
    robot.wait_for_turn()
    assert played(match) == [Lay("tarp-tent")]
    assert "camp/tarp-tent" in words_on_screen()


def test_cards_just_drawn_are_marked_and_those_for_a_met_need_are_dimmed(app):
    robot, _ = at(app, Table("stew", sets={ANA: "tarp-tent match-fire"}, deck="lean-to pot", drawn=False))
    robot.click(spots.DECK)
    robot.wait_for_turn()
    faces = [node(robot, spots.held(card)).picture for card in ("stew", "lean-to", "pot")]
    assert [(face.fresh, face.spare) for face in faces] == [(False, False), (True, True), (True, False)]
    assert [emblem.met for emblem in faces[0].emblems] == [False, True]


def test_a_card_with_two_open_needs_asks_which(app):
    robot, match = at(app, Table("lean-to branches pot"))
    robot.click(key(robot, spots.ready("lean-to")))
    robot.click(("menu", "Lay Lean-To for Fire"))
    robot.wait_for_turn()
    assert played(match) == [Lay("lean-to", second=True)]
    assert node(robot, Spot("set", ANA, "lean-to")).pose == Layout(SCREEN, 3, ANA).sites[ANA].slot("fire")


def test_an_injury_is_dragged_onto_a_rival_and_shows_its_cure(app):
    robot, match = at(app, Table("hypothermia pot", sets={BO: "match-fire"}))
    robot.drag(key(robot, spots.held("hypothermia")), key(robot, Spot("set", BO, "match-fire")))
    robot.wait_for_turn()
    assert played(match) == [Injure("hypothermia", BO)]
    assert [check.tool.title for check in node(robot, Spot("injury", BO, "hypothermia")).picture.cure] == [
        "Tarp"
    ]


def test_a_click_cures_an_injury_or_picks_up_a_set(app):
    robot, match = at(app, Table("knife", sets={ANA: "lean-to"}, injuries={ANA: "snakebite"}))
    for spot in (Spot("injury", ANA, "snakebite"), Spot("set", ANA, "lean-to")):
        robot.wait_for_turn()
        robot.click(key(robot, spot))
        if robot.node("warning"):
            robot.click(("menu", "Cure your Snakebite"))
    robot.wait_for_turn()
    for target in (key(robot, spots.held("lean-to")), spots.DISCARDS):
        robot.click(target)
    assert played(match) == [Cure("snakebite"), PickUp("lean-to"), Discard("lean-to")]


def test_an_incomplete_set_says_what_it_lacks_and_stays_in_the_hand(app):
    robot, match = at(app, Table("tarp-tent"))
    robot.click(key(robot, spots.held("tarp-tent")))
    robot.click(("plate", ANA))
    assert (played(match), node(robot, Spot("camp", ANA)).control.refusal) == (
        [],
        "Tarp Tent still needs Tarp.",
    )


def test_a_discard_in_place_of_a_win_asks_first(app):
    robot, match = at(app, Table("signal mirror flint", sets={ANA: FOUR_SETS}))
    robot.drag(key(robot, spots.held("flint")), spots.DISCARDS)
    assert played(match) == []
    assert "You can signal" in words_on_screen()


def test_a_cure_in_the_hand_names_the_injury_and_is_not_discarded_without_asking(app):
    robot, match = at(app, Table("bottle pot", injuries={ANA: "dehydration"}))
    assert node(robot, spots.held("bottle")).picture.text.rules == "Cures Dehydration."
    robot.drag(key(robot, spots.held("bottle")), spots.DISCARDS)
    assert played(match) == []
    assert "can be cured now" in words_on_screen()


@pytest.mark.parametrize("stacks", range(1, len(CONTENT.cards) + 1))
def test_every_stack_of_any_hand_is_on_screen_with_only_its_border_covered(stacks):
    size, poses = Layout(SCREEN, 2, ANA).fanned(stacks)
    boxes = [FRect((0, 0), size).move_to(center=pose[:2]) for pose in poses]
    assert len(boxes) == stacks
    assert all(SCREEN.contains(box) for box in boxes)
    assert all(one.clip(other).w <= CARD_BORDER for one, other in combinations(boxes, 2))


def test_a_hand_of_25_sorts_itself_into_stacks_that_can_all_be_reached(app):
    kinds = Chance.seeded(1).shuffled(CONTENT.cards)[:20]
    robot, _ = at(app, Table(" ".join((*kinds, *kinds[:5]))))
    stacks = sorted(
        (node(robot, spots.held(card)) for card in kinds if isinstance(key(robot, spots.held(card)), Piece)),
        key=lambda stack: stack.pose[1::-1],
    )
    groups = [stack.picture.text.kind.split()[0] for stack in stacks]
    assert groups == sorted(
        groups, key=["Water", "Food", "Shelter", "Fire", "Rescue", "Tool", "Injury"].index
    )
    assert all(isinstance(robot.find(key(robot, spots.held(card))), Vector2) for card in kinds)


@catches(cards_in_views)
@pytest.mark.parametrize("kinds", ["human medium medium", "human human medium"])
def test_a_rivals_secrets_change_no_pixel_and_no_tooltip(app, kinds):
    seen = []
    for secret in ("signal mirror", "cut knife"):
        robot, _ = at(
            app, Table("rope", hands={BO: secret}, injuries={BO: "snakebite", CLEO: "sprain"}), kinds
        )
        robot.wait_for_turn()
        seen.append((pixels(robot), words_on_screen()))
    assert seen[0] == seen[1]


@catches(onlooker_shares_a_view)
def test_two_humans_and_an_ai_reach_a_rescue_with_no_private_card_drawn_before_a_hand_over(app, monkeypatch):
    app.settings = replace(app.settings, speed=30)  # Slow enough for cards to be caught in mid-flight.
    match = new_match("out-alive", "human human medium", seed=3)
    robot = sit(app, match)
    flow, step, curtains = robot.match_screen.flow, robot.window.step, set()

    def watched(seconds):
        step(seconds)
        view, viewer = flow.context(SCREEN).view, flow.hot_seat.viewer
        if viewer is None:
            public = {CONTENT.name(card) for card in view.face_up()}
            public |= {CONTENT.name(card) for camp in view.camps for card in camp.shown}
            drawn = faces_drawn()
            assert {sprite.picture.text.title for sprite in drawn} <= public | in_flight()
            assert "You find" not in words_on_screen()
        else:
            assert viewer == flow.hot_seat.near
            assert viewer == match.state.turn or viewer == match.steps[-1].seat
        if flow.hot_seat.awaited is not None:
            assert viewer is None
            assert all(sprite.pose.y < Layout(SCREEN, 3, ANA).sheet.top for sprite in faces_drawn())
            curtains.add((view.round, flow.hot_seat.awaited))

    def in_flight():
        """A reshuffle hides cards that were discards a moment ago."""
        return {CONTENT.name(card) for state in match.states[-3:] for card in state.discards}

    monkeypatch.setattr(robot.window, "step", watched)
    while moves := robot.wait_for_turn():
        action = decide("medium", situation(match, match.state.turn)).action
        robot.make(next(move for move in moves if move.action == action))
    assert match.state.rescued is not None
    assert curtains >= {(number, seat) for number in range(1, match.state.round) for seat in (ANA, BO)}
