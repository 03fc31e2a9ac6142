import pytest

from game.core.words import count, listed, tally


@pytest.mark.parametrize(("number", "text"), [(0, "0 hearts"), (1, "1 heart"), (2, "2 hearts")])
def test_only_one_is_singular(number, text):
    assert count(number, "heart") == text


def test_a_plural_may_be_irregular():
    assert [count(number, "wolf", "wolves") for number in (1, 3)] == ["1 wolf", "3 wolves"]


@pytest.mark.parametrize(
    ("items", "text"), [("", "nothing"), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_a_list_reads_as_english(items, text):
    assert listed(iter(items)) == text


def test_a_tally_counts_repeats_in_order_of_first_appearance():
    assert tally(["Stone", "Wood", "Fiber", "Wood"]) == "Stone, 2 Wood and Fiber"
    assert tally([]) == "nothing"
