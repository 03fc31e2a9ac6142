import pytest

from game.rules.ravine.actions import Agree, Ask, Craft, Decline, Eat, Give, Ready, Take
from game.rules.ravine.state import Rebuff
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def market(**arrangement) -> Table:
    return Table(hands={ANA: "wood grub", BO: "stone"}, pile="fiber", **arrangement).prepare()


def pestered(times: int) -> Table:
    table = market()
    for _ in range(times):
        table.play(ANA, Ask("stone", BO)).play(BO, Decline())
    return table


def test_a_gift_needs_no_consent():
    assert market().play(ANA, Give("wood", CLEO)).hands == ["grub", "stone", "wood"]


def test_nothing_is_given_to_the_dead_or_from_anothers_hand():
    table = market(hearts=(4, 4, 0))
    assert table.refusal(ANA, Give("wood", CLEO))
    assert table.refusal(ANA, Give("stone", BO))


def test_a_request_waits_for_the_holder_alone():
    table = market().play(ANA, Ask("stone", BO))
    assert (table.to_act, table.refusal(BO, Ready())) == ([BO], "Answer the request first.")
    assert table.play(BO, Agree()).hands == ["grub stone wood", "", ""]


def test_a_trade_swaps_both_cards():
    assert market().play(ANA, Ask("stone", BO, "grub")).play(BO, Agree()).hands == ["stone wood", "grub", ""]


def test_a_declined_trade_moves_nothing_and_is_remembered_for_the_day():
    table = market().play(ANA, Ask("stone", BO, "grub")).play(BO, Decline())
    assert (table.hands, table.state.rebuffs) == (["grub wood", "stone", ""], (Rebuff(ANA, BO, "stone"),))
    assert table.prepare().state.rebuffs == ()


def test_a_trade_needs_both_players_able_to_give():
    table = market(afflictions={ANA: "hoarder"})
    assert table.refusal(ANA, Ask("stone", BO, "grub")) == "Hoarder: Ana cannot give anything."
    assert table.refusal(ANA, Ask("stone", BO)) is None


@pytest.mark.parametrize(
    "offer", [Give("wood", BO), Ask("stone", BO), Ask("stone", BO, "grub"), Craft("spear")]
)
def test_a_seat_has_ten_offers_in_a_prepare(offer):
    table = pestered(9).play(ANA, offer)
    assert table.state.players[ANA].offers == 10
    assert pestered(10).refusal(ANA, offer) == "You have made all 10 of your gifts and requests for today."


def test_the_cap_leaves_eating_taking_and_crafting_alone():
    assert {type(action) for action in pestered(10).deeds(ANA)} == {Ready, Eat, Craft, Take}


def test_the_cap_is_each_seats_own_and_starts_afresh_each_day():
    table = pestered(10)
    assert table.refusal(BO, Give("stone", ANA)) is None
    assert table.prepare().refusal(ANA, Give("wood", BO)) is None
