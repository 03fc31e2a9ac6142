"""Dealing decks from a larger box, and the words that only people can play."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.survivor.actions import Roll
from game.rules.survivor.challenges.sos_words import secret_word
from game.rules.survivor.content import SIDES, face_name
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, RULES, SOS, Table

CONTENT = RULES.content


def test_each_deck_has_56_cards_shared_equally_between_its_kinds():
    kinds = Counter(CONTENT.kinds[card] for deck in Table.fresh().state.decks for card in deck)
    assert kinds == {"riddle": 28, "plank": 28, "neighbor": 28, "sos": 28, "outlast": 56}


def test_the_cards_seen_least_recently_are_dealt():
    cards = [*CONTENT.outlast]
    state = Table.fresh(recent=tuple(face_name(card, side) for card in cards[20:] for side in SIDES)).state
    assert set(state.decks[2]) == set(cards[:56])


def test_first_cards_lie_on_top_of_their_decks():
    decks = Table.fresh(first_cards=("o09", "p02", "o03")).state.decks
    assert (decks[0][0], decks[2][:2], len(decks[2])) == ("p02", ("o09", "o03"), 56)


@pytest.mark.parametrize("face", [1, 2, 3])
def test_the_die_picks_among_the_words_that_have_not_been_drawn_lately(face):
    table = Table(recent=("cat/drawn", "house/drawn")).draw(SOS).roll(face)
    assert secret_word(table.state) == "tree"


def for_people(table, *words):
    content = table.state.content
    marked = {word: replace(content.word[word], people_only=True) for word in words}
    table.state.content = replace(content, word=content.word | marked)
    return table


@pytest.mark.parametrize(
    ("merged", "people", "dealt"),
    [
        (True, (ANA, DEV), True),
        (True, (ANA,), False),
        (True, (BO, CLEO), False),
        (False, (ANA, BO, CLEO, DEV), True),
        (False, (ANA, BO, CLEO), False),
        (False, (ANA, CLEO, DEV), False),
    ],
)
def test_a_card_for_people_comes_up_only_when_people_draw_for_people(merged, people, dealt):
    table = for_people(Table(merged=merged, people=people), "cat", "tree", "house", "sun", "fish", "star")
    assert (table.draw(SOS).state.card == SOS) == dealt


def test_an_ai_artist_gets_one_of_the_other_words_on_a_face():
    table = for_people(Table(merged=True), "sun", "star").draw(SOS).each(Roll())
    assert secret_word(table.state) == "fish"
