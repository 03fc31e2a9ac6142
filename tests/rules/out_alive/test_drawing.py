import pytest

from game.rules.out_alive.actions import Discard, Draw, TakeDiscard
from game.rules.out_alive.events import Drew, FoundNothing, Reshuffled, Saw, TookDiscard
from game.rules.out_alive.state import Options
from tests.rules.out_alive.builder import ANA, RULES, Table


@pytest.mark.parametrize(("seats", "cards"), [(2, 88), (4, 88), (5, 176), (8, 176)])
def test_seven_cards_each_and_one_discard_come_from_one_deck_or_two(seats, cards):
    state = RULES.setup(Options(), seats, 1)
    assert [len(hand) for hand in state.hands] == [7] * seats
    assert (len(state.discards), len(state.deck)) == (1, cards - 7 * seats - 1)


def test_any_seat_may_go_first():
    assert {RULES.setup(Options(), 3, seed).turn for seed in range(20)} == {0, 1, 2}


def test_two_cards_come_off_the_deck():
    table = Table(deck="rope knife tarp", drawn=False)
    assert table.play(Draw()) == [Drew(ANA, 2), Saw(ANA, ("rope", "knife"))]
    assert (table.hand(), table.state.deck) == ("knife rope", ("tarp",))


def test_the_top_discard_comes_with_one_card_off_the_deck():
    table = Table(deck="rope knife", discards="pot flint", drawn=False)
    assert table.play(TakeDiscard()) == [TookDiscard(ANA, "flint"), Drew(ANA, 1), Saw(ANA, ("rope",))]
    assert (table.hand(), table.state.discards) == ("flint rope", ("pot",))


def test_a_turn_has_one_draw_and_it_comes_first():
    table = Table("rope", discards="pot flint", drawn=False)
    assert "Draw first" in table.refusal(Discard("rope"))
    table.play(TakeDiscard())
    assert "You have drawn" in table.refusal(TakeDiscard())


def test_an_empty_discard_pile_cannot_be_taken_from():
    assert Table(discards="", drawn=False).refusal(TakeDiscard()) == "The discard pile is empty."


def test_an_empty_deck_is_reshuffled_from_all_but_the_top_discard():
    table = Table(deck="tarp", discards="rope rope rope flint", drawn=False)
    assert table.play(Draw())[0] == Reshuffled()
    assert (table.hand(), table.state.deck, table.state.discards) == ("rope tarp", ("rope",) * 2, ("flint",))


def test_only_what_exists_is_drawn():
    assert Table(deck="tarp", drawn=False).play(Draw())[0] == Drew(ANA, 1)
    assert Table("rope", deck="", drawn=False).play(Draw()) == [FoundNothing(ANA)]
