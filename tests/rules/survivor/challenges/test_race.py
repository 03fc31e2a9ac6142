"""Ticks, ties and time-outs."""

import pytest

from game.rules.survivor.actions import Guess, Pass, Sketch, Suggest, Wait
from game.rules.survivor.events import Guessed, Ticked, TimeRanOut
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PLANK, RIDDLE, SOS, Table


def riddle(**options):
    return Table(merged=True, **options).draw(RIDDLE)


def dead_heat(seed, order):
    table = riddle(seed=seed).play(CLEO, Pass())
    for seat in order:
        table.play(seat, Guess("toaster"))
    return table.moves


def test_nothing_is_judged_until_every_runner_has_committed():
    table = riddle().play(BO, Guess("toaster")).play(CLEO, Wait())
    assert (table.happened(Guessed), table.to_act) == ([], [DEV])


def test_the_clock_runs_to_the_first_seat_that_wakes_and_the_earlier_tick_wins():
    table = riddle().play(BO, Wait(9)).play(CLEO, Wait(30)).play(DEV, Wait(8))
    assert (table.happened(Ticked), table.to_act) == ([Ticked(0, 8)], [DEV])
    assert table.play(DEV, Guess("toaster")).moves == {DEV: 3}


def test_a_dead_heat_goes_by_lot_and_not_by_seat_or_by_who_replied_first():
    results = [dead_heat(seed, (BO, DEV)) for seed in range(8)]
    assert results == [dead_heat(seed, (DEV, BO)) for seed in range(8)]
    assert {tuple(moves.items()) for moves in results} == {((BO, 3),), ((DEV, 3),)}


def test_a_guess_on_the_last_tick_counts():
    assert riddle().each(Wait(119)).play(BO, Guess("toaster")).each(Wait()).moves == {BO: 3}


@pytest.mark.parametrize(("options", "ticks"), [({}, 120), ({"riddle_seconds": 5}, 10)])
def test_a_riddle_that_times_out_goes_to_the_reader(options, ticks):
    table = riddle(**options).each(Wait(ticks))
    assert (table.happened(TimeRanOut), table.moves) == ([TimeRanOut()], {ANA: 3})


def test_a_hint_times_out_after_twenty_seconds_and_the_next_wakes_everyone():
    table = Table().draw(PLANK).each(Wait(500))
    assert table.happened(Ticked) == [Ticked(0, 40)]
    assert (len(table.state.challenge.clues), table.state.race.tick, table.to_act) == (2, 0, [BO, DEV])


def test_a_drawing_times_out_after_a_minute_and_nobody_gains():
    table = Table().draw(SOS).roll(1).each(Sketch()).each(Wait(500))
    assert (table.happened(Ticked), table.gains, table.to_act) == ([Ticked(0, 120)], {}, [BO])


def test_with_the_timer_off_a_riddle_lasts_until_everyone_passes():
    table = riddle(riddle_seconds=0).each(Wait(1200))
    assert (table.moves, table.to_act) == ({}, [BO, CLEO, DEV])
    assert table.each(Pass()).moves == {ANA: 3}


@pytest.mark.parametrize("word", [(Suggest("tent"), Wait(50)), (Pass(),)])
def test_word_from_a_teammate_cuts_a_wait_short(word):
    table = Table().draw(RIDDLE).play(BO, Wait(100)).play(DEV, *word)
    assert (table.state.race.tick, table.to_act) == (1, [BO])


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Wait(0), "A wait lasts 1 to 1200 whole ticks."),
        (Guess("x" * 41), "An answer has at most 40 characters, not 41."),
        (Guess("one\ntwo"), "An answer is one line of ordinary characters."),
        (Suggest("oven"), "The clock is running: guess, wait or pass."),
    ],
)
def test_a_runner_is_told_what_is_wrong_with_an_action(action, reason):
    assert riddle().refusal(BO, action) == reason
