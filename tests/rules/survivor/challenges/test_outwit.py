"""Riddle and Walk the Plank, for tribes and for lone castaways."""

import pytest

from game.rules.survivor.actions import Allow, Guess, Pass, Suggest, Wait
from game.rules.survivor.events import AnswerRevealed, ClueRead
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PAGONG, PLANK, RIDDLE, TAGI, Table


def after_hints(table, missed):
    table.draw(PLANK)
    for _ in range(missed):
        table.each(Pass())
    return table


def test_a_team_riddle_is_put_to_the_other_tribe_alone():
    assert Table().draw(RIDDLE).to_act == [BO, DEV]


@pytest.mark.parametrize(("answer", "gains"), [("a Hammock", {TAGI: 3}), ("tent", {PAGONG: 3})])
def test_a_tribes_one_answer_wins_three_items_or_gives_them_to_the_readers_tribe(answer, gains):
    table = Table().draw(RIDDLE).play(DEV, Guess(answer)).play(BO, Wait())
    assert (table.gains, table.moves) == (gains, {})
    assert table.happened(AnswerRevealed) == [AnswerRevealed("hammock")]


@pytest.mark.parametrize(("people", "gains"), [((), {PAGONG: 3}), ((DEV,), {TAGI: 3})])
def test_of_two_answers_at_once_a_persons_counts_and_otherwise_the_captains(people, gains):
    table = Table(people=people).draw(RIDDLE).play(DEV, Guess("hammock")).play(BO, Guess("tent"))
    assert table.gains == gains


def test_a_suggestion_is_not_an_answer_and_each_seat_has_two():
    table = Table().draw(RIDDLE).play(BO, Suggest("tent"), Suggest("hammock"))
    assert table.refusal(BO, Suggest("vine")) == "You have made your 2 suggestions for this clue."
    assert table.each(Pass()).gains == {PAGONG: 3}


def test_the_first_to_solve_a_riddle_moves_three():
    table = Table(merged=True).draw(RIDDLE)
    assert table.to_act == [BO, CLEO, DEV]
    table.play(CLEO, Guess("toaster")).each(Wait())
    assert (table.moves, table.gains) == ({CLEO: 3}, {})


def test_each_castaway_has_one_guess_at_a_riddle():
    table = Table(merged=True).draw(RIDDLE).play(BO, Guess("oven")).each(Wait())
    assert table.to_act == [CLEO, DEV]


def test_the_reader_moves_three_if_nobody_solves_the_riddle():
    assert Table(merged=True).draw(RIDDLE).each(Guess("hammock")).moves == {ANA: 3}


@pytest.mark.parametrize(("missed", "items"), [(0, 3), (1, 2), (2, 1)])
def test_the_plank_pays_a_tribe_three_two_or_one_items(missed, items):
    table = after_hints(Table(), missed).play(BO, Guess("coconut")).each(Wait())
    assert (table.gains, len(table.happened(ClueRead))) == ({TAGI: items}, missed + 1)


def test_three_wrong_answers_on_the_plank_give_the_readers_tribe_three_items():
    table = Table().draw(PLANK)
    for _ in range(3):
        table.play(BO, Guess("almond")).play(DEV, Wait())
    assert table.gains == {PAGONG: 3}


@pytest.mark.parametrize(("missed", "spaces"), [(0, 3), (1, 2), (2, 1)])
def test_the_plank_moves_a_castaway_three_two_or_one_spaces(missed, spaces):
    table = after_hints(Table(merged=True), missed).play(DEV, Guess("chess")).each(Wait())
    assert table.moves == {DEV: spaces}


def test_a_wrong_guess_on_the_plank_costs_only_that_hint():
    table = Table(merged=True).draw(PLANK).play(BO, Guess("polo")).each(Wait())
    assert table.to_act == [CLEO, DEV]
    assert table.each(Pass()).to_act == [BO, CLEO, DEV]


def test_the_reader_moves_three_after_three_fruitless_hints():
    assert after_hints(Table(merged=True), 3).moves == {ANA: 3}


@pytest.mark.parametrize(("ruling", "moves"), [(Allow(0), {BO: 3}), (Pass(), {DEV: 2})])
def test_people_may_allow_a_near_miss_which_then_wins_at_its_own_hint(ruling, moves):
    table = Table(merged=True, people=(ANA, BO)).draw(PLANK).play(BO, Guess("shatranj")).each(Pass())
    table.play(DEV, Guess("chess")).each(Pass())
    assert table.to_act == [ANA, BO]
    assert table.play(ANA, ruling).moves == moves


def test_an_ai_seats_wrong_guess_cannot_be_allowed():
    table = Table(merged=True, people=(ANA,)).draw(RIDDLE).each(Guess("oven"))
    assert (table.moves, table.to_act) == ({ANA: 3}, [BO])
