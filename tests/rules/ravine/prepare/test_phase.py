import pytest

from game.rules.ravine.actions import Ask, Decline, Give, Ready, Take
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.prepare.trading import OFFER_LIMIT
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def test_prepare_waits_for_all_the_living_in_any_order():
    table = Table((4, 0, 4)).prepare()
    assert table.play(CLEO, Ready()).to_act == [ANA]
    assert table.play(ANA, Ready()).to_act == []


def test_a_seat_with_nothing_to_do_is_still_asked_to_be_ready():
    assert Table().prepare().deeds(BO) == [Ready()]


def test_receiving_a_card_makes_a_seat_unready():
    table = Table(hands={ANA: "wood"}).prepare().play(BO, Ready()).play(ANA, Give("wood", BO))
    assert table.to_act == [ANA, BO, CLEO]


def test_a_ready_seat_still_answers_requests_and_stays_ready():
    table = Table(hands={BO: "wood"}).prepare().play(BO, Ready()).play(ANA, Ask("wood", BO))
    assert table.play(BO, Decline()).to_act == [ANA, CLEO]


def test_anyone_may_take_from_the_camp_pile():
    table = Table(pile="taser wood").prepare().play(CLEO, Take("taser"))
    assert (table.hands, table.pile) == (["", "", "taser"], "wood")
    assert table.refusal(ANA, Take("taser"))


def test_the_camp_pile_is_out_of_reach_outside_prepare():
    assert Table(pile="wood").day().refusal(ANA, Take("wood"))
    assert Table(pile="taser").night("cougar").hearts == [2, 2, 2]


@pytest.mark.parametrize("offers", [0, OFFER_LIMIT])
@pytest.mark.parametrize("seat", [ANA, BO])
@pytest.mark.parametrize("card", ["", "hoarder", "silent-treatment", "the-shakes", "grave-chill"])
def test_the_actions_listed_are_the_candidates_that_nothing_refuses(card, seat, offers):
    hands = {ANA: "wood trout chocolate wood", BO: "stone fiber fiber grub"}
    table = Table((4, 5, 6), hands=hands, afflictions={seat: card}, pile="stone").prepare()
    table.state.players[ANA].offers = offers
    candidates = Prepare().candidates(table.state, ANA)
    assert table.actions(ANA) == [each for each in candidates if not table.refusal(ANA, each)]
