import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Decline
from tests.ai.ravine.positions import move, play_out
from tests.rules.ravine.builder import ANA, Table


@pytest.mark.parametrize("level", LEVELS)
def test_the_strongest_gives_up_a_shelter_place_to_a_teammate_in_danger(level):
    table = Table((6, 4, 4, 1), shelters=1).dusk()
    play_out(table, level)
    assert table.state.players[-1].sheltered
    assert sum(player.sheltered for player in table.state.players) == 3


def test_the_holder_of_a_tarp_sleeps_outside():
    assert move(Table((3, 4, 4, 4), hands={ANA: "tarp"}, shelters=1).dusk()) == Decline()
