"""The talk before a vote."""

from game.rules.survivor.actions import (
    AcceptAlliance,
    BreakAlliance,
    OfferAlliance,
    Pass,
    Plead,
    Promise,
    Propose,
)
from game.rules.survivor.council.talk import allies
from game.rules.survivor.events import Confided, Passed, Spoke, VotingBegan, Whispered
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, Table


def talk(chief=ANA):
    return Table(merged=True, short=False).council(chief)


def test_the_talk_goes_round_three_times_from_the_chief():
    table = talk(CLEO)
    while not table.happened(VotingBegan):
        table.each(Plead())
    assert [spoke.seat for spoke in table.happened(Spoke)] == [CLEO, DEV, ANA, BO] * 3


def test_the_talk_ends_once_everyone_in_a_row_has_passed():
    table = talk().play(ANA, Pass()).play(BO, Plead()).say_nothing()
    assert [passed.seat for passed in table.happened(Passed)] == [ANA, CLEO, DEV, ANA, BO]


def test_nobody_can_propose_the_chief():
    assert talk().each(Pass()).refusal(BO, Propose(ANA)) == "Ana is the Chief, and has immunity."


def test_a_promise_binds_nobody():
    table = talk().play(ANA, Promise(BO)).vote({ANA: DEV, BO: DEV, CLEO: DEV, DEV: BO})
    assert table.state.out == (DEV,)


def test_a_whisper_is_heard_by_two_and_only_noticed_by_the_rest():
    table = talk().play(ANA, Propose(DEV, to=BO))
    assert [len(table.view(seat).talk) for seat in (ANA, BO, CLEO, None)] == [1, 1, 0, 0]
    assert [event.seat for event in table.happened(Confided)] == [ANA, BO]
    assert table.happened(Whispered) == [Whispered(ANA, BO)]


def test_an_alliance_takes_an_offer_and_an_acceptance():
    table = talk()
    assert table.refusal(ANA, AcceptAlliance(BO)) == "Bo has not offered you an alliance."
    assert table.refusal(ANA, BreakAlliance(BO)) == "You have no alliance with Bo."
    table.play(ANA, OfferAlliance(BO))
    assert table.refusal(BO, OfferAlliance(ANA)) == "An offer between you and Ana is already open."
    assert not allies(table.state.talk, ANA)
    assert allies(table.play(BO, AcceptAlliance(ANA)).state.talk, ANA) == [BO]


def test_an_alliance_stands_from_one_council_to_the_next_until_it_is_broken():
    table = talk().play(ANA, OfferAlliance(BO)).play(BO, AcceptAlliance(ANA))
    table.vote({ANA: DEV, BO: DEV, CLEO: DEV, DEV: BO}).council(BO)
    assert table.refusal(BO, OfferAlliance(ANA)) == "You and Ana are allies already."
    assert not allies(table.play(BO, BreakAlliance(ANA)).state.talk, ANA)
