"""Answers that are called out, and items that lie face up."""

import pytest

from game.rules.survivor.actions import Award, DrawLive, DrawOnScrap, Guess, Pass, Sketch
from game.rules.survivor.state import Options
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PLANK, RIDDLE, SOS, TAGI, Table

EVERYONE = ANA, BO, CLEO, DEV


def spoken(card, people=EVERYONE, **arrangement):
    return Table(answers="spoken", people=people, **arrangement).draw(card)


def test_whoever_is_named_after_the_reveal_wins_a_riddle():
    assert spoken(RIDDLE, merged=True).each(Pass()).play(ANA, Award(DEV, 1)).moves == {DEV: 3}


def test_if_nobody_is_named_the_reader_wins():
    assert spoken(RIDDLE, merged=True).each(Pass()).play(BO, Pass()).moves == {ANA: 3}


@pytest.mark.parametrize(("hint", "items"), [(1, 3), (2, 2), (3, 1)])
def test_a_plank_pays_by_the_hint_at_which_it_was_called_out(hint, items):
    table = spoken(PLANK).each(Pass()).each(Pass()).each(Pass())
    assert table.play(ANA, Award(BO, hint)).gains == {TAGI: items}


def test_only_a_person_who_could_guess_can_be_named():
    table = spoken(RIDDLE, people=(ANA, BO, CLEO)).each(Pass())
    assert [action for action in table.actions(ANA) if isinstance(action, Award)] == [Award(BO, 1)]


def test_a_call_may_have_come_before_an_ai_seats_right_guess():
    table = spoken(RIDDLE, people=(BO,), merged=True).play(CLEO, Guess("toaster")).each(Pass())
    assert table.play(BO, Award(BO, 1)).moves == {BO: 3}


def test_an_artist_names_the_first_to_call_out_the_word_and_nothing_more_is_asked():
    table = spoken(SOS, merged=True).roll(1).each(DrawLive()).play(ANA, Award(CLEO))
    assert (table.moves, table.state.challenge) == ({ANA: 3, CLEO: 3}, None)


def test_nobody_can_be_named_while_only_an_ai_artist_knows_the_word():
    assert Award(BO) not in spoken(SOS, people=(BO,), merged=True).roll(1).each(Sketch()).actions(BO)


def test_typed_answers_have_no_awards_and_no_scrap_paper():
    table = Table(merged=True, people=EVERYONE).draw(SOS).roll(1)
    assert table.refusal(ANA, DrawOnScrap())
    assert table.each(DrawLive()).refusal(ANA, Award(BO))


@pytest.mark.parametrize(
    ("options", "face_up"),
    [
        ({}, False),
        ({"items": "open"}, True),
        ({"answers": "spoken"}, True),
        ({"answers": "spoken", "items": "hidden"}, False),
    ],
)
def test_open_items_are_seen_by_all_and_make_an_incident_public(options, face_up):
    table = Table(merged=True, items={ANA: "map"})
    table.state.options = Options(**options)
    view = table.meet().view(None)
    assert (view.items(ANA), view.in_private) == ((("map",), False) if face_up else ((None,), True))
