import pytest

from game.rules.ravine.actions import Ready
from tests.rules.ravine.builder import ANA, BO, CLEO, RULES, Table


@pytest.mark.parametrize(("hearts", "rescued"), [((4, 4, 4), 3), ((0, 1, 0), 1)])
def test_one_survivor_wins_for_everyone_and_each_survivor_scores_a_point(hearts, rescued):
    outcome = RULES.outcome(Table(hearts).night("the-rescue").state)
    assert [outcome.share(seat) for seat in (ANA, BO, CLEO)] == [1, 1, 1]
    assert [score.total for score in outcome.scores] == [rescued] * 3


def test_the_game_is_lost_with_the_last_death():
    table = Table((2, 1, 0)).night("cougar")
    outcome = RULES.outcome(table.state)
    assert (outcome.winners, [score.total for score in outcome.scores]) == ((), [0, 0, 0])
    assert table.refusal(ANA, Ready()) == "The game is over."


def test_the_game_can_be_lost_by_day():
    assert Table((1, 0, 0)).forage({ANA: 1}, "wood").state.phase == "lost"


def test_the_game_goes_on_while_anyone_lives():
    assert RULES.outcome(Table((2, 1, 3)).night("cougar").state) is None
