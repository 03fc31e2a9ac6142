from dataclasses import replace
from math import isfinite

import pytest
from msgspec import structs

from game.ai.outlive.levels import DEFAULT_WEIGHTS
from game.ai.outlive.point_values import point_values_of
from game.ai.outlive.shelter_plan import room_set, shelter_plan
from tests.ai.outlive.positions import ME, Position

FREE = replace(DEFAULT_WEIGHTS, first_supply=0, supply_rise=0, newcomers=0, room=0, room_power=0, gauge=0)
"""Nothing costs or gives anything, so a shelter is worth the best score that it can reach."""


def plan(weights=DEFAULT_WEIGHTS):
    """For six rooms of 3 survivors, and the Council Room of 4 at index 2."""
    return shelter_plan(point_values_of(Position().state, ME, weights))


@pytest.mark.parametrize(("nights", "survivors", "room_points"), [(1, 11, 2), (2, 18, 7), (3, 25, 17)])
def test_it_recruits_at_most_an_airlock_a_night(nights, survivors, room_points):
    assert plan(FREE).worth(nights, room_set([2]), 0, 0) == survivors + room_points


def test_it_houses_no_more_than_the_rooms_and_the_airlock_hold():
    assert plan(FREE).worth(6, 0, 4, 0) == 22 + 7 + 17


def test_a_stock_is_worth_most_when_a_large_meal_is_near():
    def gain(nights, rooms):
        return plan().worth(nights, room_set(rooms), 7, 2) - plan().worth(nights, room_set(rooms), 7, 0)

    assert gain(1, [0, 1, 2]) > gain(1, [2]) > 0


def test_a_room_costs_its_upkeep_for_every_night_that_is_left():
    powerless = plan(replace(DEFAULT_WEIGHTS, room_power=0, gauge=0))

    def cost(nights):
        return powerless.worth(nights, 0, 6, 0) - powerless.worth(nights, room_set([0]), 3, 0)

    assert cost(6) > cost(4) > 0


def test_an_airlock_too_small_to_finish_a_room_in_a_night_still_gives_a_number():
    state = Position().state
    state.content = structs.replace(state.content, shelter=structs.replace(state.content.shelter, airlock=1))
    assert isfinite(shelter_plan(point_values_of(state, ME, DEFAULT_WEIGHTS)).worth(2, room_set([2]), -3, 0))
