"""What the board promises beforehand is what then happens."""

from collections import Counter

import pytest

from game.rules.outlive.actions import Board, Build, Fix, Gather, Hunt, Move, Solve, Use
from game.rules.outlive.day.prospects import prospect, prospects
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.events import FirstPlayerChosen, Pressured, WaveStruck
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.forecast import Forecast, forecast
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.payments.questions import suggestion
from tests.rules.outlive.builder import ANA, BO, RING, Table, pay

TOOLS = "axe bow jerrycan ammunitions-kit crowbar flashlight chainsaw pickaxe purifier hacksaw grappling-hook"


@pytest.mark.parametrize("fixed", ["", "exoskeleton"])
def test_prospects_are_the_legal_moves(fixed):
    table = Table(fixed=fixed, heroes="4@forest 3@dam*").run(Turn(ANA))
    assert [Move(0, each.location) for each in prospects(table.state, ANA, 0)] == table.actions


@pytest.mark.parametrize("location", RING)
@pytest.mark.parametrize(
    "ana", [{}, {"microchip": 1, "fixed": TOOLS, "rooms": "pantry"}, {"microchip": 1, "crises": "sandstorm"}]
)
def test_a_prospect_gains_what_the_hero_then_takes(ana, location):
    table = Table(heroes="5", **ana)
    promised, before = prospect(table.state, ANA, 0, location), Counter(table.stores())
    table.run(Turn(ANA)).play(Move(0, location))
    if deeds := [action for action in table.actions if isinstance(action, Gather | Board)]:
        table.play(deeds[-1])
        before -= Counter(filter(None, [promised.toll]))
    assert Counter(table.stores(), survivor=table.ana.airlock) == before + Counter(promised.gains)
    assert promised.takes_first_player == bool(table.happened(FirstPlayerChosen))


@pytest.mark.parametrize(("ammunition", "in_reach"), [(0, False), (1, True)])
def test_a_prospect_knows_the_hunt(ammunition, in_reach):
    table = Table(crises="mutant-beasts", heroes="3@silent-peak", ammunition=ammunition).site(
        "mine", pile="goat"
    )
    table.give(ANA, fixed="shotgun", rooms="smokehouse", trophies="goat goat")
    (hunt,) = prospect(table.state, ANA, 0, "mine").hunts
    assert hunt == ("mine", "goat", 5, 4, 3, 1, ("shotgun",), in_reach)
    assert (Hunt("mine", "goat") in table.run(Turn(ANA)).play(Move(0, "mine")).actions) == in_reach
    if in_reach:
        assert table.play(Hunt("mine", "goat")).stores() == {"meat": 4}


def test_a_prospect_names_whom_the_hero_then_pressures():
    table = Table(heroes="5@silent-peak").give(BO, heroes="4@dam* 3@mine*", wood=3)
    (threat,) = prospect(table.state, ANA, 0, "mine").threats
    table.run(Turn(ANA)).play(Move(0, "mine"))
    assert table.happened(Pressured) == [Pressured(ANA, threat.victim, threat.hero, threat.owed)]


def test_the_forecast_counts_tonights_needs():
    table = Table(round=5, airlock=3, rooms="forge pantry:1", water=1, meat=1, can=3)
    assert forecast(table.state, ANA) == Forecast(
        water_needed=2, water=1, food_needed=3, food=4, starved=1, wave=3, blocked=2, radiation=1
    )


@pytest.mark.parametrize(
    "ana",
    [
        {"airlock": 5, "rooms": "forge armoury:1", "water": 4, "meat": 2, "can": 5},
        {"airlock": 4, "rooms": "forge pantry:2", "water": 2},
        {"airlock": 2, "rooms": "air-filter butchery:1", "can": 1},
        {"airlock": 3, "rooms": "well", "can": 2},
        {"airlock": 3, "rooms": "rain-catcher", "can": 1},
        {"airlock": 1, "rooms": "rain-catcher", "water": 3},
        {"rooms": "bunker-seal", "can": 1, "crises": "atomic-blast cold-snap"},
        {"airlock": 2, "water": 1, "crises": "cold-snap"},
    ],
)
def test_the_forecast_is_what_the_suggested_meal_and_the_wave_then_do(ana):
    table = Table(round=5, **ana)
    expected, before = forecast(table.state, ANA), table.ana.survivors
    (struck,) = table.run(BeforeFeeding(ANA), BeforeWave(ANA)).finish().happened(WaveStruck)
    assert (before - table.ana.survivors, struck.wave, struck.blocked, table.ana.gauge) == expected[4:]


def test_the_forecast_counts_the_steps_past_the_top_of_the_gauge_which_cost_survivors():
    table = Table(round=5, gauge=10, rooms="pantry", can=3)
    assert forecast(table.state, ANA).radiation == 3
    before = table.ana.survivors
    table.run(BeforeFeeding(ANA), BeforeWave(ANA)).finish()
    assert (table.ana.gauge, before - table.ana.survivors) == (11, 2)


def test_the_suggested_meal_is_one_action_that_spends_what_would_spoil_first():
    table = Table(airlock=2, rooms="armoury", meat=2, water=2, can=3).feed()
    assert (table.play(suggestion(table.state)).stores(), table.to_act) == ({"can": 3}, None)


def test_the_suggested_meal_keeps_full_rooms_working():
    assert Table(airlock=2, rooms="pantry:1 forge", water=2).feed().finish().living == [1, 0, 3]


def test_the_suggested_answer_to_pressure_spares_tonights_meal():
    table = Table(heroes="3@mine*", rooms="forge", can=2, wood=2).visit("mine", 5, BO)
    assert (table.play(suggestion(table.state)).stores(), table.to_act) == ({"can": 2}, BO)


def test_a_card_is_suggested_before_paying_pressure():
    table = Table(heroes="3@mine*", fixed="battle-gear", wood=2).visit("mine", 5, BO)
    assert suggestion(table.state) == Use("battle-gear")


def test_the_suggested_room_leaves_what_the_broken_equipment_needs():
    table = Table(plans="well", broken="crowbar", wood=3, metal=3).run(Building(ANA)).play(Build(0))
    assert suggestion(table.state) == pay("wood wood wood")


def test_the_suggested_fix_takes_the_best_discount():
    table = Table(rooms="forge laboratory", broken="backpack", wood=3).run(Fixing(ANA)).play(Fix("backpack"))
    assert (table.play(suggestion(table.state)).stores(), table.ana.fixed) == ({"wood": 3}, ("backpack",))


def test_a_suggestion_avoids_water_that_raises_the_gauge():
    table = (
        Table(crises="wildfire", rooms="rain-catcher well", water=3).solve_events().play(Solve("wildfire"))
    )
    assert suggestion(table.state) == pay("water water well")


def test_nothing_is_suggested_when_nothing_is_owed():
    assert suggestion(Table().visit("mine").state) is None
