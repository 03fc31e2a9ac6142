import pytest

from game.rules.outlive.actions import Decline, DiscardTile, Fix, Reallocate, Solve
from game.rules.outlive.events import StepBegan
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.steps import Nightfall
from game.rules.outlive.starting_tribes import Outfit, PlaceHero
from tests.rules.outlive.builder import ANA, BO, RULES, Table, pay
from tests.secrecy.leaks import cards_in_views, catches


@pytest.mark.parametrize(
    ("leader", "resources", "item", "starts"),
    [
        ("jacob", {"metal": 2, "microchip": 1}, "pickaxe", "dam silent-peak cargo-ship fairground"),
        ("kooper", {"wood": 2, "ammunition": 1}, "axe", "forest military-base silent-peak blackwood"),
        ("wilson", {"meat": 2}, "shotgun", "silent-peak mine cargo-ship blackwood"),
        (
            "grayson",
            {"ammunition": 2, "microchip": 1},
            "baseball-bat",
            "forest military-base mine fairground",
        ),
        ("solen", {"can": 2}, "grappling-hook", "forest mine cargo-ship blackwood"),
        ("liza", {"ammunition": 3}, "ammunitions-kit", "military-base silent-peak cargo-ship blackwood"),
        ("mary", {"wood": 2, "can": 1}, "flashlight", "forest mine cargo-ship blackwood"),
        ("lily-rose", {"microchip": 3}, "backpack", "silent-peak mine fairground blackwood"),
        (
            "swifty",
            {"microchip": 2, "ammunition": 1},
            "thermal-sensor",
            "dam military-base cargo-ship fairground",
        ),
        ("erin", {"water": 2}, "jerrycan", "dam silent-peak cargo-ship blackwood"),
        ("gaia", {"water": 1}, "", "forest dam mine fairground"),
        ("jeanne", {"wood": 1, "water": 1}, "", "forest military-base cargo-ship blackwood"),
        ("bob", {"metal": 1, "microchip": 1}, "", "dam silent-peak mine blackwood"),
        ("charles", {"microchip": 1}, "", "forest military-base silent-peak fairground"),
    ],
)
def test_a_leader_brings_resources_a_broken_equipment_and_four_starts(leader, resources, item, starts):
    table = Table(leader=leader, heroes="3 3 4 5")
    table.site("blackwood", pile="wood wood wood").site("silent-peak", pile="can metal")  # for Mary
    table.run(Outfit(ANA), PlaceHero(ANA))
    if leader == "mary":
        table.play(DiscardTile("metal"))
    assert (table.stores(), list(table.ana.broken)) == (resources, item.split())
    assert [move.to for move in table.actions] == starts.split()
    assert table.ana.survivors == (leader == "charles")


@pytest.mark.parametrize(("gauge", "points"), [(6, -3), (7, -3), (11, -5), (-3, 3)])
def test_gaia_halves_the_gauge_for_the_score(gauge, points):
    assert Table(leader="gaia", gauge=gauge).score() == {"Radioactivity": points}


def test_mary_discards_one_of_four_search_tiles_before_any_takes_effect():
    table = Table(leader="mary").site("blackwood", pile="pills wood can").site("silent-peak", pile="wood can")
    assert table.run(Outfit(ANA)).actions == [*map(DiscardTile, ("pills", "wood", "can"))]
    assert (table.stores(), table.ana.gauge) == ({}, 0)
    assert (table.play(DiscardTile("wood")).stores(), table.ana.gauge) == ({"wood": 1, "can": 1}, -1)


@catches(cards_in_views)
def test_jeanne_alone_sees_the_coming_events():
    state = Table(leader="jeanne").state
    state.future = ("rats", "drought")
    assert [RULES.view(state, seat).foreseen for seat in (ANA, BO, None)] == [("rats", "drought"), (), ()]


def test_bob_swaps_one_missing_material_for_another_of_his_choice_in_a_fix():
    table = Table(leader="bob", broken="backpack crowbar", wood=2, metal=1, microchip=3).run(Fixing(ANA))
    assert Fix("crowbar") not in table.actions
    table.play(Fix("backpack"))
    assert table.actions == [pay("wood wood metal", "bob"), pay("wood wood microchip", "bob")]


def test_bob_swaps_once_a_round_for_an_event_or_a_fix():
    table = Table(crises="cave-in", leader="bob", broken="crowbar", wood=3, metal=2, microchip=2)
    table.solve_events().play(Solve("cave-in"), pay("wood wood wood microchip", "bob"))
    assert (table.ana.solved, table.run(Fixing(ANA)).to_act) == (("cave-in",), None)


def test_bob_swaps_only_materials():
    table = Table(crises="wildfire looters", leader="bob", water=2, ammunition=3, wood=5).solve_events()
    assert (table.ana.solved, table.to_act) == ((), None)


def test_charles_moves_up_to_four_survivors_between_two_rooms_before_anything_else_at_night():
    table = Table(leader="charles", rooms="pantry smokehouse:0 forge:1", can=9).run(Nightfall())
    assert (table.happened(StepBegan), table.actions[0]) == ([], Decline())
    assert table.refusal(Reallocate(0, 2, 3)) == "The Forge has 2 free places."
    table.play(Reallocate(0, 1, 4))
    assert table.living == [0, 0, 4, 1]
    assert not any(isinstance(action, Reallocate) for action in table.actions)


def test_charles_counts_the_airlock_as_a_room_but_leaves_a_grown_nursery_alone():
    table = Table(leader="charles", rooms="nursery:4 forge").run(Nightfall())
    assert table.actions == [Decline(), *(Reallocate(1, "airlock", number) for number in (1, 2, 3))]
