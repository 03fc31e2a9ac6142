"""Races, drawings and rulings, played through connections alone."""

import pytest

from game.core.chance import Chance
from game.host.games.survivor.timed_offers import TYPING_LIMIT
from game.host.seat import NOT_OFFERED, PASSED
from game.host.typed_inputs import NOTHING_TYPED
from game.rules.survivor.actions import Allow, DrawLive, Guess, Ink, Pass, Sketch, Suggest, Wait
from tests.host.hosting import given_out, hosted, run, show_all
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PLANK, RIDDLE, SOS, TAGI, Table, match_at
from tests.secrecy.leaks import cards_in_views, catches
from tests.secrecy.twins import twin_match

EVERYONE = ANA, BO, CLEO, DEV
STROKE = (10, 10), (90, 40)


def at(table):
    match = match_at(table)
    return match, *hosted(match)


def alone_at(card, **options):
    return Table(merged=True, people=EVERYONE, **options).draw(card)


def live_drawing():
    return alone_at(SOS, items={DEV: "map rice"}).roll(1).each(DrawLive())


def submit(connection, action):
    return connection.submit(connection.decision().id, action)


def buzz(connection, typed=""):
    return connection.hold_clock(connection.decision().id, typed)


def test_only_the_other_tribe_is_asked_a_riddle_and_it_may_suggest():
    _, _, seats = at(Table(people=EVERYONE).draw(RIDDLE))
    assert [seat for seat in EVERYONE if seats[seat].decision()] == [BO, DEV]
    assert [button.label for button in seats[BO].decision().text.buttons] == ["Answer", "Suggest"]


def test_the_suggest_button_is_refused_once_the_suggestions_are_used():
    match, host, seats = at(Table(people=EVERYONE).draw(RIDDLE))
    for _ in range(match.state.island.limits.suggestions):
        assert submit(seats[BO], Suggest("net")) is None
        run(host)
    refusal = seats[BO].decision().text.buttons[1].refusal
    assert "for this clue" in refusal
    assert submit(seats[BO], Suggest("net")) == refusal


def test_a_doubled_guess_is_refused_before_and_after_it_is_judged():
    match, host, seats = at(live_drawing())
    asked = seats[BO].decision().id
    assert [seats[BO].submit(asked, Guess("rope")) for _ in range(2)] == [None, PASSED]
    run(host)
    assert seats[BO].submit(asked, Guess("rope")) == PASSED
    assert [attempt.text for attempt in match.state.challenge.attempts] == ["rope"]


def test_a_guess_at_the_last_hint_is_refused_and_the_next_opens_once_it_is_shown():
    match, host, seats = at(alone_at(PLANK, hint_seconds=1))
    asked = seats[BO].decision().id
    run(host, 0.5)
    assert seats[BO].decision().id == asked
    host.timed_input.let_pass(0.5)
    while len(match.state.challenge.clues) == 1:
        assert host.advance()
    assert seats[BO].decision() is None
    show_all(host)
    assert seats[BO].submit(asked, Guess("chess")) == seats[BO].hold_clock(asked) == PASSED
    assert match.state.challenge.clues[1] in seats[BO].decision().prompt


@pytest.mark.parametrize(
    ("seat", "action", "refusal"),
    [
        (BO, Guess(" "), NOTHING_TYPED),
        (BO, Guess("x" * 41), "An answer has at most 40 characters, not 41."),
        (BO, Wait(9), NOT_OFFERED),
        (BO, Ink(STROKE), NOT_OFFERED),
        (ANA, Guess("sun"), NOT_OFFERED),
        (ANA, Ink(((0, 256),)), "Stay on the paper, which runs from 0 to 255 each way."),
    ],
)
def test_a_bad_submission_is_refused_with_its_reason_and_the_decision_stays_open(seat, action, refusal):
    _, _, seats = at(live_drawing())
    asked = seats[seat].decision()
    assert submit(seats[seat], action) == refusal
    assert seats[seat].decision() == asked


def test_two_who_buzz_within_one_tick_are_judged_together_however_long_they_type():
    def winner(seed):
        match, host, seats = at(alone_at(RIDDLE, seed=seed))
        for seat in (BO, CLEO):
            buzz(seats[seat])
        submit(seats[BO], Guess("toaster"))
        run(host, 3)
        assert (match.state.race.tick, match.state.challenge.attempts) == (0, ())
        submit(seats[CLEO], Guess("toaster"))
        run(host)
        return max((BO, CLEO), key=match.state.space)

    assert set(map(winner, range(8))) == {BO, CLEO}


def test_each_typist_has_a_limit_of_their_own_and_then_answers_with_what_they_have():
    match, host, seats = at(alone_at(RIDDLE))
    buzz(seats[BO])
    run(host, 3)
    buzz(seats[CLEO], "rope")
    run(host, TYPING_LIMIT.seconds - 3)
    assert match.state.race.runners == (CLEO, DEV)
    assert (seats[CLEO].seconds_to_type(), seats[DEV].clock_held) == (5, True)
    run(host, 5)
    assert [(each.seat, each.text, each.tick) for each in match.state.challenge.attempts] == [
        (CLEO, "rope", 0)
    ]


def test_the_clock_runs_again_when_the_last_typist_stops():
    match, host, seats = at(alone_at(RIDDLE))
    for seat in (BO, CLEO):
        buzz(seats[seat])
    for seat, tick in ((BO, 0), (CLEO, 1)):
        seats[seat].release_clock()
        run(host, 0.5)
        assert match.state.race.tick == tick


def test_live_ink_keeps_its_decision_and_reaches_the_guessers():
    _, host, seats = at(live_drawing())
    asked = seats[ANA].decision()
    live = asked.drawing
    for action in (live.ink(STROKE, False), live.ink(STROKE, True), live.ink(STROKE, False), live.undo):
        assert seats[ANA].submit(asked.id, action) is None
        run(host)
    (picture,) = seats[BO].decision().pictures
    assert (picture.caption, [len(each.points) for each in picture.strokes]) == ("By Ana", [4])
    assert "sun" not in asked.prompt


def test_two_human_artists_each_hand_in_a_drawing_with_the_time_limit():
    match, _, seats = at(Table(people=EVERYONE, sketch_seconds=30).draw(SOS).roll(1))
    drawing, strokes = seats[ANA].decision().drawing, (((1, 2, 0), (3, 4, 5)),)
    assert drawing.deadline * drawing.tick_seconds == 30
    assert submit(seats[ANA], drawing.action(strokes)) is None
    assert match.steps[0].action == Sketch(strokes)


def near_miss():
    return (
        Table(people=EVERYONE, items={TAGI: "map rice"}).draw(RIDDLE).play(BO, Guess("net")).play(DEV, Wait())
    )


def test_the_first_ruling_on_a_near_miss_stands_for_everyone():
    match, host, seats = at(near_miss())
    late = seats[DEV].decision()
    assert [move.label for move in late.moves] == ["Go on", "Count Bo's “net” as right"]
    submit(seats[CLEO], Allow(0))
    run(host)
    assert seats[DEV].submit(late.id, Pass()) == PASSED
    assert [step.action for step in match.steps] == [Allow(0)]


def replayed_drawing():
    return alone_at(SOS, items={DEV: "map rice"}).roll(1).each(Sketch((((1, 2, 0), (3, 4, 9)),)))


def unjudged_guess():
    return alone_at(PLANK, items={DEV: "map rice"}).play(BO, Guess("rope"))


@catches(cards_in_views)
@pytest.mark.parametrize("arranged", [live_drawing, replayed_drawing, unjudged_guess, near_miss])
def test_a_timed_decision_does_not_change_with_another_seats_secrets(arranged):
    match, _, seats = at(arranged())
    assert seats[CLEO].decision().timed
    for seed in range(3):
        _, imagined = hosted(twin_match(match, CLEO, Chance.seeded(seed)))
        assert given_out(seats[CLEO]) == given_out(imagined[CLEO])
