import pytest

from game.ai.sketch import artist
from game.ai.survivor.challenges.sketch_drawing import untimed
from game.core.strokes import Nib
from game.rules.survivor.actions import DrawLive, Guess, Ink, Pass, Sketch
from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.rules.survivor.events import TimeRanOut
from tests.ai.survivor.positions import guesses_from_the_state, move, race
from tests.rules.survivor.builder import ANA, BO, DEV, SOS, Table
from tests.secrecy.leaks import catches

SUN, FISH, STAR = 1, 2, 3


def easel(word, **options):
    return Table(merged=True, **options).draw(SOS).roll(word)


def guesses(deeds):
    return [action.text for _, _, action in deeds if isinstance(action, Guess)]


@pytest.mark.parametrize("word", [SUN, FISH, STAR])
def test_a_drawing_grows_over_fifteen_to_thirty_seconds(word):
    ticks = [tick for stroke in move(easel(word), ANA).drawing for _, _, tick in stroke]
    assert 15 <= ticks[-1] / TICKS_PER_SECOND <= 30
    assert len(set(ticks)) > ticks[-1] / 2


def test_a_drawing_is_finished_within_a_short_time_limit():
    assert move(easel(SUN, sketch_seconds=10), ANA).drawing[-1][-1][2] < 10 * TICKS_PER_SECOND


def test_each_tribe_guesses_from_its_own_artists_paper():
    table = Table().draw(SOS).roll(2)
    table.play(ANA, Sketch()).play(BO, move(table, BO))
    assert {seat for _, seat, action in race(table) if isinstance(action, Guess)} == {DEV}


def test_a_word_with_no_outline_gets_a_blank_sheet(monkeypatch):
    monkeypatch.setattr(artist, "outlines", dict)
    assert move(easel(SUN), ANA) == Sketch()


@catches(guesses_from_the_state)
def test_the_hidden_word_does_not_change_a_guess():
    star = move(easel(STAR), ANA)
    true, sun, fish = (race(easel(word).play(ANA, star)) for word in (STAR, SUN, FISH))
    assert sun[: len(true)] == fish[: len(true)] == true
    assert "star" in guesses(true)


def test_a_drawing_that_was_rubbed_out_does_not_spoil_the_next():
    table, rubbing = easel(STAR), tuple((x, y) for y in range(0, 256, 30) for x in (0, 255, 0))
    wrong, right = (untimed(move(easel(word), ANA).drawing) for word in (FISH, STAR))
    table.play(ANA, DrawLive(), *map(Ink, wrong), Ink(rubbing, nib=Nib("eraser", "broad")))
    table.play(ANA, *(Ink(points, nib=Nib("yellow", "medium")) for points in right))
    assert guesses(race(table, idle=[ANA]))[0] == "star"


def test_a_word_that_proved_wrong_is_not_called_again():
    deeds = race(easel(FISH).play(ANA, move(easel(STAR), ANA)))
    assert len({tick for tick, _, action in deeds if action == Guess("star")}) == 1


def test_a_blank_sheet_gets_no_guess_and_is_given_up_with_the_timer_off():
    table = easel(SUN, sketch_seconds=0).play(ANA, Sketch())
    assert [action for _, _, action in race(table)] == [Pass()] * 3


def test_nobody_gives_up_on_a_person_who_still_has_the_pen():
    table = easel(SUN).play(ANA, DrawLive())
    assert race(table, idle=[ANA]) == []
    assert table.happened(TimeRanOut)


def test_taking_over_the_pen_it_fills_a_blank_sheet_but_leaves_a_persons_work_alone():
    assert "star" in guesses(race(easel(STAR).play(ANA, DrawLive())))
    assert move(easel(STAR).play(ANA, DrawLive(), Ink(((9, 9), (99, 99)))), ANA) == Pass()
