"""Hard's search, and the states that it imagines."""

from collections import Counter

from game.core.chance import Chance
from game.rules.survivor.actions import AcceptAlliance, Act, Choose, OfferAlliance, Plead, Promise, Vote
from game.rules.survivor.challenges.incidents import Advance, Gamble, Hinder, Retreat
from tests.ai.survivor.council.test_council import FEMI, council, say, until
from tests.ai.survivor.positions import CAST, choice, move
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, RULES, Table


def samples(table, seat):
    return [RULES.sample(table.view(seat), Chance.seeded(seed)) for seed in range(12)]


def close_race():
    """Ana, the Chief, has three votes promised and Bo two. Bo has promised his to Ana."""
    table = council(short=True)
    for seat, name in ((ANA, BO), (BO, ANA), (CLEO, BO), (DEV, ANA), (ELIN, ANA), (FEMI, BO)):
        say(table, seat, Promise(name))
    return table.say_nothing()


def test_it_withholds_a_promised_vote_that_would_cost_it_the_game():
    assert move(close_race(), BO) == Vote(ANA) != move(close_race(), BO, "hard")


def test_ballots_that_are_sealed_do_not_sway_it():
    one, other = (choice(close_race().play(DEV, Vote(name)), BO, "hard") for name in (ANA, BO))
    assert one == other


def test_whispers_that_it_did_not_hear_do_not_sway_it():
    tables = (say(council(short=True), ANA, each) for each in (OfferAlliance(CLEO), Promise(DEV, CLEO)))
    one, other = (choice(table, BO, "hard") for table in tables)
    assert one == other


def test_it_does_not_know_its_rivals_tempers():
    one, other = (council(short=True) for _ in range(2))
    other.state.castaways = (CAST[0], *reversed(CAST[1:]))
    assert choice(one, ANA, "hard") == choice(other, ANA, "hard")


def test_it_answers_a_person_before_it_looks_after_itself():
    table = say(council(short=True, people=(BO,)), BO, OfferAlliance(DEV))
    assert move(until(table, DEV), DEV, "hard") == AcceptAlliance(BO)


def test_it_takes_a_bad_gamble_that_is_its_one_chance_of_the_idol():
    table = Table(merged=True, castaways=CAST[:4], spaces={ANA: 9, BO: 11, CLEO: 11, DEV: 11})
    table.meet(Gamble(3, (Advance(3),), (Retreat(5),)))
    assert (move(table, ANA), move(table, ANA, "hard")) == (Act(1), Act(0))


def test_it_sends_back_the_rival_who_is_about_to_win():
    table = Table(merged=True, spaces={ANA: 9, BO: 3, CLEO: 11, DEV: 4}).meet(Hinder(3)).play(ANA, Act(0))
    assert move(table, ANA, "hard") == Choose(CLEO)


def test_a_whisper_that_was_only_seen_is_imagined_in_several_ways():
    table = say(say(council(), ANA, OfferAlliance(CLEO)), BO, Plead())
    whispers = {state.talk[0] for state in samples(table, DEV)}
    assert len(whispers) > 1
    assert {(each.speaker, each.listener) for each in whispers} == {(ANA, CLEO)}


def test_the_ballots_that_were_read_are_dealt_out_afresh_but_for_its_own():
    table = council().vote({ANA: FEMI, BO: CLEO, CLEO: FEMI, DEV: CLEO, ELIN: FEMI, FEMI: ELIN})
    deals = [{each.voter: each.target for each in state.ballots} for state in samples(table, BO)]
    assert len({deal[ANA] for deal in deals}) > 1
    for deal in deals:
        assert Counter(deal.values()) == {FEMI: 3, CLEO: 2, ELIN: 1}
        assert deal[BO] == CLEO
        assert all(voter != name for voter, name in deal.items())
