import pytest

from game.ai import LEVELS
from game.core.seats import mention
from game.rules.ravine.actions import Eat, Ready
from tests.ai.ravine.positions import choice, move, play_out
from tests.rules.ravine.builder import ANA, BO, Table


@pytest.mark.parametrize("level", LEVELS)
def test_food_goes_to_a_teammate_in_danger_and_the_remark_says_so(level):
    action, remark, _ = choice(Table((4, 1, 4), hands={ANA: "trout"}).prepare(), level=level)
    assert (action.card, action.eater) == ("trout", BO)
    assert mention(BO) in remark
    assert "1 heart" in remark


def test_food_is_split_between_the_weakest():
    table = Table((5, 2, 2), hands={ANA: "minnows"}).prepare()
    play_out(table)
    assert table.hearts == [5, 3, 3]


def test_easy_eats_first_where_medium_feeds_a_weaker_teammate():
    table = Table((4, 3, 5), hands={ANA: "grub"}).prepare()
    assert move(table, level="easy") == Eat("grub", ANA, 1)
    assert move(table, level="medium") == Eat("grub", BO, 1)


def test_medium_keeps_wreckage_food_for_a_crisis():
    assert move(Table((3, 3, 3), hands={ANA: "vodka"}).prepare()) == Ready()
    assert move(Table((4, 1, 4), hands={ANA: "vodka"}).prepare()) == Eat("vodka", BO, 3)


def test_a_full_heal_is_kept_for_someone_in_danger():
    assert move(Table((4, 4, 4), hands={ANA: "adrenaline"}).prepare()) == Ready()
    assert move(Table((4, 2, 4), hands={ANA: "adrenaline"}).prepare()) == Eat("adrenaline", BO, 6)
