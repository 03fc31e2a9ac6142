import pytest

from game.rules.ravine.actions import Agree, Decline
from tests.rules.ravine.builder import ANA, BO, CLEO, DEV, ELIN, Table


def inside(table: Table) -> list[int]:
    return [seat for seat, player in enumerate(table.state.players) if player.sheltered]


@pytest.mark.parametrize(("hearts", "shelters"), [((4, 4, 4), 1), ((4, 0, 4, 4), 1), ((4,) * 6, 2)])
def test_with_room_for_all_the_living_nobody_is_asked(hearts, shelters):
    table = Table(hearts, shelters=shelters).dusk()
    assert (inside(table), table.to_act) == (table.state.living(), [])


def test_scarce_places_are_taken_from_the_lead_before_the_card_is_seen():
    table = Table((4,) * 5, shelters=1, lead=DEV).dusk().play(DEV, Agree()).play(ELIN, Agree())
    assert (table.to_act, table.state.night) == ([ANA], 1)
    table.play(ANA, Agree())
    assert (table.to_act, table.night("rain").hearts) == ([], [4, 3, 3, 4, 4])


def test_a_place_left_free_lets_the_rest_in():
    table = Table((4,) * 4, shelters=1).dusk().play(ANA, Decline())
    assert (inside(table), table.to_act) == ([BO, CLEO, DEV], [])


def test_a_place_is_for_one_night():
    assert inside(Table(shelters=1).dusk().night("rain").dawn()) == []


def test_nobody_needs_a_place_once_there_is_a_cave():
    table = Table((4,) * 4, shelters=1, cave=True).dusk()
    assert (table.to_act, table.night("rain").hearts) == ([], [4] * 4)


def test_wrecked_shelters_protect_that_night_and_then_return_to_the_stock():
    table = Table(shelters=2).dusk().night("storm")
    assert (table.hearts, table.state.stock.count("shelter")) == ([4, 4, 4], 2)
    assert table.dawn().dusk().night("rain").hearts == [3, 3, 3]
