import msgspec

from game.rules.out_alive.content import Content
from game.rules.out_alive.rules import OutAlive
from game.rules.out_alive.state import Options
from tests.rules.out_alive.builder import CONTENT


def changed(group, cards, **fields):
    tables = msgspec.to_builtins(CONTENT)
    for card in cards:
        tables[group].setdefault(card, dict(tables["tool"]["rope"])).update(fields)
    return msgspec.convert(tables, Content)


def test_the_deck_keeps_the_printed_totals():
    groups = CONTENT.rescue, CONTENT.survival, CONTENT.tool, CONTENT.injury
    assert [sum(card.copies for card in group.values()) for group in groups] == [4, 18, 59, 7]


def test_every_tool_has_a_use():
    assert {tool for tools in CONTENT.tools.values() for tool in tools} == set(CONTENT.tool)


def test_a_deck_too_small_to_deal_is_refused():
    rules = OutAlive(changed("tool", CONTENT.tool, copies=0))
    assert rules.setup_refusal(Options(), 4) is None
    assert rules.setup_refusal(Options(), 8) is None
    thin = msgspec.structs.replace(rules.content, injury={})
    assert "22 cards are too few" in OutAlive(thin).setup_refusal(Options(), 4)
