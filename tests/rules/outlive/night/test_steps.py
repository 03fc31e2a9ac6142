import pytest

from game.rules.outlive.actions import Assign, Build, ChoosePlace, Fix, Pay, Proceed, Recruit
from game.rules.outlive.events import PhaseBegan, StepBegan
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.night.steps import Nightfall, Recruiting, Upkeep
from game.rules.outlive.rounds import Round
from tests.rules.outlive.builder import ANA, BO, Table, pay


def test_the_game_is_six_rounds_of_dawn_day_and_night():
    phases = [(each.phase, each.round) for each in Table(round=0).run(Round()).happened(PhaseBegan)]
    assert phases == [*((phase, n) for n in range(1, 7) for phase in ("dawn", "day", "night")), ("over", 6)]


def test_after_the_events_each_seat_takes_its_six_steps_in_turn_order():
    table = Table()
    table.state.first = BO
    steps = ["feed", "radiation", "recruit", "rooms", "fix", "upkeep"]
    assert table.run(Nightfall()).happened(StepBegan) == [
        StepBegan(None, "events"),
        *(StepBegan(seat, step) for seat in (BO, ANA) for step in steps),
    ]


def test_an_occupied_room_eats_its_whole_upkeep_in_the_supplies_that_its_owner_picks():
    table = Table(rooms="armoury:1 forge:0", meat=2, water=2, can=2).feed()
    table.play(pay("can"), pay("water"), pay("can"))
    assert (table.stores(), table.to_act) == ({"meat": 2, "water": 1}, None)


@pytest.mark.parametrize(("airlock", "water"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2), (5, 2), (7, 2)])
def test_the_airlock_drinks_by_its_number_of_survivors(airlock, water):
    assert Table(airlock=airlock, water=5).feed().stores() == {"water": 5 - water}


def test_the_airlock_takes_only_water():
    table = Table(airlock=4, can=5, meat=5).feed()
    assert (table.living, table.stores()) == ([2], {"can": 5, "meat": 5})


def test_each_missing_supply_costs_a_survivor_from_that_place():
    assert Table(rooms="armoury", can=1).feed().finish().living == [0, 1]
    assert Table(rooms="armoury:1 pantry:0").feed().living == [0, 0, 0]


def test_the_owner_picks_who_goes_short_but_only_as_many_as_must():
    table = Table(rooms="forge pantry", can=2).feed().play(pay("nothing"))
    assert (table.living, table.stores(), table.to_act) == ([0, 2, 4], {}, None)
    plenty = Table(rooms="forge", can=1, meat=1).feed()
    assert plenty.refusal(pay("nothing")) == "Nobody goes short while you have a supply to spare for them."


@pytest.mark.parametrize(("round_", "wave"), [(1, 1), (2, 2), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_the_wave_grows_by_round(round_, wave):
    assert Table(round=round_).run(BeforeWave(ANA)).ana.gauge == wave


@pytest.mark.parametrize(("airlock", "gauge"), [(1, 4), (3, 2), (7, 2)])
def test_each_survivor_in_the_airlock_blocks_one_point_of_the_wave(airlock, gauge):
    assert Table(round=6, gauge=2, airlock=airlock, rooms="forge").run(BeforeWave(ANA)).ana.gauge == gauge


def test_each_point_past_eleven_costs_a_survivor():
    table = Table(round=6, gauge=10, rooms="forge pantry").run(BeforeWave(ANA))
    assert (table.play(ChoosePlace(0), ChoosePlace(1)).living, table.ana.gauge) == ([0, 2, 3], 11)


def test_a_recruit_costs_any_supply_and_the_airlock_holds_seven():
    table = Table(airlock=4, meat=1, water=1, can=2, rooms="forge:0").run(Recruiting(ANA))
    table.play(Recruit("meat"), Recruit("water"), Recruit("can"))
    assert (table.living, table.stores(), table.to_act) == ([7, 0], {"can": 1}, None)


def test_a_night_brings_at_most_seven_recruits_since_nobody_moves_out_among_them():
    table = Table(airlock=1, can=12, rooms="forge:0").run(Recruiting(ANA)).play(Assign(0), Recruit("can"))
    assert table.refusal(Assign(0)) == "Nobody leaves the airlock until you have finished recruiting."
    table.play(*[Recruit("can")] * 6)
    assert (table.living, table.stores(), table.to_act) == ([7, 1], {"can": 5}, None)


@pytest.mark.parametrize("step", [BeforeFeeding, BeforeWave, Recruiting, Building, Fixing])
def test_survivors_move_from_the_airlock_into_built_rooms_at_any_step(step):
    table = Table(airlock=3, rooms="forge:1 air-filter", plans="pantry").run(step(ANA))
    assert table.actions == [Proceed(), Assign(0)]
    assert table.play(Assign(0)).living == [2, 2, 3, 0]


def test_any_number_of_rooms_are_built_for_any_three_materials_each():
    table = Table(plans="forge well pantry", wood=4, metal=1, microchip=3, can=3).run(Building(ANA))
    table.play(Build(0), Pay(("wood", "metal", "microchip")), Build(2), pay("wood wood wood"))
    assert [room.built for room in table.ana.rooms] == [True, False, True]
    assert (table.stores(), table.to_act) == ({"microchip": 2, "can": 3}, None)


def test_equipment_is_fixed_for_its_own_three_materials():
    table = Table(broken="axe backpack", wood=2, metal=2, microchip=3).run(Fixing(ANA))
    assert table.refusal(Fix("backpack")) == "Backpack costs 3 wood, and you lack 1 wood."
    table.play(Fix("axe"))
    assert (table.ana.fixed, table.ana.broken) == (("axe",), ("backpack",))
    assert table.stores() == {"wood": 1, "microchip": 3}


@pytest.mark.parametrize(("water", "kept"), [(5, 2), (1, 1)])
def test_all_meat_spoils_and_at_most_two_water_is_kept(water, kept):
    table = Table(meat=3, water=water, can=4, wood=9).run(Upkeep(ANA))
    assert table.stores() == {"water": kept, "can": 4, "wood": 9}
