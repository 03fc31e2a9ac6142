from collections import Counter
from itertools import permutations, product

from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Chance, derive, fresh_seed
from tests.core.fairness import is_uniform

cursors = st.integers(0, 2**64 - 1)


def test_the_stream_is_the_high_half_of_the_mmix_generator():
    chance = Chance(0)
    assert [chance.below(2**32) for _ in range(3)] == [0x14057B7E, 0x1A08EE11, 0x9AF67822]


def test_a_seed_gives_the_same_numbers_on_every_platform():
    assert derive(1, "rules") == 18291769104835276466
    assert Chance.seeded(1, "rules").shuffled(range(8)) == (0, 2, 5, 4, 7, 3, 6, 1)


def test_a_derived_seed_depends_on_the_order_type_and_boundaries_of_its_parts():
    parts = [(1, 2), (2, 1), (12,), ("1", 2), ("1", "2"), ("12",), (1, 2, 0), (-1, 2)]
    assert len({derive(*each) for each in parts}) == len(parts)


def test_consecutive_rolls_are_uniform_and_independent():
    chance = Chance.seeded(1)
    pairs = [(chance.below(6), chance.below(6)) for _ in range(7200)]
    assert is_uniform(pairs, product(range(6), repeat=2))


def test_neighbouring_seeds_give_unrelated_first_picks():
    assert is_uniform((Chance.seeded(seed).pick("abcde") for seed in range(2000)), "abcde")


def test_every_order_of_a_shuffle_is_equally_likely():
    chance = Chance.seeded(2)
    assert is_uniform((chance.shuffled("abcd") for _ in range(4800)), permutations("abcd"))


def test_fractions_are_spread_evenly():
    chance = Chance.seeded(3)
    assert is_uniform((int(chance.fraction() * 10) for _ in range(5000)), range(10))


def test_the_fairness_check_notices_a_loaded_die():
    assert not is_uniform([*range(6)] * 500 + [5] * 150, range(6))


@given(cursors, st.integers(1, 2**40))
def test_numbers_stay_within_their_limits(cursor, limit):
    assert 0 <= Chance(cursor).below(limit) < limit
    assert 0 <= Chance(cursor).fraction() < 1


@given(cursors, st.lists(st.integers(0, 5)))
def test_a_shuffle_keeps_every_item_and_leaves_its_source_alone(cursor, items):
    source = list(items)
    assert Counter(Chance(cursor).shuffled(source)) == Counter(items)
    assert source == items


def test_fresh_seeds_use_all_64_bits():
    seeds = [fresh_seed() for _ in range(200)]
    assert all({seed >> bit & 1 for seed in seeds} == {0, 1} for bit in range(64))
