import pytest

from game.rules.outlive.actions import Board, ChoosePlace, Decline, Gather, Hunt, Kill, Look, Move, Use
from game.rules.outlive.day.turns import Turn
from tests.rules.outlive.builder import ANA, BO, Table, pay


@pytest.mark.parametrize(
    ("item", "location", "resource", "extra", "left"),
    [
        ("axe", "forest", "wood", 2, 2),
        ("jerrycan", "dam", "water", 1, 4),
        ("ammunitions-kit", "military-base", "ammunition", 2, 2),
        ("pickaxe", "mine", "metal", 2, 2),
        ("backpack", "fairground", "microchip", 2, 2),
    ],
)
def test_a_tool_takes_extra_from_the_stock_once_after_the_first(item, location, resource, extra, left):
    table = Table(fixed=item, microchip=int(location == "dam")).visit(location)
    assert resource not in table.stores()
    table.play(Gather(1), Gather(1))
    assert (table.stores(), table.stock(location)) == ({resource: 2 + extra}, left)


def test_the_stock_limits_an_extra():
    assert Table(fixed="axe").site("forest", stock=2).visit("forest").play(Gather(1)).stores() == {"wood": 2}


def test_equipment_works_only_when_fixed_and_at_its_own_location():
    table = Table(broken="axe bow", fixed="pickaxe purifier").visit("forest").play(Gather(3))
    assert table.stores() == {"wood": 3}


@pytest.mark.parametrize(
    ("item", "location", "gains"),
    [
        ("bow", "forest", {"meat": 1}),
        ("crowbar", "military-base", {"microchip": 2}),
        ("chainsaw", "silent-peak", {"wood": 2}),
        ("chainsaw", "blackwood", {"wood": 2}),
        ("purifier", "mine", {"water": 1}),
        ("hacksaw", "cargo-ship", {"metal": 2}),
        ("metal-detector", "fairground", {"can": 1}),
    ],
)
def test_a_free_bonus_comes_on_arrival_from_the_general_supply(item, location, gains):
    table = Table(fixed=item).visit(location)
    assert table.stores() == gains
    assert [table.stock(each) for each in ("forest", "mine", "fairground", "dam")] == [6, 6, 6, 7]


def test_the_flashlight_finds_one_survivor_a_round_in_a_city():
    table = Table(fixed="flashlight", rooms="forge:0").visit("blackwood").play(ChoosePlace(0)).finish()
    assert table.visit("silent-peak").finish().living == [0, 1]


def test_the_access_card_waives_the_dams_microchip():
    table = Table(fixed="access-card", microchip=1).visit("dam").play(Gather(1), Gather(2))
    assert table.stores() == {"water": 3, "microchip": 1}


def test_the_grappling_hook_adds_one_for_a_slot_but_not_for_pressure():
    table = Table(fixed="grappling-hook").give(BO, heroes="4@cargo-ship*", wood=3)
    assert table.visit("cargo-ship", 5).play(Board(3)).stores() == {"can": 4, "wood": 1}


@pytest.mark.parametrize("weapon", ["shotgun", "bear-trap"])
def test_a_weapon_adds_one_strength_to_one_hunt_of_its_owners_choice(weapon):
    table = Table(fixed=weapon).site("mine", pile="hare").site("forest", pile="goat")
    assert table.visit("mine").play(Hunt("mine", "hare")).actions == [Kill(0), Use(weapon)]
    table.play(Kill(0)).visit("forest").play(Hunt("forest", "goat"))
    assert table.ana.trophies == ("hare", "goat")
    assert Hunt("fairground", "goat") not in table.site("fairground", pile="goat").visit("fairground").actions


def test_two_weapons_add_up():
    table = Table(fixed="shotgun bear-trap").site("mine", pile="stag").visit("mine")
    assert table.play(Hunt("mine", "stag"), Use("shotgun")).stores() == {"meat": 2}


def test_the_baseball_bat_adds_one_to_one_pressure_of_its_owners_choice():
    table = Table(fixed="baseball-bat").give(BO, heroes="3@mine* 3@forest* 3@blackwood*", can=9)
    assert table.visit("mine", 4).play(Decline()).stores() == {"can": 1}
    assert table.visit("forest", 4).play(Use("baseball-bat")).stores() == {"can": 3}
    assert table.visit("blackwood", 4).stores() == {"can": 4}


def test_the_baseball_bat_starts_no_pressure_between_equals():
    table = Table(fixed="baseball-bat").give(BO, heroes="3@mine*", can=9).visit("mine", 3)
    assert (table.stores(), Use("baseball-bat") in table.actions) == ({}, False)


def test_battle_gear_takes_two_off_one_pressure():
    table = Table(fixed="battle-gear", heroes="3@mine* 3@forest*", can=9).give(BO, fixed="baseball-bat")
    table.visit("mine", 5, BO).play(Use("baseball-bat"))
    assert pay("can") in table.actions
    assert table.play(Use("battle-gear")).stores() == {"can": 8}
    assert table.visit("forest", 5, BO).stores() == {"can": 6}


def test_the_exoskeleton_moves_one_hero_any_distance_and_a_short_walk_saves_it():
    table = Table(fixed="exoskeleton", heroes="3@forest 4@dam 5@blackwood")
    table.run(Turn(ANA)).play(Move(1, "military-base")).run(Turn(ANA))
    assert Move(2, "military-base") not in table.actions
    table.play(Move(0, "mine")).run(Turn(ANA))
    assert table.refusal(Move(2, "silent-peak")) == "Silent Peak is 4 steps away, and a hero walks at most 2."


def test_the_thermal_sensor_picks_the_prey_from_the_pile():
    table = Table(fixed="thermal-sensor").site("mine", pile="bison boar hare stag").visit("mine")
    table.play(Look("mine"), Hunt("mine", "hare"))
    assert (table.ana.trophies, table.state.piles["mine"]) == (("hare",), ("bison", "boar", "stag"))
