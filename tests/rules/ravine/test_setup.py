from itertools import product

import msgspec
import pytest

from game.core.chance import Chance
from game.rules.ravine.actions import Forage, Throw
from game.rules.ravine.setup import OpeningThrow
from game.rules.ravine.state import LENGTHS, Options
from tests.core.fairness import is_uniform
from tests.rules.ravine.builder import CONTENT, RULES, Table


def throws(options: Options, number: int) -> list[tuple[tuple[bool, ...], int]]:
    """The faces and the resulting hearts of one player's throw, on many random streams."""
    start, results = RULES.setup(options, 3, seed=1), []
    for seed in range(number):
        state = start.copy()
        state.chance = Chance.seeded(seed)
        (thrown,) = RULES.apply(state, 0, Throw())
        results.append((thrown.faces, state.players[0].hearts))
    return results


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_each_player_is_dealt_one_wreckage_card(seats):
    hands = [player.hand for player in RULES.setup(Options(), seats, seed=1).players]
    assert [len(hand) for hand in hands] == [1] * seats
    assert all(card in CONTENT.wreckage for (card,) in hands)


def test_the_seed_decides_every_deck():
    one, same, other = (RULES.setup(Options(), 4, seed) for seed in (1, 1, 2))
    assert one == same
    for part in ("forage_deck", "madness_deck", "night_deck", "players"):
        assert getattr(one, part) != getattr(other, part)


def test_the_printed_lengths_are_8_12_and_16_nights_and_normal_is_the_default():
    assert LENGTHS == {"Beginner": 8, "Normal": 12, "Difficult": 16}
    assert Options().nights == 12


@pytest.mark.parametrize("nights", [4, 8, 12, 16, 41])
def test_the_night_count_includes_the_rescue(nights):
    pile = RULES.setup(Options(nights), 4, seed=1).night_deck
    assert (len(pile), pile.count("the-rescue")) == (nights, 1)


@pytest.mark.parametrize(("nights", "places"), [(4, [2, 3, 4]), (12, [10, 11, 12])])
def test_the_rescue_falls_evenly_among_the_bottom_three_cards(nights, places):
    piles = (RULES.setup(Options(nights), 3, seed).night_deck for seed in range(450))
    assert is_uniform((pile.index("the-rescue") + 1 for pile in piles), places)


@pytest.mark.parametrize("nights", [3, 42])
def test_a_custom_length_is_4_to_41_nights(nights):
    with pytest.raises(msgspec.ValidationError, match="nights"):
        msgspec.convert({"nights": nights}, Options)


def test_no_lucky_nights_leaves_out_the_cave_the_deer_and_the_score():
    pile = RULES.setup(Options(38, no_lucky_nights=True), 4, seed=1).night_deck
    assert CONTENT.night.keys() - pile == {"cave", "deer", "score"}


def test_no_lucky_nights_leaves_cards_for_only_38_nights():
    assert RULES.setup_refusal(Options(38, no_lucky_nights=True), 4) is None
    assert "at most 38 nights with these options, not 39" in RULES.setup_refusal(Options(39, False, True), 4)


@pytest.mark.parametrize("seats", [2, 7])
def test_ravine_takes_three_to_six_players(seats):
    assert RULES.setup_refusal(Options(), seats) == f"Ravine takes 3 to 6 seats, not {seats}"


@pytest.mark.parametrize(("options", "tokens"), [(Options(), 3), (Options(five_hearts=True), 2)])
def test_starting_health_is_three_hearts_and_a_fair_throw_of_the_other_tokens(options, tokens):
    results = throws(options, 1600)
    assert is_uniform((faces for faces, _ in results), product([False, True], repeat=tokens))
    assert all(hearts == 3 + sum(faces) for faces, hearts in results)


def test_five_hearts_caps_health_at_five():
    assert Table((4, 2, 1), options=Options(five_hearts=True)).night("deer").hearts == [5, 5, 4]


def test_everyone_throws_once_in_any_order_before_anything_else():
    state = RULES.setup(Options(), 3, seed=1)
    assert RULES.refusal(state, 0, Forage(1)) == "Throw your hearts first."
    RULES.apply(state, 2, Throw())
    RULES.apply(state, 0, Throw())
    assert (RULES.to_act(state), state.pending[0], state.nights) == ([1], OpeningThrow(), ())
