"""The Horde's eight rules, and the five clarifications on its actions."""

import pytest

from game.rules.outlive.actions import Board, ChooseHero, Use
from game.rules.outlive.day.turns import Daybreak
from game.rules.outlive.events import EntrySkipped, EquipmentFixed, HeroMoved, Pressured, TokensMoved
from game.rules.outlive.horde.facts import Obstacle
from game.rules.outlive.horde.upkeep import HordeNight
from game.rules.outlive.night.steps import Nightfall
from tests.rules.outlive.builder import ANA, HORDE, Table, against_horde, pay


def went(table: Table) -> tuple[int, str]:
    """The strength of the hero that moved, and where to."""
    (move,) = table.happened(HeroMoved)
    return table.horde.heroes[move.hero].strength, move.target


def test_rule_1_the_horde_is_first_player_whoever_reached_the_cargo_ship():
    table = against_horde("3 4").visit("cargo-ship").play(Board(0)).run(Nightfall()).finish()
    table.give(ANA, heroes="4@dam 5@mine").run(Daybreak()).finish()
    assert [move.tribe for move in table.happened(HeroMoved)[1:]] == [HORDE, ANA, HORDE, ANA]


def test_rule_2_the_lowest_inactive_hero_in_reach_goes_even_if_a_stronger_one_is_nearer():
    table = against_horde("3@military-base* 3@cargo-ship 4@blackwood 5@forest").horde_draws("dam")
    assert went(table) == (4, "dam")


def test_rule_2_the_player_picks_between_equal_heroes():
    table = against_horde("3@forest 3@silent-peak 4@blackwood").horde_draws("dam")
    assert (table.to_act, table.actions) == (ANA, [ChooseHero(0), ChooseHero(1)])
    assert table.play(ChooseHero(1)).happened(HeroMoved) == [HeroMoved(HORDE, 1, "silent-peak", "dam")]


def test_equal_heroes_off_the_board_are_no_choice():
    assert went(against_horde("3 3 4 5").horde_draws("dam")) == (3, "dam")


@pytest.mark.parametrize("microchips", [0, 1])
def test_rule_3_the_horde_pays_no_microchip_at_the_dam(microchips):
    stores = against_horde("3", microchip=microchips).horde_draws("dam").horde.stores
    assert (stores["water"], stores["microchip"]) == (3, microchips)


def test_rule_4_seaweed_and_pills_become_survivors_even_with_goty():
    table = against_horde("3 3", fixed="goty").site("silent-peak", pile="pills pills wood")
    assert table.horde_draws("base").horde.survivors == 1
    assert (table.horde_draws("city").horde.survivors, table.horde.stores["water"]) == (3, 0)


def test_rule_5_seven_are_recruited_a_night_besides_those_gained_by_day():
    table = against_horde("5 5", airlock=6, fixed="flashlight", can=12).site("silent-peak", pile="wood")
    table.horde_draws("cargo").horde_draws("city").run(HordeNight())
    assert (table.horde.survivors, table.horde.stores["can"]) == (6 + 2 + 7, 12 + 3 - 4 - 7)


def test_rule_6_with_four_broken_equipment_the_horde_searches_instead():
    table = against_horde("3", broken="axe link khal", fixed="goty")
    table.site("silent-peak", display="crowbar backpack", pile="wood wood wood").horde_draws("city")
    assert (table.horde.broken, table.stores(HORDE)) == (("axe", "link", "khal", "crowbar"), {"wood": 2})


def test_rule_7_what_completes_a_symbol_is_fixed_first():
    table = against_horde("", broken="shotgun bow", fixed="axe", wood=2, metal=1).run(HordeNight())
    assert table.horde.fixed == ("axe", "bow")


def test_rule_7_a_pair_that_can_be_fixed_whole_comes_before_an_older_tile():
    table = against_horde("", broken="backpack axe bow", wood=3, metal=3).run(HordeNight())
    assert [each.item for each in table.happened(EquipmentFixed)] == ["axe", "bow"]


def test_rule_8_the_horde_is_never_pressured():
    table = against_horde("3@mine*", wood=3).visit("mine", 5)
    assert (table.happened(Pressured), table.stores(HORDE)) == ([], {"wood": 3})


def test_rule_8_the_horde_collects_and_then_pressures_and_the_player_chooses_what_to_give():
    table = against_horde("5").give(ANA, heroes="3@mine*", can=2, wood=2, ammunition=1).horde_draws("mine")
    assert (table.stores(HORDE), table.to_act) == ({"metal": 5}, ANA)
    assert table.play(pay("ammunition"), pay("can")).stores(HORDE) == {"metal": 5, "can": 1}


def test_the_players_cards_work_against_the_hordes_pressure():
    table = against_horde("5").give(ANA, heroes="3@mine*", can=2, fixed="battle-gear").horde_draws("mine")
    assert table.play(Use("battle-gear")).stores() == {"can": 2}


def test_the_location_takes_priority_if_only_the_secondary_objective_is_left():
    table = against_horde("3").site("mine", stock=0, pile="hare").horde_draws("mine")
    assert (went(table), table.stores(HORDE)) == ((3, "mine"), {"meat": 1})


def test_a_location_with_neither_objective_is_skipped():
    table = against_horde("3").site("mine", stock=0, pile="boar").horde_draws("mine")
    assert table.happened(EntrySkipped) == [
        EntrySkipped("mine", (Obstacle("mine", "no-stock"), Obstacle("mine", "prey-too-strong", 6, "boar")))
    ]


def test_actions_left_after_the_main_objective_go_on_the_secondary_one():
    table = against_horde("5", ammunition=3).site("forest", stock=2, pile="goat").horde_draws("forest")
    assert table.stores(HORDE) == {"wood": 2, "meat": 2, "ammunition": 2}


def test_one_action_must_go_on_the_seaweed():
    table = against_horde("5").horde_draws("base")
    assert (table.stores(HORDE), table.state.sites["military-base"].seaweed) == ({"ammunition": 4}, False)


def test_the_seaweed_alone_is_no_objective():
    table = against_horde("3").site("military-base", stock=0).horde_draws("base")
    assert table.happened(EntrySkipped) == [EntrySkipped("base", (Obstacle("military-base", "no-stock"),))]


def two_cities(heroes: str, **horde) -> Table:
    """Only Blackwood shows the partner of the Axe."""
    table = against_horde(heroes, **horde).site("silent-peak", display="crowbar")
    return table.site("blackwood", display="backpack link bow").horde_draws("city")


@pytest.mark.parametrize("axe", ["broken", "fixed"])
def test_of_two_viable_cities_the_one_with_a_matching_symbol_comes_first(axe):
    table = two_cities("3@dam", **{axe: "axe"})
    assert went(table) == (3, "blackwood")
    assert table.horde.broken[-3:] == ("bow", "backpack", "link")


def test_a_matching_city_settles_it_between_equal_heroes():
    assert went(two_cities("3@mine 3@fairground", fixed="axe")) == (3, "blackwood")


def test_a_matching_city_does_not_send_a_stronger_hero_before_the_lowest():
    assert went(two_cities("3@mine 5@fairground", fixed="axe")) == (3, "silent-peak")


def test_with_no_new_equipment_left_the_rest_of_the_actions_draw_search_tiles():
    table = against_horde("4", fixed="axe").site("silent-peak", display="axe link", pile="can " * 6)
    assert (table.horde_draws("city").horde.broken, table.stores(HORDE)) == (("link",), {"can": 3})


@pytest.mark.parametrize(
    ("ammunition", "hero", "ground"), [(0, 5, "mine"), (1, 3, "fairground"), (2, 3, "mine"), (4, 3, "forest")]
)
def test_the_hunt_takes_the_strongest_prey_that_the_weakest_hero_can_kill(ammunition, hero, ground):
    table = against_horde("3 5", ammunition=ammunition)
    table.site("forest", pile="bison").site("mine", pile="stag").site("fairground", pile="goat")
    assert (went(table.horde_draws("hunt")), table.horde.stores["ammunition"]) == ((hero, ground), 0)


def test_ammunition_is_spent_only_if_necessary():
    table = against_horde("4", ammunition=3).site("mine", pile="goat").horde_draws("hunt")
    assert [move.resource for move in table.happened(TokensMoved)] == ["meat"]


def test_with_no_prey_to_kill_the_hunt_gathers_the_material_there():
    table = against_horde("3@cargo-ship").site("fairground", pile="bison").horde_draws("hunt")
    assert table.stores(HORDE) == {"microchip": 3}
