import pytest

from game.rules.outlive.scoring import score, standings
from tests.rules.outlive.builder import ANA, BO, HORDE, Table

TWO_PAIRS_IN_SIX = "axe bow shotgun bear-trap crowbar hacksaw"


def test_the_publishers_example_makes_thirty():
    table = Table(rooms="forge well armoury pantry", airlock=2, solved="sandstorm", gauge=2)
    assert table.give(ANA, fixed=TWO_PAIRS_IN_SIX).score() == {
        "Events": 5,
        "Survivors": 15,
        "Equipment": 6,
        "Pairs": 2,
        "Full rooms": 4,
        "Radioactivity": -2,
    }
    assert score(table.state, ANA).total == 30


def test_the_rulebooks_horde_makes_twenty_seven():
    table = Table(1).give(HORDE, airlock=8, solved="wildfire", fixed=TWO_PAIRS_IN_SIX, broken="link", can=3)
    assert table.score(HORDE) == {"Survivors": 16, "Events": 3, "Equipment": 6, "Pairs": 2}
    assert score(table.state, HORDE).total == 27


def test_events_add_up_and_resources_and_plain_prey_score_nothing():
    assert Table(solved="rats epidemic", trophies="bison", wood=9, can=9).score() == {"Events": 10}


def test_a_survivor_scores_one_wherever_it_lives():
    assert Table(airlock=2, rooms="forge:2 nursery:8").score() == {"Survivors": 12}


@pytest.mark.parametrize(("full", "points"), list(enumerate([0, 0, 1, 2, 4, 7, 11, 17])))
def test_full_rooms_score_by_their_number(full, points):
    table = Table(rooms="forge " * full + "pantry:3 " * (7 - full))
    assert table.score().get("Full rooms", 0) == points


@pytest.mark.parametrize(
    ("fixed", "lines"),
    [
        ("axe", {"Equipment": 1}),
        ("jerrycan access-card", {"Equipment": 2, "Pairs": 1}),
        ("khal link", {"Equipment": 2}),
        ("walkman gramophone console", {"Equipment": 6, "Pairs": 1}),
    ],
)
def test_a_pair_scores_only_with_both_halves_fixed(fixed, lines):
    assert Table(fixed=fixed, broken="bow").score() == lines


def test_the_gauge_scores_minus_its_value():
    assert Table(gauge=11).score() == {"Radioactivity": -11}
    assert Table(gauge=-3).score() == {"Radioactivity": 3}


@pytest.mark.parametrize(
    ("bo", "winners"),
    [
        ({"solved": "rats"}, (BO,)),
        ({"solved": "wildfire", "water": 2}, (BO,)),
        ({"airlock": 4, "gauge": 1, "wood": 9}, (ANA,)),
        ({"airlock": 3, "meat": 1, "wood": 2}, (BO,)),
        ({"airlock": 3, "meat": 1, "metal": 1, "ammunition": 5}, (ANA, BO)),
    ],
)
def test_most_points_win_and_a_tie_goes_to_most_supplies_then_materials_and_is_then_shared(bo, winners):
    assert standings(Table(airlock=3, can=1, wood=1).give(BO, **bo).state).winners == winners


def test_the_horde_can_win():
    outcome = standings(Table(1, airlock=7).give(HORDE, airlock=4).state)
    assert (outcome.winners, outcome.automata) == ((HORDE,), ("horde",))
