"""Set-up, the tribes and the opening rolls."""

from collections import Counter

import pytest

from game.rules.survivor.events import Rolled, Tied, TurnBegan
from game.rules.survivor.rounds import RollToMove
from game.rules.survivor.state import Options
from tests.rules.survivor.builder import ANA, BO, PAGONG, RULES, TAGI, Table


@pytest.mark.parametrize(
    ("seats", "pagong", "tagi"),
    [(4, [0, 2], [1, 3]), (5, [0, 2, 4], [1, 3]), (8, [0, 2, 4, 6], [1, 3, 5, 7])],
)
def test_the_tribes_sit_in_turn_round_the_table(seats, pagong, tagi):
    state = Table.fresh(seats).state
    assert (state.members(PAGONG), state.members(TAGI)) == (pagong, tagi)


def test_people_may_choose_their_tribes():
    table = Table.fresh(5, tribes=(TAGI, TAGI, PAGONG, PAGONG, TAGI)).roll(3, 1)
    assert [roll.seat for roll in table.happened(Rolled)] == [2, 0]
    assert (table.state.members(PAGONG), table.state.members(TAGI)) == ([3, 2], [0, 1, 4])
    assert all(table.view(1).items(TAGI))
    assert not any(table.view(1).items(PAGONG))


def test_each_tribe_starts_with_three_items_and_every_mover_at_the_start():
    view = Table.fresh().view(None)
    assert [len(stash) for stash in view.stashes] == [0, 0, 0, 0, 3, 3]
    assert (view.tray_left, view.cards_left, set(view.spaces)) == (29, (56, 56, 56), {0})


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (3, Options(), "Survivor takes 4 to 8 seats, not 3"),
        (9, Options(), "Survivor takes 4 to 8 seats, not 9"),
        (4, Options(tribes=(PAGONG, TAGI)), "tribes needs one tribe for each of the 4 seats, not 2"),
        (
            4,
            Options(tribes=(TAGI, TAGI, TAGI, PAGONG)),
            "the tribes may differ by one seat at most, but Pagong has 1 and Tagi 3",
        ),
        (4, Options(people=(4,)), "people are seats from 0 to 3, not 4"),
        (4, Options(castaways=("walt",) * 4), "4 seats need 4 different castaways"),
    ],
)
def test_a_table_that_cannot_play_is_told_why(seats, options, reason):
    assert RULES.setup_refusal(options, seats) == reason


def test_naming_the_castaways_leaves_a_seeds_cards_as_they_were():
    dealt = Table.fresh().state
    named = Table.fresh(castaways=dealt.castaways[::-1]).state
    assert (named.castaways, named.decks, named.tray) == (dealt.castaways[::-1], dealt.decks, dealt.tray)


@pytest.mark.parametrize(("faces", "first"), [((3, 1), ANA), ((1, 2), BO)])
def test_one_of_each_tribe_rolls_and_the_higher_goes_first(faces, first):
    table = Table.fresh().roll(*faces)
    assert [roll.seat for roll in table.happened(Rolled)] == [ANA, BO]
    assert (table.happened(TurnBegan), table.moves) == ([TurnBegan(first)], {})


def test_a_tied_opening_roll_is_rolled_again():
    table = Table.fresh().roll(2, 2, 1, 3)
    assert (table.happened(Tied), table.happened(TurnBegan)) == ([Tied((ANA, BO))], [TurnBegan(BO)])


def test_the_die_shows_one_two_and_three_equally_often():
    state, throw = Table().state, RollToMove(ANA)
    faces = Counter(throw.roll(state, "move") for _ in range(6000))
    assert sorted(faces) == [1, 2, 3]
    chi_squared = sum((times - 2000) ** 2 / 2000 for times in faces.values())
    assert chi_squared < 13.8  # A fair die goes over this once in a thousand seeds.
