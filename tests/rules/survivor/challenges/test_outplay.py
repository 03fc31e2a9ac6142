"""Know Thy Neighbor and S.O.S., for tribes and for lone castaways."""

import pytest

from game.core.strokes import PLAIN, Nib, Stroke
from game.rules.survivor.actions import Clear, DrawLive, Guess, Ink, Pass, Pick, Sketch, UndoStroke, Wait
from game.rules.survivor.events import ChallengeDecided
from game.rules.survivor.records import Disclosure
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, NEIGHBOR, PAGONG, SOS, TAGI, Table


def sketching(table, face=1):
    return table.draw(SOS).roll(face).each(Sketch())


@pytest.mark.parametrize(("prediction", "gains"), [(1, {PAGONG: 3}), (2, {})])
def test_a_tribe_that_predicts_its_reader_picks_three_items_and_otherwise_nobody_does(prediction, gains):
    table = Table().draw(NEIGHBOR).play(ANA, Pick(1))
    assert table.to_act == [CLEO]
    assert table.play(CLEO, Pick(prediction)).gains == gains


@pytest.mark.parametrize(("people", "adviser", "spokesman"), [((), ELIN, CLEO), ((ELIN,), CLEO, ELIN)])
def test_a_person_or_else_the_captain_predicts_last_and_for_the_tribe(people, adviser, spokesman):
    table = Table(6, people=people).draw(NEIGHBOR).play(ANA, Pick(1))
    assert table.to_act == [adviser]
    assert table.play(adviser, Pick(0)).play(spokesman, Pick(1)).gains == {PAGONG: 3}


@pytest.mark.parametrize(
    ("picks", "moves"),
    [((0, 1, 1, 2), {}), ((1, 0, 1, 2), {ANA: 1, CLEO: 1}), ((2, 2, 2, 2), {ANA: 3, BO: 1, CLEO: 1, DEV: 1})],
)
def test_each_match_moves_its_guesser_one_and_the_reader_one(picks, moves):
    table = Table(merged=True).draw(NEIGHBOR)
    for seat, option in enumerate(picks):
        table.play(seat, Pick(option))
    assert table.moves == moves


def test_the_readers_answer_is_remembered_in_the_open():
    table = Table().draw(NEIGHBOR).play(ANA, Pick(2)).play(CLEO, Pick(0))
    assert table.view(BO).disclosures == (Disclosure(ANA, "sly", ("bold", "careful", "sly")),)


@pytest.mark.parametrize(("face", "word"), [(1, "cat"), (2, "tree"), (3, "house")])
def test_the_sos_roll_picks_the_word_for_one_artist_of_each_tribe_and_moves_nobody(face, word):
    table = Table().draw(SOS).roll(face)
    assert [table.view(seat).word for seat in (ANA, BO, CLEO, DEV, None)] == [word, word, None, None, None]
    assert table.moves == {}


@pytest.mark.parametrize(("guesser", "gains"), [(CLEO, {PAGONG: 3}), (DEV, {TAGI: 3})])
def test_the_first_to_name_the_drawing_wins_three_items_for_their_tribe(guesser, gains):
    table = sketching(Table())
    assert table.to_act == [CLEO, DEV]
    assert table.play(guesser, Guess("cat")).each(Wait()).gains == gains


def test_the_artist_and_the_first_to_name_the_drawing_each_move_three():
    table = sketching(Table(merged=True), 2).play(DEV, Guess("fish")).play(BO, Guess("sun")).each(Wait())
    assert table.moves == {ANA: 3, DEV: 3}


def test_an_artist_who_arrives_with_the_guesser_is_chief():
    table = sketching(Table(merged=True, spaces={ANA: 9, BO: 11})).play(BO, Guess("sun")).each(Wait())
    assert table.state.chief == ANA


def test_after_six_wrong_guesses_each_nobody_gains():
    table = sketching(Table(merged=True))
    for _ in range(6):
        table.each(Guess("moon"))
    assert (table.happened(ChallengeDecided), table.moves) == ([ChallengeDecided(())], {})


def test_a_drawing_that_was_handed_in_appears_as_the_clock_runs():
    first, second = ((0, 0, 0), (9, 9, 4)), ((5, 5, 7),)
    table = Table(merged=True).draw(SOS).roll(1).play(ANA, Sketch((first, second)))
    shown = [table.each(Wait(3)).view(BO).canvases[0].drawing for _ in range(3)]
    assert shown == [(first[:1],), (first,), (first, second)]


def test_a_live_artist_inks_undoes_and_clears_but_cannot_guess():
    table = Table(merged=True).draw(SOS).roll(1).play(ANA, DrawLive(), Ink(((1, 2),))).each(Wait())
    table.play(ANA, Ink(((3, 4),), joined=True), Ink(((5, 6),)), UndoStroke())
    assert table.view(BO).canvases[0].drawing == (((1, 2, 0), (3, 4, 1)),)
    assert table.refusal(ANA, Guess("sun")) == "Artists draw and the others guess; anyone may wait or pass."
    assert table.play(ANA, Clear()).refusal(ANA, UndoStroke()) == "The paper is blank."


def test_each_stroke_keeps_the_nib_that_it_began_with():
    red, eraser = Nib("red", "broad"), Nib("eraser")
    table = (
        Table(merged=True).draw(SOS).roll(1).play(ANA, DrawLive(), Ink(((1, 2),)), Ink(((3, 4),), nib=red))
    )
    table.play(ANA, Ink(((5, 6),), joined=True), Ink(((7, 8),), nib=eraser), UndoStroke(), Ink(((9, 9),)))
    strokes = table.view(BO).canvases[0].strokes
    assert [(len(stroke.points), stroke.nib) for stroke in strokes] == [(1, PLAIN), (2, red), (1, PLAIN)]


def test_the_colour_of_a_stroke_that_is_still_to_appear_is_not_shown():
    sketch = Sketch((((0, 0, 0),), ((5, 5, 7),)), (Nib("red"), Nib("blue")))
    (canvas,) = Table(merged=True).draw(SOS).roll(1).play(ANA, sketch).each(Wait(3)).view(BO).canvases
    assert (canvas.strokes, canvas.nibs) == ((Stroke(((0, 0, 0),), Nib("red")),), (Nib("red"),))


@pytest.mark.parametrize(
    ("nib", "reason"),
    [(Nib("mauve"), "A stroke's colour is one of"), (Nib("red", 99), "A stroke's width is")],
)
def test_only_the_pads_colours_and_widths_are_taken(nib, reason):
    table = Table(merged=True).draw(SOS).roll(1)
    assert table.refusal(ANA, Sketch((((0, 0, 0),),), (nib,))).startswith(reason)
    table.play(ANA, DrawLive(), Ink(((1, 2),)))
    assert table.refusal(ANA, Ink(((3, 4),), joined=True, nib=nib)).startswith(reason)


def test_a_live_drawing_ends_when_the_last_guesser_gives_up():
    table = Table().draw(SOS).roll(1).each(DrawLive()).play(CLEO, Pass()).play(DEV, Pass())
    assert table.happened(ChallengeDecided) == [ChallengeDecided(())]


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ((((256, 0, 0),),), "Stay on the paper, which runs from 0 to 255 each way."),
        ((((0, 0, 2), (0, 0, 1)),), "A drawing's ticks start from 0 and never go back."),
        ((((0.5, 0, 0),),), "Points are whole numbers."),
        (((),), "A stroke needs at least one point."),
        ((((0, 0, 0),),) * 201, "A drawing has at most 200 strokes."),
        ((((0, 0, 0),) * 3001,), "The pen is dry: a drawing has at most 3000 points."),
    ],
)
def test_an_artist_is_told_what_is_wrong_with_a_drawing(drawing, reason):
    assert Table().draw(SOS).roll(1).refusal(ANA, Sketch(drawing)) == reason
