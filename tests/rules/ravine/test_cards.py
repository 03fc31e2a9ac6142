from game.core.piles import without
from game.rules.ravine.events import Found, MadnessDrawn, Reshuffled
from tests.rules.ravine.builder import ANA, Table


def with_forage_deck(cards: str, *, rest_to: str) -> Table:
    table = Table()
    setattr(table.state, rest_to, without(table.state.forage_deck, cards.split()))
    table.state.forage_deck = tuple(cards.split())
    return table


def test_the_last_forage_cards_are_drawn_before_the_reshuffled_discards():
    table = with_forage_deck("trout", rest_to="forage_discards")
    discards = table.state.forage_discards
    (found,) = table.forage({ANA: 2}).happened(Found)
    assert (found.cards[0], len(found.cards)) == ("trout", 2)
    assert table.happened(Reshuffled) == [Reshuffled("forage")]
    assert len(table.state.forage_deck) == 101
    assert table.state.forage_deck != discards[1:]


def test_the_forage_deck_is_not_reshuffled_until_a_card_is_missing():
    table = with_forage_deck("trout wood", rest_to="forage_discards").forage({ANA: 2})
    assert (table.state.forage_deck, table.happened(Reshuffled)) == ((), [])


def test_with_no_discards_either_a_forager_gets_what_is_left():
    table = with_forage_deck("wood", rest_to="pile").forage({ANA: 3})
    assert (table.hearts[ANA], table.hands[ANA]) == (1, "wood")


def test_an_empty_madness_deck_is_reshuffled_from_its_discards():
    table = Table((1, 4, 4))
    table.state.madness_deck, table.state.madness_discards = (), table.state.madness_deck
    table.health_check()
    assert table.happened(Reshuffled) == [Reshuffled("madness")]
    assert (len(table.happened(MadnessDrawn)), len(table.state.madness_deck)) == (1, 20)


def test_with_every_madness_card_out_of_reach_nothing_is_drawn():
    table = Table((1, 4, 4))
    table.state.madness_deck, table.state.box = (), table.state.box + table.state.madness_deck
    assert (table.health_check().happened(MadnessDrawn), table.to_act) == ([], [])
