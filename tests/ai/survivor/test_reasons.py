"""Hard's advice in a seat that a human plays."""

import pytest

from game.ai import decide, hint_refusal
from game.ai.policy import Situation
from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.rules.survivor.actions import Guess, Pick, Wait
from game.rules.survivor.challenges.incidents import Advance, Gamble, Give, Hinder, Steal
from game.rules.survivor.records import Disclosure
from game.rules.survivor.state import Options
from tests.ai.survivor.council.test_council import council
from tests.ai.survivor.positions import CAST, hint
from tests.rules.conformance import Playthrough
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, NEIGHBOR, PLANK, RIDDLE, RULES, SOS, Table

SEATS = default_seats(["human"] * 8)


def assert_is_a_line(reason):
    assert reason.endswith(".")
    assert 20 < len(with_names(reason, SEATS)) <= 90


@pytest.mark.usefixtures("one_trial")
@pytest.mark.parametrize("short", [True, False])
def test_every_decision_of_a_badly_played_game_gets_a_reason_or_a_refusal(short):
    game = Playthrough(RULES, Options(short=short, people=(0, 1, 2, 3)), 4, seed=2)
    for state, seat, listed, *_ in game.decisions:
        view = RULES.view(state, seat)
        if not hint_refusal("survivor", view, seat):
            advice = decide("hard", Situation(RULES, view, seat, listed, Chance(1), for_human=True))
            assert advice.action in listed
            assert_is_a_line(advice.reason)


@pytest.mark.parametrize("effect", [Hinder(2), Steal(1), Give(1), Gamble(2, (Advance(2),))])
def test_what_follows_from_an_incident_gets_a_reason(effect):
    table = Table(merged=True, items=dict.fromkeys(range(4), "map")).meet(effect)
    assert_is_a_line(hint(table.play(ANA, table.actions(ANA)[0]), ANA).reason)


def test_there_is_no_hint_for_a_puzzle_a_sketch_an_appeal_or_ones_own_taste():
    sketch = Table(merged=True).draw(SOS).roll(1)
    decisions = [
        *((Table().draw(card), BO) for card in (RIDDLE, PLANK)),
        (Table(merged=True).draw(SOS).roll(1), ANA),
        (sketch.play(ANA, sketch.actions(ANA)[0]), BO),
        (Table(people=(BO,)).draw(RIDDLE).play(BO, Guess("net")).play(DEV, Wait()), BO),
        (Table().draw(NEIGHBOR), ANA),
    ]
    for table, seat in decisions:
        assert seat in table.to_act
        assert hint_refusal("survivor", table.view(seat), seat)


def test_a_hint_predicts_from_the_answers_shown_and_counts_them():
    table = Table(merged=True).draw(NEIGHBOR)
    traits = tuple(reply.trait for reply in table.state.challenge.poll.options)
    table.state.disclosures = tuple(Disclosure(ANA, traits[option], traits) for option in (2, 0, 2))
    advice = hint(table, BO)
    assert advice.action == Pick(2)
    assert with_names(advice.reason, SEATS) == f"Ana has picked the {traits[2]} answer 2 of 3 times."


@pytest.mark.usefixtures("one_trial")
@pytest.mark.parametrize(
    ("arrange", "seat"),
    [
        (lambda: Table(6, merged=True).draw(NEIGHBOR), BO),
        (lambda: Table(6, merged=True).meet(Gamble(2, (Advance(1),))), ANA),
        (council, ANA),
        (lambda: council(short=True).say_nothing(), CLEO),
    ],
)
def test_no_persona_and_nothing_simulated_sways_a_hint(arrange, seat):
    table, hints = arrange(), set()
    for turn in range(len(CAST)):
        table.state.castaways, table.seed = CAST[turn:] + CAST[:turn], turn
        advice = hint(table, seat)
        hints.add((advice.action, advice.reason))
    assert len(hints) == 1
