import pytest

from game.ai.policy import situation
from game.core.errors import BadInputError
from game.core.match import Match, Step
from game.core.seats import default_seats
from tests.core.jar import JAR, Grab, Options, Take, Took


def start(*kinds: str, sweets: int = 20, seed: int = 1) -> Match:
    return Match.start(JAR, Options(sweets), default_seats(kinds), seed)


def test_a_match_refuses_to_start_with_the_wrong_number_of_seats():
    with pytest.raises(BadInputError, match="Jar takes 2 to 4 seats, not 1"):
        start("human")


def test_each_decision_is_recorded_with_its_events_and_remark():
    match = start("human", "easy")
    match.play(0, Take(1))
    match.play(1, Take(2), "Mine.")
    assert match.steps == [
        Step(0, Take(1), (Took(0),), by_human=True),
        Step(1, Take(2), (Took(1), Took(1)), by_human=False, remark="Mine."),
    ]


def test_earlier_states_stay_as_they_were():
    match = start("human", "human")
    match.play(0, Take(1))
    match.play(1, Take(2))
    assert [state.jar for state in match.states] == [20, 19, 17]


def test_moments_show_each_stage_of_an_action_even_after_later_play():
    match = start("human", "human")
    moments = match.play(0, Take(3))
    match.play(1, Take(1))
    assert [moment.event for moment in moments] == [Took(0)] * 3
    assert [moment.view(0) for moment in moments] == [(1, 0), (2, 0), (3, 0)]


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (0, Take(3), "Ana can reach only 2."),
        (0, Take(9), "Take some sweets, or grab."),
        (1, Take(1), "It is not your turn."),
        (7, Take(1), "It is not your turn."),
    ],
)
def test_a_refused_action_says_why_and_changes_nothing(seat, action, reason):
    match = start("human", "human", sweets=2)
    before = match.state.copy()
    with pytest.raises(BadInputError) as refused:
        match.play(seat, action)
    assert str(refused.value) == match.refusal(seat, action) == reason
    assert (match.states, match.steps) == ([before], [])


def test_there_is_an_outcome_only_at_the_end():
    match = start("human", "human", sweets=3)
    assert match.outcome() is None
    match.play(0, Take(3))
    assert match.outcome().winners == (0,)
    assert not match.to_act()


def test_undo_needs_a_decision_of_your_own():
    match = start("easy", "human")
    match.play(0, Take(1))
    assert match.undo_refusal(0) == match.undo_refusal(1) == "There is nothing to undo."
    with pytest.raises(BadInputError, match="nothing to undo"):
        match.undo(1)


def test_undo_rewinds_the_ai_replies_one_decision_at_a_time():
    match = start("human", "easy", "easy")
    for seat in (0, 1, 2, 0, 1, 2):
        match.play(seat, Take(1))
    match.undo(0)
    assert (match.view(0), len(match.steps)) == ((1, 1, 1), 3)
    match.undo(0)
    assert (match.states, match.steps) == (start("human", "easy", "easy").states, [])


def test_undo_stops_at_your_own_use_of_chance_and_says_why():
    match = start("human", "easy")
    match.play(0, Grab())
    with pytest.raises(BadInputError) as refused:
        match.undo(0)
    assert str(refused.value) == "Undo stops here: a handful was grabbed."
    assert len(match.steps) == 1


def test_undo_stops_at_an_ai_reply_that_used_chance():
    match = start("human", "easy")
    match.play(0, Take(1))
    match.play(1, Grab())
    assert match.undo_refusal(0) == "Undo stops here: a handful was grabbed."


def test_undo_goes_back_as_far_as_a_reveal_and_no_further():
    match = start("human", "easy")
    match.play(0, Grab())
    match.play(1, Take(1))
    after_the_reveal = match.state.copy()
    match.play(0, Take(2))
    match.undo(0)
    assert match.state == after_the_reveal
    assert match.undo_refusal(0) == "Undo stops here: a handful was grabbed."


def test_undo_stops_at_another_human_until_they_undo_too():
    match = start("human", "human")
    match.play(0, Take(1))
    match.play(1, Take(1))
    assert match.undo_refusal(0) == "Undo stops here: Bo has acted since."
    match.undo(1)
    assert match.undo_refusal(0) is None


def test_undo_rerolls_neither_the_rules_nor_the_ai():
    match, untouched = start("human", "easy"), start("human", "easy")
    match.play(0, Take(3))
    match.play(1, Take(1))
    match.undo(0)
    assert match.state.chance == untouched.state.chance
    assert situation(match, 1).chance == situation(untouched, 1).chance


def test_each_seat_seed_and_decision_has_its_own_policy_stream():
    match, other = (start("easy", "easy", seed=2**60 + number) for number in range(2))
    streams = [match.state.chance, situation(match, 0).chance, situation(match, 1).chance]
    match.play(0, Take(1))
    streams += [situation(match, 0).chance, situation(other, 0).chance]
    assert len({stream.cursor for stream in streams}) == 5


def test_reseating_changes_who_plays_but_not_the_name_or_the_past():
    match = start("human", "easy")
    match.play(0, Take(1))
    match.reseat(0, "hard")
    assert [(seat.name, seat.kind) for seat in match.seats] == [("Ana", "hard"), ("Bo", "easy")]
    assert match.steps[0].by_human
