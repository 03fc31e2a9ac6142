"""The jury, and what settles it when it cannot agree."""

from itertools import cycle

import pytest

from game.rules.survivor.actions import Pass, Plead, Promise, Propose, Vote, Wait
from game.rules.survivor.events import Crowned, VotingBegan
from game.rules.survivor.records import Council
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, RULES, Table

SPLIT = {DEV: ANA, CLEO: BO}


def jury(chiefs=(ANA, BO), **arrangement):
    """Dev and then Cleo have been voted out, under these Chiefs."""
    table = Table(merged=True, short=False, out=(DEV, CLEO), **arrangement)
    table.state.councils = tuple(Council("expel", chief, (), ()) for chief in chiefs)
    return table.jury()


def jurors_say(*speeches):
    table = jury(people=(DEV, CLEO))
    for juror, speech in zip(cycle((DEV, CLEO)), speeches):
        table.play(juror, speech)
    return table.say_nothing()


def test_the_finalists_may_only_plead_and_only_the_jurors_vote():
    table = jury()
    assert table.actions(ANA) == [Pass(), Wait(), Plead()]
    assert (table.say_nothing().to_act, table.actions(DEV)) == ([CLEO, DEV], [Vote(ANA), Vote(BO)])


def test_a_jury_that_agrees_aloud_needs_no_vote():
    table = jurors_say(Propose(BO), Propose(BO))
    assert (table.happened(Crowned), table.happened(VotingBegan)) == ([Crowned(BO, "agreement")], [])


def test_a_juror_can_be_talked_round():
    table = jurors_say(Propose(ANA), Propose(BO), Propose(BO))
    assert table.happened(Crowned) == [Crowned(BO, "agreement")]


@pytest.mark.parametrize("speech", [Propose(ANA), Pass(), Propose(BO, to=DEV), Promise(BO)], ids=str)
def test_anything_short_of_open_agreement_goes_to_a_vote(speech):
    assert jurors_say(Propose(BO), speech).to_act == [CLEO, DEV]


def test_a_majority_of_the_jury_is_enough():
    table = Table(5, merged=True, short=False, out=(DEV, CLEO, ELIN)).jury().vote({**SPLIT, ELIN: BO})
    assert table.happened(Crowned) == [Crowned(BO, "votes")]


def test_a_tied_jury_votes_once_more():
    table = jury(chiefs=(ANA, ANA)).vote(SPLIT).vote({DEV: BO, CLEO: BO})
    assert table.happened(Crowned) == [Crowned(BO, "votes")]


def test_a_second_tie_goes_to_the_most_immunities():
    table = jury(chiefs=(BO, BO), items={ANA: "map"}).vote(SPLIT).vote(SPLIT)
    assert table.happened(Crowned) == [Crowned(BO, "immunities")]


def test_equal_immunities_go_to_the_most_items():
    table = jury(items={ANA: "map", BO: "rice rice"}).vote(SPLIT).vote(SPLIT)
    assert table.happened(Crowned) == [Crowned(BO, "items")]


def test_equal_items_go_to_the_die():
    assert jury().vote(SPLIT).vote(SPLIT).roll(2, 2, 1, 3).happened(Crowned) == [Crowned(BO, "roll")]


def test_the_score_counts_castaways_outlasted_and_final_votes():
    outcome = RULES.outcome(jury().vote({DEV: BO, CLEO: BO}).state)
    assert (outcome.winners, [score.total for score in outcome.scores]) == ((BO,), [2, 5, 1, 0])
