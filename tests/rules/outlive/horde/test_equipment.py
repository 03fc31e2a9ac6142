"""The Horde's equipment, and what the extras and the events do to it."""

import pytest

from game.core.chance import Chance
from game.rules.outlive.actions import ChooseHero, Hunt
from game.rules.outlive.events import CardUsed, EntrySkipped
from game.rules.outlive.horde.facts import Obstacle
from tests.rules.outlive.builder import ANA, HORDE, RULES, Table, against_horde


def at_a_bare_mine(prey: str, fixed: str) -> Table:
    """The Mine's entry can be served only by a hunt."""
    return against_horde("3@silent-peak", fixed=fixed).site("mine", stock=0, pile=prey).horde_draws("mine")


@pytest.mark.parametrize(
    ("fixed", "entry", "gains"),
    [
        ("axe bow", "forest", {"wood": 5, "meat": 1}),
        ("jerrycan", "dam", {"water": 4}),
        ("grappling-hook hacksaw", "cargo", {"can": 2, "metal": 2}),
    ],
)
def test_the_hordes_fixed_equipment_works(fixed, entry, gains):
    assert against_horde("3", fixed=fixed).horde_draws(entry).stores(HORDE) == gains


def test_the_hordes_baseball_bat_works_once_a_round():
    table = against_horde("4 4", fixed="baseball-bat").give(ANA, heroes="3@mine* 3@dam*", can=9)
    assert table.horde_draws("mine").stores() == {"can": 7}
    assert table.horde_draws("dam").stores() == {"can": 6}


def test_weapons_come_before_actions_and_ammunition():
    table = against_horde("3", fixed="shotgun bear-trap", ammunition=2).site("mine", pile="goat")
    assert table.horde_draws("hunt").stores(HORDE) == {"meat": 2, "metal": 1, "ammunition": 2}


def test_the_thermal_sensor_finds_the_strongest_prey_that_the_hero_can_kill():
    table = against_horde("5", fixed="thermal-sensor").site("mine", pile="hare bison stag goat")
    assert table.horde_draws("hunt").horde.trophies == ("stag",)


def test_the_grenade_saves_an_entry_that_would_fail():
    table = at_a_bare_mine("bison", "grenade")
    assert (table.stores(HORDE), table.horde.fixed, table.state.discards) == ({"meat": 3}, (), ("grenade",))
    assert table.state.motive.aids == ("grenade",)


def test_khal_saves_an_entry_before_the_grenade_does():
    table = at_a_bare_mine("boar", "grenade khal")
    assert (table.stores(HORDE), table.horde.fixed) == ({"meat": 2}, ("grenade", "khal"))


def test_the_grenade_stays_unused_while_the_entry_can_be_served():
    table = at_a_bare_mine("hare", "grenade")
    assert (table.stores(HORDE), table.happened(CardUsed), table.state.discards) == ({"meat": 1}, [], ())


def test_khal_lets_the_lowest_hero_hunt_and_frees_its_actions():
    table = against_horde("3 5", fixed="khal").site("mine", pile="stag").horde_draws("hunt")
    assert (table.state.motive.strength, table.stores(HORDE)) == (3, {"meat": 1, "metal": 1})


def test_khal_makes_the_main_objective_possible():
    table = against_horde("3", fixed="khal").site("mine", pile="boar").horde_draws("hunt")
    assert table.horde.trophies == ("boar",)


def test_the_exoskeleton_lets_the_lowest_hero_go():
    table = against_horde("3@mine 5@blackwood", fixed="exoskeleton").horde_draws("forest")
    assert (table.horde.heroes[0].at, table.horde.used) == ("forest", ("exoskeleton",))


def test_the_thermal_sensor_lets_the_lowest_hero_hunt_beneath_the_top_prey():
    table = against_horde("3 5", fixed="thermal-sensor").site("mine", pile="stag hare").horde_draws("hunt")
    assert (table.state.motive.strength, table.horde.trophies) == (3, ("hare",))


def test_a_pick_between_equal_heroes_does_not_depend_on_a_guess_at_the_hidden_prey():
    table = against_horde("3@silent-peak 3@military-base", fixed="thermal-sensor")
    table.site("mine", pile="bison hare").horde_draws("hunt")
    for seed in range(5):
        guess = RULES.sample(RULES.view(table.state, ANA), Chance.seeded(seed))
        assert RULES.actions(guess, ANA) == table.actions == [ChooseHero(0), ChooseHero(1)]
        RULES.apply(guess, ANA, ChooseHero(0))


def test_link_lets_the_lowest_hero_hunt_but_is_not_used_by_one_that_can_walk_there():
    table = against_horde("3@blackwood 5@silent-peak", fixed="link").site("mine", pile="hare")
    assert table.horde_draws("hunt").state.motive.aids == ("link",)
    table = against_horde("3@military-base", fixed="link").site("mine", pile="hare")
    assert table.horde_draws("hunt").horde.heroes[0].at == "mine"


def test_link_spends_the_actions_that_an_entry_leaves():
    table = against_horde("5", fixed="link").site("dam", stock=2).site("mine", pile="hare")
    assert table.horde_draws("dam").stores(HORDE) == {"water": 2, "meat": 1}


def test_a_horde_hero_whose_cargo_slot_is_taken_gives_way_to_a_stronger_one():
    table = against_horde("4 5").site("cargo-ship", berths=(None, ANA, None, None)).horde_draws("cargo")
    assert table.stores(HORDE) == {"can": 3}


def test_link_hunts_from_the_nearest_other_location_and_the_rest_is_spent_there():
    table = against_horde("5@military-base 3@mine* 3@forest* 4@silent-peak*", fixed="link")
    table.site("fairground", pile="hare").horde_draws("hunt")
    assert (table.horde.heroes[0].at, table.stores(HORDE)) == ("dam", {"meat": 1, "water": 2})


def test_darwin_steals_from_the_horde_and_for_it():
    table = against_horde("4").give(ANA, fixed="darwin").site("mine", pile="goat").horde_draws("hunt")
    assert (table.stores(), table.stores(HORDE)) == ({"meat": 1}, {"meat": 1})
    table = against_horde("", fixed="darwin").site("mine", pile="goat").visit("mine", 4)
    assert (table.play(Hunt("mine", "goat")).stores(), table.stores(HORDE)) == ({"meat": 1}, {"meat": 1})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"ammunition": 1, "wood": 3}, {"wood": 3}),
        ({"can": 3, "wood": 1}, {"can": 2, "wood": 1}),
        ({}, {}),
    ],
)
def test_the_horde_pays_the_raider_in_ammunition_or_else_what_it_has_most_of(before, after):
    table = against_horde("3", **before).site("silent-peak", pile="raider").horde_draws("city")
    assert table.stores(HORDE) == after


def test_the_horde_takes_the_refugee_and_declines_the_merchant():
    table = against_horde("3", wood=1).site("silent-peak", pile="refugee merchant").horde_draws("city")
    assert (table.horde.survivors, table.stores(HORDE), table.to_act) == (1, {"wood": 1}, None)


def test_events_that_change_heroes_or_prey_affect_the_horde():
    table = against_horde("5", crises="sandstorm mutant-beasts").site("mine", stock=0, pile="hare")
    table.site("cargo-ship", berths=(0, 0, 0, 0)).horde_draws("mine")
    assert table.happened(EntrySkipped)[0].obstacles[-1] == Obstacle("mine", "prey-too-strong", 4, "hare")
    assert table.stores(HORDE) == {"microchip": 3}


def test_events_that_strike_shelters_spare_the_horde():
    table = against_horde("", crises="rats raiders fallout epidemic", airlock=4, can=1, wood=1).strike()
    assert (table.horde.survivors, table.horde.gauge, table.stores(HORDE)) == (4, 0, {"can": 1, "wood": 1})
