import pytest

from game.rules.outlive.actions import (
    Assign,
    Board,
    Build,
    Decline,
    Fix,
    Hunt,
    Look,
    Recruit,
    Scrap,
    Search,
    Solve,
    Take,
    Use,
    Work,
)
from game.rules.outlive.day.dawn import Dawn
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.events import PileSeen, Reshuffled
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.night.steps import Recruiting
from tests.rules.outlive.builder import ANA, BO, Table, pay


def working(rooms: str, **ana) -> Table:
    return Table(rooms=rooms, **ana).run(Building(ANA))


def test_a_room_works_only_when_full_and_once_a_round():
    table = working("armoury:2 forge:0", airlock=2)
    assert table.refusal(Work(0)) == "The Armoury works only when full: it has 2 of 3 survivors."
    assert table.play(Assign(0), Work(0)).refusal(Work(0)) == "The Armoury has already worked this round."
    assert table.run(Dawn(), Building(ANA)).play(Work(0)).stores() == {"ammunition": 8}


def test_the_builders_yard_builds_one_room_for_one_material():
    table = working("builders-yard", plans="forge well", wood=3).play(Build(1), pay("wood", "builders-yard"))
    assert ([room.built for room in table.ana.rooms], table.stores()) == ([True, True, False], {"wood": 2})
    assert table.to_act is None


def test_the_workshop_draws_an_equipment_and_then_fixes_any_one_for_a_material_less():
    table = Table(rooms="workshop", broken="backpack", wood=2, metal=2).stack_equipment("crowbar")
    assert Fix("backpack") not in table.run(Fixing(ANA)).actions
    table.play(Work(0), Fix("backpack"))
    assert (table.ana.fixed, table.ana.broken, table.to_act) == (("backpack",), ("crowbar",), None)


@pytest.mark.parametrize(
    ("event", "cost"),
    [("cold-snap", {"wood": 4}), ("raiders", {"ammunition": 3}), ("wildfire", {"water": 2})],
)
def test_the_council_room_takes_off_two_materials_two_ammunition_or_one_supply(event, cost):
    table = Table(crises=event, rooms="council-room", **cost).solve_events().play(Solve(event))
    assert (table.ana.solved, table.stores()) == ((event,), {})


def test_the_council_room_gives_one_discount_of_its_owners_choice():
    table = Table(crises="mutant-beasts", rooms="council-room", ammunition=3, meat=2).solve_events()
    assert table.play(Solve("mutant-beasts")).actions == [
        pay("ammunition ammunition ammunition meat meat"),
        pay("ammunition meat meat", "council-room"),
        pay("ammunition ammunition ammunition meat", "council-room"),
    ]


@pytest.mark.parametrize(("rooms", "meat"), [("smokehouse", 2), ("butchery", 3), ("butchery butchery", 5)])
def test_a_room_adds_meat_to_one_hunt_a_round(rooms, meat):
    table = Table(rooms=rooms).site("mine", pile="hare").site("forest", pile="goat")
    assert table.visit("mine").play(Hunt("mine", "hare")).stores() == {"meat": meat}
    assert table.visit("forest", 4).play(Hunt("forest", "goat")).stores() == {"meat": meat + 2}


@pytest.mark.parametrize(("room", "cans"), [("pantry", 2), ("dockers-den", 3)])
def test_a_room_adds_cans_at_the_cargo_ship(room, cans):
    assert Table(rooms=room).visit("cargo-ship").play(Board(0)).stores() == {"can": cans}


def test_the_dockers_den_may_use_an_occupied_slot():
    table = Table(rooms="dockers-den").visit("cargo-ship", 4, BO).play(Board(1))
    table.visit("cargo-ship", 4).play(Board(1))
    assert (table.stores(), table.ana.airlock, table.stores(BO)) == ({"can": 4}, 1, {"can": 2})


def test_the_armoury_gives_four_ammunition_from_the_general_supply():
    table = working("armoury").play(Work(0))
    assert (table.stores(), table.stock("military-base")) == ({"ammunition": 4}, 6)


def test_the_well_gives_one_water_a_round_with_no_token():
    table = Table(rooms="well").run(Recruiting(ANA)).play(Recruit("well"))
    assert (table.living, table.stores(), table.ana.gauge, table.to_act) == ([1, 3], {}, 0, None)


def test_the_bunker_seal_keeps_events_off_its_own_shelter_and_heroes():
    crises = "rats raiders fallout epidemic cold-snap sandstorm mutant-beasts atomic-blast"
    table = Table(crises=crises, rooms="bunker-seal", can=3, wood=1).site("mine", pile="stag").strike()
    table.feed().run(BeforeWave(ANA)).visit("mine", 5).play(Hunt("mine", "stag"))
    assert (table.stores(), table.living, table.ana.gauge) == ({"can": 1, "wood": 1, "meat": 2}, [0, 3], 1)
    assert table.state.tribes[BO].gauge == 2


def test_the_bunker_seal_does_not_stop_a_shortage():
    assert Table(crises="wildfire", rooms="bunker-seal").strike().stock("forest") == 3


@pytest.mark.parametrize(("item", "gains"), [("axe", {"wood": 1, "metal": 2}), ("backpack", {"wood": 3})])
def test_the_scrapyard_turns_one_broken_or_fixed_equipment_into_its_materials(item, gains):
    table = working("scrapyard", broken="axe", fixed="backpack").play(Scrap(item))
    assert (table.stores(), table.state.discards, table.to_act) == (gains, (item,), None)


def test_the_infirmary_lowers_the_gauge_one_step():
    assert working("infirmary", gauge=4).play(Work(0)).ana.gauge == 3


def test_the_air_filter_blocks_one_point_even_with_the_airlock_empty():
    assert Table(round=6, rooms="air-filter").run(BeforeWave(ANA)).ana.gauge == 2


def test_the_nursery_grows_beyond_its_slots_to_eight():
    table = working("nursery:7 nursery:8 armoury").play(Work(0))
    assert table.living == [0, 8, 8, 3]
    assert table.refusal(Work(1)) == "The Nursery holds at most 8 survivors."


def test_the_scouts_post_draws_two_more_tiles_once_in_each_city():
    table = Table(rooms="scouts-post").site("blackwood", pile="wood " * 6).site("silent-peak", pile="can can")
    assert table.visit("blackwood").play(Search(), Search()).stores() == {"wood": 4}
    assert table.finish().visit("silent-peak").play(Search()).stores() == {"wood": 4, "can": 2}


def test_the_salvage_store_draws_two_equipment_and_again_for_one_already_owned():
    table = working("salvage-store", fixed="axe").stack_equipment("bow axe bow crowbar").play(Work(0))
    assert (table.ana.broken, table.state.discards) == (("bow", "crowbar"), ("axe", "bow"))


def test_an_empty_equipment_pile_is_reshuffled_and_then_gives_only_what_is_eligible():
    table = Table(rooms="salvage-store", fixed="axe")
    table.state.equipment_deck, table.state.discards = (), ("axe", "bow")
    table.run(Building(ANA)).play(Work(0))
    assert (table.ana.broken, table.happened(Reshuffled)) == (("bow",), [Reshuffled("equipment")])


def test_the_map_room_shows_one_search_pile_and_leaves_its_order():
    table = Table(rooms="map-room", heroes="3@mine").site("blackwood", pile="can pills wood")
    table.run(Turn(ANA)).play(Look("blackwood"))
    assert table.happened(PileSeen) == [PileSeen(ANA, "blackwood", ("can", "pills", "wood"))]
    assert (table.state.piles["blackwood"], table.to_act) == (("can", "pills", "wood"), ANA)
    assert Look("silent-peak") not in table.actions


def test_the_guard_post_cancels_one_pressure_of_its_owners_choice_on_a_three():
    table = Table(rooms="guard-post", heroes="3@mine* 4@forest* 3@dam* 3@blackwood*", wood=9)
    assert table.visit("forest", 5, BO).stores() == {"wood": 8}
    assert table.visit("dam", 4, BO).play(pay("wood")).stores() == {"wood": 7}
    assert table.visit("mine", 5, BO).play(Use("guard-post")).stores() == {"wood": 7}
    assert table.visit("blackwood", 5, BO).stores() == {"wood": 5}


def test_the_laboratory_fixes_one_equipment_for_free():
    table = Table(rooms="laboratory", broken="axe bow").run(Fixing(ANA)).play(Fix("bow"))
    assert (table.ana.fixed, table.to_act) == (("bow",), None)


def test_the_war_room_picks_what_a_pressure_takes_but_never_ammunition():
    table = Table(rooms="war-room").give(BO, heroes="3@mine*", wood=2, can=2, ammunition=1).visit("mine", 5)
    table.play(Use("war-room"), Decline())
    assert (table.to_act, table.actions) == (ANA, [Take("wood"), Take("can")])
    assert table.play(Take("can"), Take("can")).stores() == {"can": 2}


def test_carpentry_strips_the_first_empty_cupboard_in_each_city():
    table = Table(rooms="carpentry")
    for city in ("blackwood", "silent-peak"):
        table.site(city, pile="empty-cupboard empty-cupboard").visit(city).play(Search(), Search())
    assert table.stores() == {"wood": 2, "metal": 2}


def test_the_forge_fixes_one_equipment_for_one_of_its_materials():
    table = Table(rooms="forge", broken="axe bow", wood=1, metal=1, microchip=1).run(Fixing(ANA))
    assert set(table.play(Fix("axe")).actions) == {pay("wood", "forge"), pay("metal", "forge")}
    assert (table.play(pay("metal", "forge")).ana.fixed, table.to_act) == (("axe",), None)


def test_discounts_do_not_stack():
    table = Table(rooms="workshop forge", broken="axe").run(Fixing(ANA)).play(Work(0))
    assert (table.ana.fixed, table.to_act) == ((), None)


def test_the_trading_post_gives_one_material_of_its_owners_choice():
    table = working("trading-post").play(Work(0))
    assert table.actions == [Take("wood"), Take("metal"), Take("microchip")]
    assert table.play(Take("metal")).stores() == {"metal": 1}


def test_the_rain_catcher_gives_four_water_a_round_for_one_step_of_the_gauge():
    table = Table(crises="wildfire", rooms="rain-catcher").solve_events().play(Solve("wildfire"))
    table.run(Recruiting(ANA)).play(Recruit("rain-catcher"))
    assert (table.ana.solved, table.living, table.to_act) == (("wildfire",), [1, 3], None)
    assert (table.ana.gauge, table.stores()) == (1, {})


def test_nobody_has_to_use_the_rain_catcher():
    table = Table(rooms="rain-catcher").feed().play(pay("nothing"), pay("nothing"))
    assert (table.living, table.ana.gauge) == ([0, 1], 0)


def test_the_radio_room_adds_a_survivor_to_an_airlock_with_a_free_place():
    table = working("radio-room forge:0", airlock=7)
    assert table.refusal(Work(0)) == "The airlock is full, with 7 survivors."
    assert table.play(Assign(1), Work(0)).living == [7, 3, 1]
