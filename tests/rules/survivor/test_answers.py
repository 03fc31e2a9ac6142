"""Right answers pass as people type them, and a different word fails however close its spelling."""

import pytest

from game.rules import standard_rules
from game.rules.survivor.content import faces

CONTENT = standard_rules("survivor").content

RIGHT = {
    "case": [("COCONUT", "coconut"), ("Tea Bag", "tea bag"), ("paris", "Paris")],
    "articles": [
        ("a hammock", "hammock"),
        ("The moon", "moon"),
        ("it's an echo", "echo"),
        ("sun", "the sun"),
        ("a pair of scissors", "scissors"),
    ],
    "accents": [("piñata", "pinata"), ("cafe", "café"), ("CANOË", "canoe")],
    "spacing": [("teabag", "tea bag"), ("  light  house ", "lighthouse"), ("T shirt!", "t-shirt")],
    "plurals": [("boats", "boat"), ("torches", "torch"), ("stair", "stairs"), ("butterflies", "butterfly")],
    "odd plurals": [("knives", "knife"), ("teeth", "tooth"), ("mice", "mouse"), ("cacti", "cactus")],
    "a letter dropped": [("umbrela", "umbrella"), ("candl", "candle"), ("lephant", "elephant")],
    "a letter added": [("hammmock", "hammock"), ("boaat", "boat")],
    "a letter changed": [("mosquuto", "mosquito"), ("hoise", "house"), ("tea bsg", "tea bag")],
    "letters swapped": [("girafef", "giraffe"), ("baot", "boat"), ("ohuse", "house")],
    "all at once": [("The Umbrelas", "umbrella"), ("some scissers", "scissors")],
}
WRONG = {
    "another word": [("goat", "boat"), ("horse", "house"), ("house", "horse"), ("handle", "candle")],
    "another word, same start": [("boot", "boat"), ("beat", "bear"), ("clack", "clock"), ("snack", "snake")],
    "another word's plural": [("horses", "house"), ("goats", "boat"), ("planes", "plan")],
    "another word in a phrase": [("light horse", "lighthouse"), ("tea bat", "tea bag")],
    "a slip in a short word": [("cst", "cat"), ("sum", "sun")],
    "two typos": [("umbrlea", "umbrella"), ("hamok", "hammock")],
    "part of it": [("tooth", "toothbrush"), ("boat or house", "boat")],
    "another number": [("1001", "1000")],
    "nothing": [("", "boat"), ("?!", "boat"), ("the", "boat")],
}


def rows(table):
    return [pytest.param(*pair, id=f"{why}: {pair[0]}") for why, pairs in table.items() for pair in pairs]


@pytest.mark.parametrize(("typed", "answer"), rows(RIGHT))
def test_a_right_answer_passes_as_people_type_it(typed, answer):
    assert CONTENT.accepts(typed, (answer,))


@pytest.mark.parametrize(("typed", "answer"), rows(WRONG))
def test_a_different_answer_fails(typed, answer):
    assert not CONTENT.accepts(typed, (answer,))


def test_every_puzzle_accepts_its_synonyms_and_none_of_its_decoys():
    for puzzle in (*faces(CONTENT.riddle), *faces(CONTENT.plank)):
        said = (puzzle.answer, *puzzle.synonyms, *puzzle.decoys)
        accepted = [text for text in said if CONTENT.accepts(text, puzzle.accepted)]
        assert accepted == [puzzle.answer, *puzzle.synonyms]
