import pytest

from game.core.outcome import Outcome, Score


def test_a_score_is_the_sum_of_its_lines():
    assert Score((("Survivors", 7), ("Radiation", -2))).total == 5
    assert Score(()).total == 0


@pytest.mark.parametrize(
    ("winners", "cooperative", "shares"),
    [
        ((1,), False, [0, 1, 0]),
        ((0, 2), False, [0.5, 0, 0.5]),
        ((0, 1, 2), True, [1, 1, 1]),
        ((), True, [0, 0, 0]),
    ],
    ids=["sole winner", "rivals split a win", "a party wins whole", "a party loses"],
)
def test_each_players_share_of_the_win(winners, cooperative, shares):
    outcome = Outcome(winners, (Score(()),) * 3, cooperative)
    assert [outcome.share(player) for player in range(3)] == shares
