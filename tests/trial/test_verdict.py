from random import Random

import pytest

from game.rules import standard_rules
from game.trial.comparison import in_length, in_wins
from game.trial.job import Played
from game.trial.plan import first_plan, plans_for
from game.trial.verdict import verdict


def usual_plan(game):
    rules = standard_rules(game)
    return first_plan(rules, plans_for(rules))


def pairs_of(both=0, only_standard=0, only_pack=0, neither=0, lengths=(10, 10)):
    wins = [(1, 1)] * both + [(1, 0)] * only_standard + [(0, 1)] * only_pack + [(0, 0)] * neither
    return [
        (Played(one, lengths[0], 0, True, b"a"), Played(other, lengths[1], 0, True, b"b"))
        for one, other in wins
    ]


def test_the_interval_is_agresti_and_mins():
    # By hand: of 102 pairs, 20.5 go one way and 10.5 the other.
    wins = in_wins(pairs_of(both=40, only_standard=20, only_pack=10, neither=30))
    centre, reach = -10 / 102, 1.96 * (31 - 100 / 102) ** 0.5 / 102
    assert wins == pytest.approx((0.6, 0.5, centre - reach, centre + reach), abs=1e-4)


def test_games_that_never_differ_in_their_winner_do_not_claim_certainty():
    wins = in_wins(pairs_of(both=200))
    assert wins.low < 0 < wins.high


def test_luck_alone_passes_for_a_difference_about_one_time_in_twenty():
    luck = Random(1)

    def game():
        return Played(luck.random() < 0.7, luck.randint(6, 12), 0, True, b"")

    trials = [[(game(), game()) for _ in range(60)] for _ in range(300)]
    for measure in (in_wins, in_length):
        assert 6 <= sum(measure(pairs).is_clear for pairs in trials) <= 24


@pytest.mark.parametrize(
    ("game", "pairs", "headline"),
    [
        ("ravine", pairs_of(100, 20, 15, 65), "No clear difference in wins or length"),
        ("ravine", pairs_of(100, 40, 5, 55), "Harder to win"),
        ("ravine", pairs_of(100, 0, 10, 90), "A little easier to win"),
        ("outlive", pairs_of(50, 90, 0, 60, (10, 5)), "Much harder to win, and games are much shorter"),
        ("out-alive", pairs_of(80, 5, 40, 75, (10, 12)), "Skill counts for more, and games are longer"),
        ("ravine", pairs_of(only_standard=29), "Too few games to tell"),
        ("ravine", [(one, one) for one, _ in pairs_of(200)], "It plays just like the standard game"),
        (
            "ravine",
            [(one, other._replace(finished=False)) for one, other in pairs_of(neither=40)],
            "Some games never end",
        ),
    ],
)
def test_the_headline_says_only_what_the_games_show(game, pairs, headline):
    assert verdict(usual_plan(game), pairs).headline == headline


def test_a_change_too_small_to_see_in_the_figures_is_no_finding():
    pairs = pairs_of(both=192) + pairs_of(both=8, lengths=(10, 9))
    assert in_length(pairs).is_clear
    headline, details = verdict(usual_plan("ravine"), pairs)
    assert headline == "No clear difference in wins or length"
    assert details.endswith("A game took 10.0 nights against 10.0.")


def test_an_unclear_result_says_how_large_a_change_could_be_hiding():
    details = verdict(usual_plan("ravine"), pairs_of(100, 20, 16, 64)).details
    assert "won 58% with your cards and 60% without, which may be luck" in details
    assert "from 8 fewer to 4 more wins in 100" in details


def test_games_that_the_rules_called_off_are_counted():
    pairs = pairs_of(both=30, lengths=(15, 20)) + pairs_of(both=12, lengths=(15, 100))
    assert "12 of yours ran to the limit of 100 rounds." in verdict(usual_plan("out-alive"), pairs).details
