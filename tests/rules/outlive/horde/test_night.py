import pytest

from game.rules.outlive.actions import Solve
from game.rules.outlive.events import EventSolved, StepBegan, SurvivorsMoved
from game.rules.outlive.night.steps import Nightfall
from tests.rules.outlive.builder import ANA, HORDE, Table, against_horde


def night(**horde) -> Table:
    return against_horde("", **horde).run(Nightfall())


def test_the_horde_solves_feeds_recruits_and_fixes_in_that_order_before_the_player():
    steps = [(began.tribe, began.step) for began in night().happened(StepBegan)]
    assert steps[:5] == [(None, "events"), (HORDE, "feed"), (HORDE, "recruit"), (HORDE, "fix"), (ANA, "feed")]


def test_the_horde_starts_with_the_most_valuable_event_that_it_can_afford():
    table = night(crises="cave-in epidemic cold-snap", wood=7)
    assert (table.horde.solved, table.stores(HORDE)) == (("cold-snap",), {"wood": 1})


def test_the_horde_goes_first_and_then_alternates_with_the_player():
    table = against_horde("", crises="looters cave-in cold-snap", wood=10, ammunition=4).give(ANA, wood=6)
    table.give(ANA, ammunition=4).run(Nightfall()).play(Solve("looters"))
    assert table.happened(EventSolved) == [
        EventSolved(HORDE, "cold-snap"),
        EventSolved(ANA, "looters"),
        EventSolved(HORDE, "cave-in"),
    ]


def test_an_event_takes_its_supplies_before_the_meal():
    table = night(crises="wildfire", airlock=4, water=3)
    assert (table.horde.solved, table.horde.survivors) == (("wildfire",), 2)


@pytest.mark.parametrize(
    ("survivors", "cans", "left"), [(4, 2, 4), (5, 2, 5), (1, 0, 1), (7, 1, 5), (8, 0, 4)]
)
def test_a_supply_feeds_two_rounded_down_and_each_one_missing_costs_a_survivor(survivors, cans, left):
    table = night(airlock=survivors, can=cans)
    assert (table.horde.survivors, table.stores(HORDE)) == (left, {})


def test_every_supply_left_after_the_meal_recruits_a_survivor():
    table = night(airlock=4, meat=1, water=2, can=2)
    assert table.happened(SurvivorsMoved) == [SurvivorsMoved(HORDE, 3, None, "airlock", "recruiting")]


def test_the_horde_spends_meat_then_water_then_cans_and_nothing_spoils():
    assert night(meat=9, water=5, can=1).stores(HORDE) == {"meat": 2, "water": 5, "can": 1}
    assert night(meat=4, water=5, can=1).stores(HORDE) == {"water": 2, "can": 1}


def test_the_horde_ignores_the_wave_and_the_cold_snap():
    table = night(crises="atomic-blast cold-snap", airlock=2, can=1)
    assert (table.horde.survivors, table.horde.gauge) == (2, 0)


def test_the_horde_fixes_all_that_it_can_afford_the_oldest_first():
    table = night(broken="crowbar goty backpack cellphone", wood=4, microchip=3)
    assert (table.horde.fixed, table.stores(HORDE)) == (("goty", "cellphone"), {"wood": 1})
