import pytest

from game.rules.ravine.actions import Eat, Ready
from tests.ai.ravine.positions import move, play_out
from tests.rules.ravine.builder import ANA, BO, Table


@pytest.mark.parametrize("hearts", [(3, 4, 1), (5, 1, 5), (1, 5, 2)])
def test_hard_never_passes_over_a_player_on_their_last_heart(hearts):
    assert move(Table(hearts, hands={ANA: "grub"}).prepare(), level="hard") == Eat("grub", hearts.index(1), 1)


def test_hard_splits_a_meal_to_lift_two_players_off_their_last_heart():
    table = Table((1, 1, 5), hands={ANA: "minnows"}).prepare()
    assert play_out(table, "hard")[0] == Eat("minnows", BO, 1)
    assert table.hearts == [2, 2, 5]


def test_hard_does_not_waste_a_full_heal_on_a_scratch():
    assert move(Table((5, 5, 5), hands={ANA: "adrenaline"}).prepare(), level="hard") == Ready()
