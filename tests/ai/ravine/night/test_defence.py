import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Decline, Use
from tests.ai.ravine.positions import move, play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


@pytest.mark.parametrize("level", LEVELS)
def test_a_spear_saves_the_player_who_would_die(level):
    assert move(Table((5, 4, 2), hands={ANA: "spear"}).night("cougar"), level=level) == Use("spear", CLEO)


def test_lasting_gear_is_used_before_gear_that_breaks():
    assert move(Table((5, 2, 5), hands={ANA: "spear taser"}).night("cougar")) == Use("taser", BO)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_spear_is_not_spent_on_a_thief(level):
    assert move(Table(hands={ANA: "spear stone"}).night("birds"), level=level) == Decline()


def test_easy_spends_a_spear_on_a_scratch_that_the_others_take():
    table = Table((6, 6, 6), hands={ANA: "spear"}).night("bats")
    assert move(table, level="easy") == Use("spear", ANA)
    assert move(table, level="medium") == move(table, level="hard") == Decline()


def test_a_cover_for_two_goes_over_the_two_weakest():
    table = Table((6, 2, 3), hands={ANA: "newspaper"}).night("heavy-rain")
    play_out(table)
    assert table.hearts == [4, 2, 3]


def test_a_mad_teammate_is_not_killed_over_a_scratch():
    assert move(Table((1, 5, 4), hands={BO: "taser"}).health_check("night-terrors"), BO) == Decline()
