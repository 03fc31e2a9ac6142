"""A small seed repeats a game, and nothing that a seat or its AI is given helps to search for it."""

import pytest

from game.ai.policy import situation
from game.ai.survivor.agent import Agent
from game.ai.survivor.levels import MEDIUM
from game.core import policy_seed
from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import default_seats
from game.rules import GAMES, standard_rules
from tests.ai.survivor.positions import CAST
from tests.secrecy.twins import twin_match

each_game = pytest.mark.parametrize("game", GAMES)


def start(game, seed, **options):
    rules = standard_rules(game)
    kinds = ["human", *["medium"] * (rules.usual_seats - 1)]
    return Match.start(rules, rules.schema.options(**options), default_seats(kinds), seed)


def seats_given_a_secret(match):
    twins = {seat: twin_match(match, seat, Chance.seeded(seat)) for seat in range(len(match.seats))}
    return [seat for seat, other in twins.items() if situation(match, seat) != situation(other, seat)]


@each_game
def test_an_ai_and_a_hint_are_given_the_same_whatever_the_small_seed_and_the_secrets_are(game):
    assert seats_given_a_secret(start(game, 11)) == []


@each_game
def test_a_hash_of_a_small_seed_is_caught(game, monkeypatch):
    monkeypatch.setattr(policy_seed, "SEARCHABLE_SEEDS", 0)
    assert seats_given_a_secret(start(game, 11))


def test_small_seeds_that_deal_the_same_items_give_the_same_view_and_situation():
    by_items = {}
    for seed in range(40):
        given = situation(start("survivor", seed, castaways=CAST[: GAMES["survivor"].usual_seats]), 1)
        assert by_items.setdefault(given.view.stashes, given) == given
    assert len(by_items) < 40


@each_game
@pytest.mark.parametrize("first", [0, 2**63])
def test_an_ai_gets_other_numbers_in_other_games_and_the_same_for_the_same_seed(game, first):
    def numbers():
        given = [situation(start(game, first + number), 0) for number in range(10)]
        return [(each.chance.cursor, each.salt) for each in given]

    assert numbers() == numbers()
    assert len(set(numbers())) >= 9


@pytest.mark.parametrize("first", [0, 2**63])
def test_a_named_castaways_likings_vary_between_games(first):
    cast = CAST[: GAMES["survivor"].usual_seats]
    games = (start("survivor", first + number, castaways=cast) for number in range(10))
    assert len({Agent(MEDIUM, situation(match, 1)).temper.likings for match in games}) >= 5
