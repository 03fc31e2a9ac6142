import pytest

from game.rules.outlive.actions import ChoosePlace, Decline, Search, TakeEquipment, Trade
from tests.rules.outlive.builder import Table, pay


def searching(tile: str, **ana) -> Table:
    return Table(**ana).site("blackwood", pile=tile).visit("blackwood").play(Search())


@pytest.mark.parametrize("city", ["silent-peak", "blackwood"])
def test_an_action_takes_a_broken_equipment_or_a_search_tile(city):
    table = Table().site(city, pile="wood can metal", display="axe bow").visit(city)
    table.play(Search(), TakeEquipment("bow"), Search())
    assert (table.stores(), table.ana.broken, table.to_act) == ({"wood": 1, "can": 1}, ("bow",), None)
    assert (table.state.piles[city], table.state.sites[city].display) == (("metal",), ("axe",))


def test_a_tribe_cannot_take_an_equipment_that_it_owns():
    table = Table(fixed="axe").site("blackwood", display="axe").visit("blackwood")
    assert table.refusal(TakeEquipment("axe")) == "You already own the Axe."


@pytest.mark.parametrize("tile", ["ammunition", "water", "can", "wood", "metal", "microchip"])
def test_a_resource_tile_gives_one(tile):
    assert searching(tile).stores() == {tile: 1}


def test_an_empty_cupboard_wastes_the_action():
    table = searching("empty-cupboard wood")
    assert (table.stores(), table.state.active.actions) == ({}, 2)


@pytest.mark.parametrize(("before", "after"), [(2, 1), (0, -1), (-3, -3)])
def test_pills_lower_the_gauge_by_one_to_three_steps_below_zero(before, after):
    assert searching("pills", gauge=before).ana.gauge == after


def test_the_raider_takes_one_resource_of_the_players_choice():
    table = searching("raider", ammunition=1, can=2, wood=1)
    assert set(table.actions) == {pay("ammunition"), pay("can"), pay("wood")}
    assert table.play(pay("can")).stores() == {"ammunition": 1, "can": 1, "wood": 1}


def test_the_refugee_joins_the_airlock_or_a_built_room_with_a_free_slot():
    table = searching("refugee", rooms="forge well:2", plans="pantry")
    assert table.actions == [ChoosePlace("airlock"), ChoosePlace(1)]
    assert table.play(ChoosePlace(1)).living == [0, 3, 3, 0]


def test_the_merchant_may_trade_one_material_for_another():
    table = searching("merchant", wood=2, can=1)
    assert table.actions == [Decline(), Trade("wood", "metal"), Trade("wood", "microchip")]
    assert table.play(Trade("wood", "metal")).stores() == {"wood": 1, "metal": 1, "can": 1}


@pytest.mark.parametrize("tile", ["raider", "merchant"])
def test_a_character_passes_by_a_tribe_with_nothing(tile):
    table = searching(tile)
    assert (table.stores(), table.to_act) == ({}, None)
