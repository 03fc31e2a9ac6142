"""The talk before a vote."""

import pytest

from game.rules.survivor.actions import (
    AcceptAlliance,
    BreakAlliance,
    OfferAlliance,
    Pass,
    Plead,
    Promise,
    Propose,
    Wait,
)
from game.rules.survivor.council.talk import allies
from game.rules.survivor.events import Confided, Spoke, VotingBegan, Whispered
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, Table


def talk(chief=ANA, **options):
    return Table(merged=True, short=False, **options).council(chief)


def test_anyone_may_speak_at_any_moment_and_a_person_several_times():
    table = (
        talk(CLEO, people=(BO, DEV)).play(BO, Plead(), Propose(DEV)).play(DEV, Plead()).play(BO, Promise(DEV))
    )
    assert [spoke.seat for spoke in table.happened(Spoke)] == [BO, BO, DEV, BO]
    assert table.to_act == [ANA, BO, CLEO, DEV]


def test_each_may_say_only_so_much():
    table = talk(people=(BO,)).play(BO, *[Plead()] * 4)
    assert table.actions(BO) == [Pass(), Wait()]
    assert table.refusal(BO, Plead()) == "You have said your 4 things for this vote."


def test_the_talk_ends_once_everyone_is_ready():
    table = talk().play(DEV, Pass()).play(ANA, Pass()).play(CLEO, Pass())
    assert (table.to_act, table.happened(VotingBegan)) == ([BO], [])
    assert table.play(BO, Pass()).happened(VotingBegan)


@pytest.mark.parametrize(("seconds", "beats"), [(None, 30), (10, 4), (0, 100)])
def test_the_talk_ends_when_its_time_is_up(seconds, beats):
    table = talk(talk_seconds=seconds)
    for _ in range(beats - 1):
        table.each(Wait())
    assert not table.happened(VotingBegan)
    assert bool(table.each(Wait()).happened(VotingBegan)) == (seconds != 0)


def test_a_whisper_brings_back_an_ai_seat_that_was_ready_but_not_a_person():
    table = talk(people=(ANA, BO)).play(BO, Pass()).play(CLEO, Pass())
    assert table.play(ANA, OfferAlliance(BO), OfferAlliance(CLEO)).to_act == [ANA, CLEO, DEV]


def test_vote_for_me_may_be_whispered_only_when_the_vote_is_for_the_winner():
    assert Table(merged=True).council().play(BO, Propose(BO, to=DEV)).view(DEV).talk[0].speech == Propose(
        BO, DEV
    )
    assert talk().refusal(BO, Propose(BO, to=DEV)) == "You cannot vote for yourself."
    assert Table(merged=True).council().refusal(BO, Promise(BO, to=DEV)) == "You cannot vote for yourself."


def test_nobody_can_propose_the_chief():
    assert talk().refusal(BO, Propose(ANA)) == "Ana is the Chief, and has immunity."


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
