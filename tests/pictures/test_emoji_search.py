"""Any emoji can be found by name."""

import pytest

from game.packs.art import art_named
from game.pictures.emoji_search import every_emoji, search


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("bear", "🐻"),
        (" BEARS ", "🐻"),
        ("polar be", "🐻‍❄"),
        ("flag brazil", "🇧🇷"),
        ("pinata", "🪅"),
        ("thumbsup", "👍"),
        ("old woman", "👵"),
        ("❤️", "❤"),
    ],
)
def test_the_best_match_comes_first(query, text):
    assert search(query)[0].text == text


@pytest.mark.parametrize("query", ["qqqq", "?!", "bear bicycle"])
def test_nothing_is_found_for_what_names_nothing(query):
    assert search(query) == []


def test_every_emoji_is_art_that_a_pack_may_name():
    assert len(search("")) == len(every_emoji()) > 3700
    assert all(art_named(each.art) == each.art for each in every_emoji())
