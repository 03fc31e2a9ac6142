from game.ai.survivor import remarks
from game.ai.survivor.council.opinions import promise_record
from game.ai.survivor.council.talk import has_the_floor
from game.core.seats import mention
from game.rules.survivor.actions import (
    AcceptAlliance,
    BreakAlliance,
    OfferAlliance,
    Pass,
    Plead,
    Promise,
    Propose,
    Roll,
    Vote,
    Wait,
)
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.events import Crowned
from tests.ai.survivor.positions import CAST, agent, choice, move
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, Table

FEMI = 5
SEEDS = range(10)


def council(seed=1, short=False, **options):
    return Table(6, merged=True, castaways=CAST, short=short, seed=seed, **options).council()


def until(table, seat):
    """The clock runs on to a beat on which an AI in `seat` would speak unasked."""
    while seat not in table.to_act or not has_the_floor(agent(table, seat)):
        table.each(Wait())
    return table


def say(table, seat, speech):
    if seat not in table.to_act:
        table.each(Wait())
    return table.play(seat, speech)


def ballot(table, seat):
    return move(table.say_nothing(), seat).target


def after_a_promise(seed, written):
    """Bo tells Dev that he will vote for Cleo, and writes `written`. Femi goes either way."""
    table = say(council(seed), BO, Promise(CLEO, DEV))
    return table.vote({ANA: FEMI, BO: written, CLEO: FEMI, DEV: CLEO, ELIN: FEMI, FEMI: ELIN})


def kept_and_broken(table, seat, other):
    return tuple(tally[other] for tally in promise_record(agent(table, seat)))


def test_a_broken_promise_is_remembered_at_the_next_council():
    assert {ballot(after_a_promise(seed, FEMI).council(), DEV) for seed in SEEDS} == {BO}
    assert {ballot(after_a_promise(seed, CLEO).council(), DEV) for seed in SEEDS} != {BO}


def test_only_those_who_heard_a_promise_hold_it_against_anyone():
    table = after_a_promise(1, FEMI)
    assert [kept_and_broken(table, seat, BO) for seat in (DEV, ELIN)] == [(0, 1), (0, 0)]


def test_the_blame_for_a_missing_ballot_is_shared():
    table = say(say(council(), BO, Promise(CLEO)), ELIN, Promise(CLEO))
    table.vote({ANA: FEMI, BO: CLEO, CLEO: FEMI, DEV: FEMI, ELIN: FEMI, FEMI: ELIN})
    assert [kept_and_broken(table, DEV, seat) for seat in (BO, ELIN)] == [(0, 0.5)] * 2


def test_it_turns_on_one_who_puts_its_name_forward():
    assert {ballot(say(council(seed), CLEO, Propose(DEV)), DEV) for seed in SEEDS} == {CLEO}


def test_a_whisper_sways_only_the_one_who_hears_it():
    def ballots(seat, speech):
        return [ballot(say(council(seed), BO, speech), seat) for seed in SEEDS]

    assert ballots(DEV, Propose(FEMI, DEV)).count(FEMI) > ballots(DEV, Pass()).count(FEMI)
    assert ballots(ELIN, Propose(FEMI, DEV)) == ballots(ELIN, Pass())


def test_the_loyal_keep_their_word_and_the_faithless_may_not():
    for seat, always in ((BO, True), (CLEO, False)):
        written = {ballot(say(council(seed), seat, Promise(FEMI)), seat) for seed in SEEDS}
        assert (written == {FEMI}) is always


def test_it_accepts_a_friends_offer_but_not_an_enemys():
    offered = say(council(people=(BO,)), BO, OfferAlliance(DEV))
    assert move(until(offered, DEV), DEV) == AcceptAlliance(BO)
    betrayed = say(after_a_promise(1, FEMI).council(), BO, OfferAlliance(DEV))
    assert move(until(betrayed, DEV), DEV) != AcceptAlliance(BO)


def test_it_answers_a_persons_whisper():
    for seed in SEEDS:
        table = say(council(seed, people=(ANA,)), ANA, Propose(FEMI, BO))
        assert move(table, BO).to == ANA


def test_it_breaks_with_an_ally_who_broke_a_promise():
    table = say(say(council(), BO, OfferAlliance(DEV)), DEV, AcceptAlliance(BO))
    say(table, BO, Promise(CLEO, DEV)).vote({**dict.fromkeys(range(5), FEMI), FEMI: ELIN})
    assert move(until(table.council(), DEV), DEV) == BreakAlliance(BO)


def test_a_schemer_promises_its_winning_vote_to_several():
    table = council(short=True)
    for _ in range(2):
        table.play(CLEO, move(until(table, CLEO), CLEO))
    assert len({each.speech.target for each in table.state.talk if isinstance(each.speech, Promise)}) == 2


def test_a_chief_who_is_tied_for_the_win_takes_it():
    table = council(short=True).vote({ANA: BO, BO: ANA, CLEO: BO, DEV: ANA, ELIN: FEMI, FEMI: ELIN})
    assert move(table, ANA) == Vote(ANA)


def test_the_words_that_go_with_a_ballot_do_not_depend_on_it():
    for seed in SEEDS:
        tables = (say(council(), BO, Promise(name, ANA)).say_nothing() for name in (CLEO, DEV))
        one, other = (choice(table, BO, seed=seed) for table in tables)
        assert (one.action, other.action, one.remark) == (Vote(CLEO), Vote(DEV), other.remark)


def test_the_words_that_go_with_a_whisper_do_not_depend_on_it():
    whispers = OfferAlliance(ELIN), Propose(DEV, ELIN)
    one, other = (choice(until(say(council(people=(ANA,)), ANA, each), ELIN), ELIN) for each in whispers)
    assert one.action != other.action
    assert one.remark == other.remark != ""


def test_after_the_vote_it_says_why():
    table = say(council(), FEMI, Propose(BO)).vote({**dict.fromkeys(range(5), FEMI), FEMI: BO})
    grudges = [line.format(who=mention(FEMI)) for line in remarks.IN_HINDSIGHT["dealings"]]
    assert choice(table, BO)[:2] in [(Roll(), line) for line in grudges]


def test_finalists_plead_and_jurors_give_their_reasons():
    table = Table(6, merged=True, castaways=CAST, short=False, out=(CLEO, DEV, ELIN, FEMI)).jury()
    reasons = {line for each in remarks.FOR.values() for line in each}
    while not table.happened(Crowned) and isinstance(table.state.pending[0], Talk):
        action, remark, _ = choice(table, seat := table.to_act[0])
        if isinstance(action, Propose):
            assert remark.replace(mention(action.target), "{who}") in reasons
        table.play(seat, action)
    first_round = [type(each.speech) for each in table.state.talk[:6]]
    assert first_round == [Plead] * 2 + [Propose] * 4
