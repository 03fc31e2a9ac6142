import dataclasses
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.ai import decide
from game.ai.policy import situation
from game.core.chance import Chance
from game.host.games.outlive import spots
from game.rules.outlive.actions import Gather, Look, Move, Pay
from game.rules.outlive.day.turns import NextTurn, Turn
from game.rules.outlive.night.confirming import Confirm
from game.rules.outlive.night.event_cards import EventRound
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.steps import ShelterNight
from scenes.games.outlive.board import OutliveBoard
from scenes.match.controls.picker import Picker
from tests.host.hosting import new_match
from tests.rules.outlive.builder import ANA, BO, HORDE, RULES, Table, against_horde
from tests.scenes.games.outlive.screens import screen_at
from tests.scenes.screens import nodes_on_screen, pixels, sit, words_on_screen
from tests.secrecy.leaks import cards_in_views, catches, onlooker_shares_a_view


def make(robot, action):
    robot.make(next(move for move in robot.wait_for_turn() if move.action == action))


def test_a_whole_solo_game_with_every_extra_is_played_by_posted_input(app):
    match = new_match("outlive", "human", seed=2, expansions=("all",), horde="hard")
    robot = sit(app, match)
    robot.play_out(Chance.seeded(2))
    sheet = [robot.node(("sheet", line)).picture for line in range(8)]
    assert [line.name for line in sheet[-2:]] == ["Predators", "Total"]
    assert sheet[-1].cells == tuple(str(score.total) for score in match.outcome().scores)


def test_the_hordes_skipped_entries_are_struck_out_with_their_reasons(app):
    table = against_horde("4@silent-peak 3@mine*").give(ANA, heroes="3@forest")
    table.state.horde_deck = ("forest-first",)
    app.change(speed=4)
    robot, _ = screen_at(app, table, "human", Confirm(ANA), NextTurn(HORDE))
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: robot.match_screen.host.playback.views(None).motive)
    lines = [robot.node(("centre", ("entry", index))).picture for index in range(4)]
    assert [(line.name, line.status) for line in lines] == [
        ("Forest", "skipped"),
        ("Hunt", "skipped"),
        ("Dam", "followed"),
        ("Military Base", "unread"),
    ]
    assert lines[0].words == "Too far."
    assert lines[1].words == "Forest and Fairground: too far. Mine: already occupied by the Horde."
    robot.wait_for_turn()
    assert robot.node(("centre", ("entry", 0))) is None


def test_a_picked_hero_lights_its_destinations_with_gains_and_pressure(app):
    table = Table(heroes="5@dam 3@military-base").give(BO, heroes="3@forest*")
    robot, _ = screen_at(app, table, "human human", Turn(ANA))
    robot.click(spots.Hero(ANA, 0))
    lit = {key for key in table.state.sites if robot.node(spots.Location(key)).glow}
    assert lit == {"blackwood", "forest", "silent-peak"}
    gains, *_, pressure = (tally for tally, _ in robot.node(("move-preview", "forest")).picture.lines)
    assert (gains, pressure) == ((("outlive/resource/wood", "+5"),), (("", "Bo owes 2"),))
    assert "walks at most 2" in robot.node(spots.Location("mine")).control.refusal


def test_a_hero_walks_through_the_location_that_it_passes(app):
    robot, _ = screen_at(app, Table(heroes="3@military-base"), "human human", Turn(ANA))
    app.settings = replace(app.settings, speed=4)
    make(robot, Move(0, "mine"))
    sprite, passed = robot.window.current.stage.sprite(spots.Hero(ANA, 0)), spots.Location("silent-peak")
    path = []
    while robot.match_screen.flow.playing:
        robot.frames()
        path.append(sprite.pose[:2])
    assert any(robot.node(passed).box.inflate(-160, 0).collidepoint(point) for point in path)
    assert not sprite.picture.lying


def test_enter_spends_every_action_on_the_stock(app):
    robot, match = screen_at(app, Table(heroes="4@dam"), "human human", Turn(ANA))
    make(robot, Move(0, "forest"))
    robot.wait_for_turn()
    assert robot.node(("prompt", "Take 4 wood"))
    robot.press(pygame.K_RETURN)
    assert match.steps[-1].action == Gather(4)


def test_enter_pays_the_suggested_meal_and_undo_takes_it_back(app):
    table = Table(rooms="armoury", meat=2, water=1, can=3)
    table.state.phase = "night"
    robot, match = screen_at(app, table, "human human", BeforeFeeding(ANA), Turn(ANA))
    table.give(ANA, heroes="3@dam")
    robot.press(pygame.K_RETURN)
    assert match.steps[-1].action == Pay(("meat", "meat", "water"))
    robot.wait_for_turn()
    robot.press(pygame.K_z)
    assert robot.node(("prompt", "Pay 2 meat and 1 water"))


def test_an_event_that_cannot_be_afforded_says_what_is_lacking(app):
    table = Table(crises="cave-in power-surge", wood=4, metal=1)
    table.state.phase = "night"
    robot, _ = screen_at(app, table, "human human", EventRound((ANA,)))
    assert "you lack 3 metal" in robot.node(("day", 1)).control.refusal


def test_a_tab_opens_the_hordes_board_and_the_forecast_follows(app):
    table = against_horde("3@dam", airlock=6, water=2).give(ANA, heroes="3@forest")
    robot, _ = screen_at(app, table, "human", Turn(ANA))
    robot.click(("tab", HORDE))
    assert robot.node("horde-board").picture.survivors == 6
    assert robot.node(("tonight", 0)).picture.reading.verdict == "1 short of 3"


@catches(onlooker_shares_a_view)
def test_draft_hands_wait_for_the_hand_over(app):
    match = new_match("outlive", "human human")
    leaders = [RULES.content.name(hand.leaders[0]) for hand in match.state.hands]
    robot = sit(app, match)
    assert not any(name in words_on_screen() for name in leaders)
    robot.click("hand-over-confirm")
    assert [name in words_on_screen() for name in leaders] == [True, False]


@catches(cards_in_views)
@pytest.mark.parametrize("secret", ["pile", "future"])
def test_another_seats_secret_changes_nothing_on_the_screen(app, secret):
    def screen(order):
        table = Table(heroes="3@dam").give(BO, leader="jeanne", looked=("blackwood",))
        if secret == "pile":
            table.site("blackwood", pile=" ".join(["wood", "pills"][::order]))
        else:
            table.state.future = table.state.future[::order]
        robot, _ = screen_at(app, table, "human human", Turn(ANA))
        return pixels(robot), nodes_on_screen()

    assert screen(1) == screen(-1)


def test_a_pile_that_was_looked_through_can_be_read_again(app):
    table = Table(heroes="3@dam", rooms="map-room").site("blackwood", pile="wood pills")
    robot, _ = screen_at(app, table, "human medium", Turn(ANA))
    make(robot, Look("blackwood"))
    robot.wait_for_turn()
    seen = robot.node(spots.Pile("blackwood")).control.zoom
    assert [card.title for card in seen.cards] == ["Wood", "Seaweed Pills"]


def verdicts(robot):
    dials = (robot.node(("tonight", index)) for index in range(3))
    return [dial.picture.reading.verdict for dial in dials if dial]


def test_during_the_meal_the_forecast_counts_only_what_is_still_owed(app):
    table = Table(rooms="armoury", airlock=1, water=1, meat=3, can=1)
    table.state.phase = "night"
    robot, _ = screen_at(app, table, "human human", ShelterNight(ANA))
    assert robot.node(("prompt", "Pay 3 meat"))
    assert verdicts(robot) == ["1 to spare", "None needed"]


def test_the_meal_tells_of_those_who_had_to_go_short_before_its_first_choice(app):
    table = Table(rooms="armoury", airlock=1, meat=3, can=1)
    table.state.phase = "night"
    robot, _ = screen_at(app, table, "human human", ShelterNight(ANA))
    assert verdicts(robot) == ["1 to spare", "1 short"]
    assert "1 survivor went short" in robot.node("prompt-text").picture.text


def test_the_forecast_counts_the_deaths_past_the_top_of_the_gauge(app):
    robot, _ = screen_at(
        app, Table(heroes="3@dam", rooms="armoury", can=3, round=6, gauge=10), "human human", Turn(ANA)
    )
    assert verdicts(robot)[-1] == "2 would die"


@pytest.mark.parametrize(("heroes", "curtain"), [("3@dam 4@mine", True), ("3@dam 4@mine*", False)])
def test_jeanne_gets_a_hand_over_only_for_her_first_hero_of_the_day(app, heroes, curtain):
    robot, _ = screen_at(app, Table(heroes=heroes, leader="jeanne"), "human human", Turn(ANA))
    assert bool(robot.node("hand-over-confirm")) == curtain
    assert "Foreseen" not in words_on_screen()


def test_a_tracked_pile_stays_open_to_its_hunter_at_a_shared_screen(app):
    table = Table(heroes="5@dam 3@mine*", fixed="thermal-sensor").site("forest", pile="hare goat stag")
    robot, match = screen_at(app, table, "human human", Turn(ANA))
    for action in (Move(0, "forest"), Look("forest")):
        make(robot, action)
    assert {move.action for move in robot.wait_for_turn()} == set(match.actions(ANA))
    assert robot.node(spots.Pile("forest")).control.zoom.cards[-1].title == "Stag"


def test_a_click_on_the_stock_takes_all_that_the_hero_can(app):
    robot, match = screen_at(app, Table(heroes="4@dam"), "human human", Turn(ANA))
    make(robot, Move(0, "forest"))
    robot.wait_for_turn()
    robot.click(spots.Stock("forest"))
    assert match.steps[-1].action == Gather(4)


def test_a_hunts_tile_counts_the_butcherys_meat(app):
    table = Table(heroes="4@dam", rooms="butchery").site("forest", pile="hare goat")
    robot, _ = screen_at(app, table, "human human", Turn(ANA))
    assert robot.node(spots.Pile("forest")).control.tip == "3 meat for Ana."
    make(robot, Move(0, "forest"))
    assert "Hunt Hare: 3 meat for 3 actions" in {move.label for move in robot.wait_for_turn()}


@pytest.mark.parametrize(("text_size", "number"), [(100, 19), (150, 11)])
def test_a_crowded_rack_keeps_its_tiles_apart(app, text_size, number):
    app.change(text_size=text_size)
    items = list(RULES.content.equipment)[:number]
    robot, _ = screen_at(app, Table(heroes="3@dam", broken=" ".join(items)), "human human", Turn(ANA))
    boxes = [robot.node(spots.Equipment(ANA, item)).box for item in items]
    assert all(robot.node("rack").box.contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.usefixtures("unpainted")
def test_kept_nodes_are_those_that_a_fresh_board_would_make(app):
    match, chance = new_match("outlive", "human", seed=3, expansions=("all",)), Chance.seeded(3)
    screen = sit(app, match).match_screen
    context, board = screen.flow.context(screen.stage.bounds), screen.board

    def drawn(board, view):
        nodes = board.compose(dataclasses.replace(context, view=view, picker=Picker()))
        return [(node.key, node.picture, node.pose, node.control and node.control.tip) for node in nodes]

    while match.state.round < 4:
        moments = match.play(ANA, decide("easy", situation(match, ANA)).action)
        for view in (moment.view(ANA) for moment in moments if moment.view(ANA).round and chance.below(2)):
            assert drawn(board, view) == drawn(OutliveBoard(RULES.content, screen.stage), view)
