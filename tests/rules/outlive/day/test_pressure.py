import pytest

from game.rules.outlive.events import Pressured
from tests.rules.outlive.builder import ANA, BO, CLEO, Table, pay


def pressing(victim: str, strength: int, **bo) -> Table:
    return Table().give(BO, heroes=victim, **bo).visit("mine", strength)


@pytest.mark.parametrize(("victim", "strength", "owed"), [(3, 4, 1), (4, 5, 1), (3, 5, 2)])
def test_the_victim_owes_the_difference_in_strength_and_it_costs_no_action(victim, strength, owed):
    table = pressing(f"{victim}@mine*", strength, wood=3)
    assert (table.stores(), table.stores(BO)) == ({"wood": owed}, {"wood": 3 - owed})
    assert table.state.active.actions == strength


@pytest.mark.parametrize("victim", ["3@mine", "4@mine*", "5@mine*", "3@silent-peak*"])
def test_an_inactive_equal_stronger_or_distant_hero_is_not_pressured(victim):
    table = pressing(victim, 4, wood=3)
    assert (table.happened(Pressured), table.stores(), table.stores(BO)) == ([], {}, {"wood": 3})


def test_the_victim_chooses_among_its_materials_and_supplies():
    table = pressing("3@mine*", 5, wood=2, meat=1, can=2)
    assert table.to_act == BO
    table.play(pay("can"), pay("meat"))
    assert (table.stores(), table.stores(BO)) == ({"can": 1, "meat": 1}, {"wood": 2, "can": 1})


def test_each_ammunition_cancels_a_point_and_goes_to_the_supply():
    table = pressing("3@mine*", 5, wood=2, ammunition=2).play(pay("ammunition"), pay("wood"))
    assert (table.stores(), table.stores(BO)) == ({"wood": 1}, {"wood": 1, "ammunition": 1})


def test_a_victim_pays_as_far_as_it_can_and_never_has_to_spend_ammunition():
    table = pressing("3@mine*", 5, water=1, ammunition=2).play(pay("water"))
    assert (table.stores(), table.stores(BO), table.to_act) == ({"water": 1}, {"ammunition": 2}, ANA)


def test_every_weaker_active_rival_there_is_pressured():
    table = Table(3).give(BO, heroes="4@mine*", wood=3).give(CLEO, heroes="3@mine*", can=3).visit("mine", 5)
    assert table.stores() == {"wood": 1, "can": 2}


def test_water_from_a_room_cannot_be_taken():
    table = pressing("3@mine*", 5, rooms="well rain-catcher")
    assert (table.stores(), table.to_act) == ({}, ANA)
