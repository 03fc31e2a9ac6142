"""Tribal Council: immunity, the ballots, the tie-break, and the short game's vote for a winner."""

from itertools import permutations

import pytest

from game.rules.survivor.actions import Vote
from game.rules.survivor.council.voting import reading_order
from game.rules.survivor.events import Crowned, TieBroken
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, RULES, Table

DEV_IS_OUT = {ANA: DEV, BO: DEV, CLEO: DEV, DEV: BO}


def long_game(seats=4, chief=ANA, **arrangement):
    return Table(seats, merged=True, short=False, **arrangement).council(chief).say_nothing()


def short_game():
    return Table(merged=True).council().say_nothing()


def test_everyone_votes_but_not_for_the_chief_or_themselves():
    table = long_game()
    assert (table.to_act, table.actions(BO)) == ([ANA, BO, CLEO, DEV], [Vote(CLEO), Vote(DEV)])
    assert table.refusal(BO, Vote(ANA)) == "Ana is the Chief, and has immunity."
    assert table.refusal(BO, Vote(BO)) == "You cannot vote for yourself."


def test_those_voted_out_neither_vote_nor_can_be_voted_for():
    table = long_game(5, out=(CLEO,))
    assert (table.to_act, table.actions(BO)) == ([ANA, BO, DEV, ELIN], [Vote(DEV), Vote(ELIN)])


def test_the_most_votes_puts_a_torch_out_and_its_items_go_back():
    table = long_game(items={DEV: "map map", BO: "rice"}).vote(DEV_IS_OUT)
    assert (table.state.out, table.gains, table.state.tray[-2:]) == ((DEV,), {DEV: -2}, ("map", "map"))


def test_ballots_are_shuffled_before_they_are_read():
    readings = (long_game(seed=seed).vote(DEV_IS_OUT).state.council.read for seed in range(20))
    assert set(readings) == {(BO, DEV, DEV, DEV), (DEV, BO, DEV, DEV)}


@pytest.mark.parametrize("ballots", ["000112", "001122", "000011", "00123", "000001", "00011"])
def test_no_other_order_of_reading_leaves_the_result_open_for_longer(ballots):
    def open_for(order):
        tops = ([*sorted(map(order[:read].count, set(order)), reverse=True), 0] for read in range(len(order)))
        return sum(first - second <= len(order) - read for read, (first, second, *_) in enumerate(tops))

    orders = set(permutations(map(int, ballots)))
    assert {open_for(reading_order(order)) for order in orders} == {max(map(open_for, orders))}
    assert all(sorted(reading_order(order)) == sorted(order) for order in orders)


def test_the_chief_breaks_a_tie_aloud_among_the_tied_only():
    table = long_game().vote({ANA: BO, BO: CLEO, CLEO: BO, DEV: CLEO})
    assert (table.to_act, table.actions(ANA)) == ([ANA], [Vote(BO), Vote(CLEO)])
    table.play(ANA, Vote(CLEO))
    assert (table.state.out, table.happened(TieBroken)) == ((CLEO,), [TieBroken(ANA, CLEO)])


def test_after_a_vote_the_race_starts_afresh_from_the_chiefs_left_and_immunity_ends():
    table = long_game(chief=CLEO).vote(DEV_IS_OUT)
    assert (table.state.spaces[:3], table.state.chief) == ((0, 0, 0), None)
    assert (table.state.phase, table.to_act) == ("individual", [ANA])


def test_with_three_left_the_chiefs_ballot_decides_and_the_last_two_go_to_the_jury():
    table = long_game(out=(DEV,))
    assert table.to_act == [ANA]
    table.vote({ANA: BO})
    assert (table.state.phase, table.state.council.nominees) == ("jury", (ANA, CLEO))


def test_the_short_game_votes_for_a_winner_other_than_oneself():
    table = short_game()
    assert table.actions(BO) == [Vote(ANA), Vote(CLEO), Vote(DEV)]
    assert table.refusal(ANA, Vote(ANA)) == "You cannot vote for yourself."
    table.vote(DEV_IS_OUT)
    assert (RULES.outcome(table.state).winners, table.state.out, table.to_act) == ((DEV,), (), [])


@pytest.mark.parametrize("winner", [ANA, BO])
def test_a_chief_tied_in_the_short_game_may_pick_either_themselves_or_the_other(winner):
    table = short_game().vote({ANA: BO, BO: ANA, CLEO: BO, DEV: ANA}).play(ANA, Vote(winner))
    assert table.happened(Crowned) == [Crowned(winner, "tie-break")]
