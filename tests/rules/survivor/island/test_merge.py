"""The end of team play: the theft, the deal and the roll for the inner ring."""

from game.rules.survivor.actions import Act
from game.rules.survivor.challenges.incidents import Advance
from game.rules.survivor.events import CardDrawn, Rolled, TeamPlayWon, TurnBegan
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PAGONG, TAGI, Table


def merged(seats=4, maps=0, rice=0, seed=1):
    """Pagong, who hold the maps, beat Tagi, who hold the rice."""
    items = {PAGONG: "map " * maps, TAGI: "rice " * rice}
    return Table(seats, spaces={PAGONG: 17}, items=items, seed=seed).roll(3)


def hands(table):
    return [table.items(seat) for seat in range(table.state.seats)]


def test_the_first_raft_to_the_merge_wins_with_no_exact_count_and_no_card():
    table = merged()
    assert (table.happened(TeamPlayWon), table.happened(CardDrawn)) == ([TeamPlayWon(PAGONG)], [])
    assert (table.state.space(PAGONG), table.state.phase) == (18, "individual")


def test_an_incident_can_bring_on_the_merge():
    table = Table(spaces={PAGONG: 16}).meet(Advance(2)).play(ANA, Act(0))
    assert (table.state.victors, table.state.phase) == (PAGONG, "individual")


def test_each_winner_takes_one_of_the_losers_items_before_the_deal():
    assert hands(merged(maps=2, rice=4)) == ["map rice", "rice", "map rice", "rice"]


def test_each_tribe_deals_equal_shares_and_returns_the_rest():
    table = merged(5, maps=5, rice=4)
    assert hands(table) == ["map rice", "", "map rice", "", "map rice"]
    assert table.state.tray[-3:] == ("map", "map", "rice")
    assert (table.items(PAGONG), table.items(TAGI)) == ("", "")


def test_a_stolen_item_stays_out_of_the_deal():
    assert hands(merged(maps=1, rice=1)) == ["", "", "rice", ""]


def test_the_theft_is_at_random():
    tables = (Table(spaces={PAGONG: 17}, items={TAGI: "map rice"}, seed=seed) for seed in range(8))
    assert {table.roll(1).items(ANA) for table in tables} == {"map", "rice"}


def test_everyone_rolls_to_start_the_inner_ring_and_only_the_tied_highest_roll_again():
    table = merged().roll(1, 3, 2, 3, 1, 2)
    rollers = [roll.seat for roll in table.happened(Rolled) if roll.purpose == "first"]
    assert rollers == [ANA, BO, CLEO, DEV, BO, DEV]
    assert (table.happened(TurnBegan)[-1], table.state.spaces[:4]) == (TurnBegan(DEV), (0, 0, 0, 0))
