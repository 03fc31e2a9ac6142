"""Rolling, moving, drawing a card, and whose turn is next."""

import pytest

from game.rules.survivor.actions import Act, Guess, Pass, Pick, Roll
from game.rules.survivor.events import CardDrawn, ImmunityWon, Reshuffled, TurnBegan
from tests.rules.survivor.builder import (
    ANA,
    BO,
    CLEO,
    DEV,
    ELIN,
    NEIGHBOR,
    PAGONG,
    RIDDLE,
    RULES,
    Table,
)


def readers(table, turns):
    for _ in range(turns):
        table.meet().play(table.state.reader, Act(0))
    return [turn.seat for turn in table.happened(TurnBegan)]


def drawn(table):
    """The OUTLAST card that a roll of 1 from midway turns up."""
    return table.roll(1).state.card


@pytest.mark.parametrize(("merged", "mover"), [(False, PAGONG), (True, ANA)])
@pytest.mark.parametrize(("face", "deck"), [(1, "outwit"), (2, "outplay"), (3, "outlast")])
def test_the_reader_moves_by_the_die_and_draws_from_the_deck_landed_on(merged, mover, face, deck):
    table = Table(merged=merged, spaces={mover: 0}).roll(face)
    assert (table.moves, [card.deck for card in table.happened(CardDrawn)]) == ({mover: face}, [deck])


def test_the_tribes_alternate_and_the_reader_rotates_within_each():
    assert readers(Table(5), 7) == [ANA, BO, CLEO, DEV, ELIN, BO, ANA, DEV]


def test_after_the_merge_play_goes_clockwise_past_those_voted_out():
    assert readers(Table(5, merged=True, out=(CLEO,)), 4) == [ANA, BO, DEV, ELIN, ANA]


def test_spaces_won_on_a_card_bring_no_second_card():
    table = Table(merged=True).draw(RIDDLE).play(DEV, Guess("toaster")).each(Pass())
    assert (len(table.happened(CardDrawn)), table.to_act, table.actions(BO)) == (1, [BO], [Roll()])


def test_the_first_to_the_council_is_chief_with_no_exact_count_and_no_card():
    table = Table(merged=True, spaces={ANA: 11}).roll(3)
    assert (table.state.space(ANA), table.state.chief, table.state.phase) == (12, ANA, "council")
    assert table.happened(CardDrawn) == []


def test_when_the_reader_arrives_with_another_the_reader_is_chief():
    table = Table(merged=True, spaces={ANA: 11, BO: 11}).draw(NEIGHBOR).each(Pick(0))
    assert table.happened(ImmunityWon) == [ImmunityWon(ANA)]


def test_other_arrivals_on_one_card_go_clockwise_from_the_reader():
    table = Table(merged=True, spaces={ANA: 11, CLEO: 11})
    readers(table, 1)
    table.draw(NEIGHBOR).each(Pick(0))
    assert table.happened(ImmunityWon) == [ImmunityWon(CLEO)]


def test_faces_from_recent_games_are_passed_over():
    assert drawn(Table(recent=("o07/team", "o08/team")).stack_deck("o07", "o08", "o09")) == "o09"


def test_the_other_side_of_a_recent_card_is_fresh():
    assert drawn(Table(recent=("o07/individual",)).stack_deck("o07")) == "o07"


def test_when_only_recent_faces_are_left_the_oldest_comes_first():
    recent = tuple(f"{card}/team" for card in reversed(RULES.content.outlast))
    assert drawn(Table(recent=recent).stack_deck("o07")) == [*RULES.content.outlast][-1]


def test_a_played_face_is_recorded_for_later_games():
    assert Table().draw(RIDDLE).each(Pass()).state.seen == ("r01/team",)


def test_a_deck_that_runs_out_is_reshuffled_from_its_own_discards():
    table = Table().draw(RIDDLE).each(Pass())
    state = table.state
    state.island, state.discards = RULES.content.island, state.discards + state.decks[2]
    state.decks = (*state.decks[:2], ())
    table.roll(1)
    assert table.happened(Reshuffled) == [Reshuffled("outlast")]
    assert (table.view(None).cards_left, state.discards) == ((55, 56, 55), (RIDDLE,))
