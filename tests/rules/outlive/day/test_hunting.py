import pytest

from game.rules.outlive.actions import Gather, Hunt, Kill
from tests.rules.outlive.builder import Table


def hunting(pile: str, strength: int, **ana) -> Table:
    return Table(**ana).site("mine", pile=pile).visit("mine", strength)


@pytest.mark.parametrize(
    ("prey", "strength", "meat"),
    [
        ("hare", 3, [1, 2, 2, 2, 3, 3]),
        ("goat", 4, [2, 2, 3, 3, 4, 4]),
        ("stag", 5, [2, 3, 4, 4, 5, 5]),
        ("boar", 6, [3, 4, 5, 5, 6, 6]),
        ("bison", 7, [4, 5, 6, 7, 8, 8]),
    ],
)
def test_meat_grows_with_each_kill_of_a_species(prey, strength, meat):
    table, kills = Table().site("mine", pile=f"{prey} " * 6), []
    for _ in meat:
        table.ana.heroes, table.ana.stores["meat"] = (), 0
        kills.append(table.visit("mine", strength).play(Hunt("mine", prey)).stores()["meat"])
        assert table.to_act is None, "the hunt takes every action"
    assert (kills, table.ana.trophies) == (meat, (prey,) * 6)


@pytest.mark.parametrize(
    ("predator", "strength", "points"), [("feral-dog", 2, 1), ("dire-wolf", 5, 2), ("mutant-bear", 8, 3)]
)
def test_a_predator_gives_one_meat_and_scores(predator, strength, points):
    table = hunting(predator, strength).play(Hunt("mine", predator))
    assert (table.stores(), table.score(), table.to_act) == ({"meat": 1}, {"Predators": points}, None)


def test_other_species_do_not_add_meat():
    assert hunting("hare", 3, trophies="goat goat").play(Hunt("mine", "hare")).stores() == {"meat": 1}


def test_the_hunter_splits_the_strength_between_ammunition_and_at_least_one_action():
    table = hunting("stag", 3, ammunition=9).play(Hunt("mine", "stag"))
    assert table.actions == [Kill(2), Kill(3), Kill(4)]
    assert table.play(Kill(4), Gather(2)).stores() == {"ammunition": 5, "meat": 2, "metal": 2}


def test_a_prey_that_is_too_strong_is_refused_with_the_numbers():
    assert hunting("boar", 3, ammunition=2).refusal(Hunt("mine", "boar")) == (
        "The Boar has strength 6. You have 3 actions, and 2 more from ammunition and weapons."
    )


def test_only_the_top_prey_where_the_hero_stands_can_be_hunted():
    hunts = [action for action in hunting("goat hare", 5).actions if isinstance(action, Hunt)]
    assert hunts == [Hunt("mine", "goat")]


def test_a_hero_hunts_once_an_activation():
    table = hunting("feral-dog hare", 5).play(Hunt("mine", "feral-dog"))
    assert table.refusal(Hunt("mine", "hare")) == "A hero hunts only once an activation."
