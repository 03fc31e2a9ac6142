import msgspec
import pytest

from game.rules.out_alive.content import NEEDS, Content
from game.rules.out_alive.rules import OutAlive
from game.rules.out_alive.state import SEATS_TO_A_DECK, Options
from tests.rules.out_alive.builder import CONTENT


def changed(group, cards, **fields):
    tables = msgspec.to_builtins(CONTENT)
    for card in cards:
        tables[group].setdefault(card, dict(tables["tool"]["rope"])).update(fields)
    return msgspec.convert(tables, Content)


def test_the_deck_keeps_the_printed_totals():
    groups = CONTENT.rescue, CONTENT.survival, CONTENT.tool, CONTENT.injury
    assert [sum(card.copies for card in group.values()) for group in groups] == [4, 18, 59, 7]


@pytest.mark.parametrize("need", NEEDS)
def test_every_need_has_cards_to_spare_at_a_full_table(need):
    assert sum(need in CONTENT.needs.get(card, ()) for card in CONTENT.deck) >= 2 * SEATS_TO_A_DECK


def test_a_second_need_that_repeats_the_first_is_no_choice():
    assert changed("survival", ["stew"], need="fire").needs["stew"] == ("fire",)


def test_one_kind_of_card_cannot_be_the_only_way_to_two_needs():
    others = [card for card, needs in CONTENT.needs.items() if card != "stew" and {"food", "fire"} & {*needs}]
    [flaw] = OutAlive.playability.flaws(changed("survival", others, copies=0))
    assert "meet all four needs" in flaw.cause


def test_every_tool_has_a_use():
    assert {tool for tools in CONTENT.tools.values() for tool in tools} == set(CONTENT.tool)


def test_a_deck_too_small_to_deal_is_refused():
    rules = OutAlive(changed("tool", CONTENT.tool, copies=0))
    assert rules.setup_refusal(Options(), 4) is None
    assert rules.setup_refusal(Options(), 8) is None
    thin = msgspec.structs.replace(rules.content, injury={})
    assert "22 cards are too few" in OutAlive(thin).setup_refusal(Options(), 4)
