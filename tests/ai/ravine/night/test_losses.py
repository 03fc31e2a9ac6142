import pytest

from game.rules.ravine.actions import Choose, Decline, Spend
from tests.ai.ravine.positions import move
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def test_the_least_useful_card_is_the_one_lost():
    assert move(Table(hands={ANA: "trout stone"}).night("weasels")) == Spend("stone")


@pytest.mark.parametrize(("hearts", "answer"), [(5, Decline()), (1, Spend("trout"))])
def test_a_large_meal_is_a_bribe_only_in_need(hearts, answer):
    assert move(Table((hearts, 4, 4), hands={ANA: "trout"}).night("raccoons")) == answer


def test_hunger_bites_the_strongest():
    assert move(Table((1, 3, 6)).health_check("hunger")) == Choose(CLEO)


@pytest.mark.parametrize(("hearts", "rival"), [((2, 1, 5), CLEO), ((6, 3, 1), BO)])
def test_a_showdown_is_picked_so_that_no_teammate_dies(hearts, rival):
    table = Table(hearts).stack_madness("showdown").forage({ANA: 1}, "moon-cap")
    assert move(table) == Choose(rival)


def test_a_bone_pile_is_the_last_card_lost_while_someone_is_dead():
    assert move(Table((4, 4, 0), hands={ANA: "trout bone-pile"}).night("weasels")) == Spend("trout")


def test_a_starving_forager_eats_their_best_find():
    assert move(Table((2, 4, 4)).forage({ANA: 2}, "grub trout")) == Spend("trout")
