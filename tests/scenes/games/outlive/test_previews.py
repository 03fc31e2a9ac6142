"""What the board tells a player before a click, and without a hover."""

import esper
import pytest

from game.host.games.outlive import spots
from game.host.games.outlive.effect_summaries import summary
from game.rules.outlive.actions import EndNight
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.night.confirming import Confirm
from game.rules.outlive.night.steps import Nightfall
from game.table.components import Leaving
from game.table.nodes import Node
from tests.host.finished_matches import finished
from tests.host.hosting import new_match
from tests.rules.outlive.builder import ANA, BO, CONTENT, Table, against_horde
from tests.scenes.games.outlive.screens import screen_at
from tests.scenes.screens import sit
from tests.scenes.text_faults import clipped, written

pytestmark = pytest.mark.usefixtures("unpainted")


def text_of(robot, key):
    return [line.text for line in written(robot.node(key).picture)]


def solo_turn(app, table):
    table.state.turn = ANA
    return screen_at(app, table, "human", Turn(ANA))[0]


def test_the_middle_lists_the_hordes_cards_and_a_hero_shows_its_risk(app):
    table = against_horde("5@dam").give(ANA, heroes="3@forest* 4@silent-peak", wood=2, metal=2)
    table.state.horde_cards = tuple(card for card in CONTENT.horde.card if card[:4] not in ("mine", "base"))
    table.state.horde_deck = ("base-first", "mine-first")
    robot = solo_turn(app, table)
    assert text_of(robot, ("centre", ("deck", 0))) == ["Mine", "5", "to", "Forest", "5", "2"]
    assert text_of(robot, ("risk", 0)) == ["Risk 2", "1 of 2 cards"]
    robot.click(spots.Hero(ANA, 1))
    assert text_of(robot, ("move-preview", "military-base"))[-2:] == ["Risk 1", "1 of 2 cards"]


def test_a_hunt_shows_its_ammunition_before_the_move_and_before_the_click(app):
    table = Table(heroes="4@dam", ammunition=3, fixed="shotgun").site("forest", pile="bison hare")
    robot, _ = screen_at(app, table, "human human", Turn(ANA))
    robot.click(spots.Hero(ANA, 0))
    assert text_of(robot, ("move-preview", "forest"))[-1] == "for 2"
    robot.click(spots.Location("forest"))
    tile = next(move.target for move in robot.wait_for_turn()[::-1] if move.label.startswith("Hunt"))
    assert " ".join(text_of(robot, tile)).endswith("meat for 4 actions, 2 ammunition and Shotgun")


@pytest.mark.parametrize("font", ["standard", "hyperlegible"])
def test_every_room_and_equipment_says_what_it_does_in_full(app, font):
    app.change(font=font)
    rooms, items = list(CONTENT.room), list(CONTENT.equipment)
    for start in range(0, len(items), 7):
        table = Table(heroes="3@dam", plans=" ".join(rooms[start : start + 7]))
        table.give(ANA, broken=" ".join(items[start : start + (6, 7, 12)[start % 3]]))
        table.site("blackwood", display=" ".join(items[start : start + 3]))
        table.site("silent-peak", display=" ".join(items[start + 3 : start + 6]))
        robot, _ = screen_at(app, table, "human human", Turn(ANA))
        for index, room in enumerate(table.ana.rooms):
            assert summary(CONTENT, room.card) in text_of(robot, spots.ShelterPlace(ANA, index))
        for item in table.ana.broken:
            assert summary(CONTENT, item) in " ".join(text_of(robot, spots.Equipment(ANA, item)))
        assert clipped(robot.window.current.stage.bounds) == set()


def test_with_four_seats_each_tab_shows_that_tribes_stores(app):
    table = Table(4, heroes="3@dam").give(BO, meat=1, water=2, can=12, wood=4, metal=5, microchip=6)
    robot, _ = screen_at(app, table, "human easy easy easy", Turn(ANA))
    assert " 1 2 12 4 5 6 0 " in " ".join(text_of(robot, ("tab", BO)))


def test_draft_cards_cover_no_plaque_and_stay_put_as_others_go(app):
    robot = sit(app, new_match("outlive", "human", seed=5))

    def cards():
        return {node.key: node.box for node in draft_cards()}

    dealt = cards()
    for location in CONTENT.location:
        site = robot.node(spots.Location(location))
        plaque = site.box.move_to(h=site.picture.height, bottom=site.box.bottom)
        assert plaque.collidelist([*dealt.values()]) < 0
    for taken in (1, 2):
        robot.make(robot.wait_for_turn()[0])
        robot.wait_for_turn()
        assert len(cards()) == len(dealt) - taken
        assert cards().items() <= dealt.items()


def draft_cards():
    staying = (node for entity, node in esper.get_component(Node) if not esper.has_component(entity, Leaving))
    return [
        node for node in staying if isinstance(node.key, tuple) and isinstance(node.key[0], spots.DraftCard)
    ]


def test_a_replays_secrets_do_not_cover_the_draft(app):
    robot = sit(app, finished("outlive"))
    robot.click("reveal")
    assert draft_cards()
    assert robot.node("secrets").box.collidelist([node.box for node in draft_cards()]) < 0


def test_every_scenarios_goals_and_twists_are_readable_and_clear_of_the_heroes(app):
    for scenario in CONTENT.scenario:
        match = new_match("outlive", "human", scenario=scenario, escalation=2)
        while not (match.state.round and isinstance(match.state.pending[0], Turn)):
            match.play(ANA, match.actions(ANA)[0])
        robot = sit(app, match)
        goals, twists = robot.node("goals"), [robot.node(("twist", index)) for index in range(3)]
        heroes = [
            robot.node(spots.Hero(ANA, index)).box for index in range(len(match.state.tribes[ANA].heroes))
        ]
        assert len(goals.picture.goals) == 3
        assert [bool(twist) for twist in twists] == [True, True, False]
        assert all(node.box.collidelist(heroes) < 0 for node in (goals, *twists[:2]))
        assert clipped(robot.window.current.stage.bounds) == set(), scenario


def test_a_routine_night_takes_two_clicks_after_its_preview(app):
    table = Table(1, rooms="armoury", airlock=1, water=1, meat=5, can=1, heroes="3@dam")
    robot, match = screen_at(app, table, "human", Nightfall(), Confirm(ANA))
    assert text_of(robot, ("centre", ("routine", 0)))[0].startswith("Serve 3 meat")
    robot.click(("prompt", "Routine Night"))
    robot.wait_for_turn()
    robot.click(("prompt", "End the Night"))
    assert EndNight() in [step.action for step in match.steps]
    assert (match.state.round, match.state.tribes[ANA].airlock) == (2, 3)
