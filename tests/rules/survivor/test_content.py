"""The box holds what it should, and no face repeats another."""

from collections import Counter

import pytest

from game.rules import standard_rules
from game.rules.survivor.answers.matcher import bare
from game.rules.survivor.challenges.incident_text import consequence, price
from game.rules.survivor.content import SIDES, faces

CONTENT = standard_rules("survivor").content
PUZZLES = [*faces(CONTENT.riddle), *faces(CONTENT.plank)]
INCIDENTS = list(faces(CONTENT.outlast))


def repeated(texts):
    return [text for text, times in Counter(" ".join(bare(text)) for text in texts).items() if times > 1]


@pytest.mark.parametrize(
    ("kind", "least"), [("riddle", 84), ("plank", 84), ("neighbor", 84), ("outlast", 112)]
)
def test_the_box_has_cards_for_many_games(kind, least):
    assert len(CONTENT.cards(kind)) >= least


def test_every_face_is_different():
    texts = [
        *(" ".join(puzzle.clues) for puzzle in PUZZLES),
        *(poll.question for poll in faces(CONTENT.neighbor)),
        *(" ".join(sorted(face)) for face in faces(CONTENT.sos)),
        *(incident.story for incident in INCIDENTS),
    ]
    assert len(texts) == 2 * len(CONTENT.kinds)
    assert repeated(texts) == []


def test_no_answer_clue_or_title_is_used_twice():
    assert repeated(puzzle.answer for puzzle in PUZZLES) == []
    assert repeated(clue for puzzle in PUZZLES for clue in puzzle.clues) == []
    assert repeated(incident.title for incident in INCIDENTS) == []


def test_the_sos_faces_use_at_least_220_words_and_three_different_ones_each():
    assert len({word for face in faces(CONTENT.sos) for word in face}) >= 220
    assert {len(set(face)) for face in faces(CONTENT.sos)} == {3}


def test_there_are_five_of_each_of_seven_items_and_only_the_chest_is_wild():
    assert list(Counter(CONTENT.island.every_item()).values()) == [5] * 7
    assert [key for key, item in CONTENT.island.item.items() if item.wild] == ["treasure-chest"]


def test_there_are_at_least_twelve_castaways_with_different_names_and_tastes():
    cast = CONTENT.castaway.values()
    assert len({each.name for each in cast}) == len({each.tastes for each in cast}) == len(cast) >= 12


def test_every_incident_has_a_use_for_an_item_and_no_two_choices_alike():
    for card in CONTENT.outlast.values():
        for side in SIDES:
            choices = card.face(side).choices
            assert any(course.spend for course in choices)
            terms = {(price(c, CONTENT.island), consequence(c, CONTENT.island, side)) for c in choices}
            assert len(terms) == len(choices)


@pytest.mark.parametrize("side", SIDES)
def test_each_ordinary_item_is_asked_for_on_a_fifth_of_the_incidents(side):
    asked = Counter(course.spend for card in CONTENT.outlast.values() for course in card.face(side).choices)
    assert (
        min(asked[key] for key, item in CONTENT.island.item.items() if not item.wild)
        >= len(CONTENT.outlast) / 5
    )


def test_a_tribe_with_two_named_items_to_choose_from_is_offered_two_kinds_of_reward():
    for card in CONTENT.outlast.values():
        priced = [course for course in card.team.choices if course.spend in CONTENT.island.item]
        kinds = {frozenset(map(type, course.effects)) for course in priced}
        assert len(kinds) == len(priced), card.team.title
