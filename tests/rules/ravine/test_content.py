"""The box holds what it should. What each card does is tested deck by deck, in `decks/`."""

import pytest

from game.rules.ravine.content import deck
from tests.rules.ravine.builder import CONTENT

COPIES = {
    "forage": {
        18: "wood",
        10: "stone fiber",
        6: "bone-pile",
        5: "pine-nuts chanterelle squirrel",
        4: "wild-plum minnows trout",
        3: "grub berries wild-onion currants wild-parsnip dandelion honeycomb rabbit",
    },
    "night": {3: "heavy-rain", 2: "rain drizzle sleet wind raccoons"},
    "wreckage": {2: "tarp"},
    "craft": {6: "spear basket", 2: "shelter", 0: "fire bone-circle"},
    "madness": {},
}
"""Every other card is the only one of its kind."""


@pytest.mark.parametrize(("name", "size"), [("forage", 103), ("night", 41), ("madness", 21), ("wreckage", 9)])
def test_each_deck_has_its_printed_size(name, size):
    assert len(deck(getattr(CONTENT, name))) == size


@pytest.mark.parametrize("name", COPIES)
def test_each_card_has_its_number_of_copies(name):
    repeated = {key: card.copies for key, card in getattr(CONTENT, name).items() if card.copies != 1}
    assert repeated == {key: copies for copies, keys in COPIES[name].items() for key in keys.split()}


def test_each_card_says_where_its_values_come_from():
    def sourced(source):
        return {key for key, card in CONTENT.cards.items() if card.source == source}

    assert sourced("printed") == {"fire", "spear", "basket", "shelter", "bone-circle", "the-rescue"}
    assert sourced("house") == {"stiff-cap", "jitter-cap", *CONTENT.madness}


def test_each_madness_card_has_a_dare_and_parts_for_ai_seats():
    for key, card in CONTENT.madness.items():
        assert all((card.dare, card.retort, card.lines)), key
        assert (len(card.lines) > 1) == (card.recovery != "at-once"), key


def test_madness_uses_all_four_recoveries():
    assert {card.recovery for card in CONTENT.madness.values()} == {"at-once", "dawn", "healed", "never"}
