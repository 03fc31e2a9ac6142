"""With screens of their own, humans play at the same time. Each test uses only connections."""

import pytest

from game.core.chance import Chance
from game.host.typed_inputs import HandedInDrawing
from game.rules.survivor import actions as a
from tests.host.hosting import given_out, hosted, new_match, play_some, run
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, NEIGHBOR, RIDDLE, SOS, Table, match_at

EVERYONE = ANA, BO, CLEO, DEV
STROKE = (10, 10), (90, 40)


def at(table, phones=None):
    match = match_at(table)
    host, seats = hosted(match)
    host.put_on_phones(host.humans if phones is None else phones)
    run(host)
    return match, host, seats


def submit(connection, action):
    assert connection.submit(connection.decision().id, action) is None


def all_at_once(seats, actions):
    """Everyone reads their decision before anyone answers, and the screens never catch up in between."""
    asked = {seat: seats[seat].decision().id for seat in actions}
    assert [seats[seat].submit(asked[seat], action) for seat, action in actions.items()] == [None] * len(
        actions
    )


def test_ballots_are_cast_at_once():
    match, _, seats = at(Table(merged=True, people=EVERYONE).council().say_nothing())
    all_at_once(seats, {DEV: a.Vote(BO), ANA: a.Vote(BO), BO: a.Vote(ANA), CLEO: a.Vote(BO)})
    assert match.state.winner == BO


def test_know_thy_neighbor_is_answered_at_once():
    match, _, seats = at(Table(merged=True, people=EVERYONE).draw(NEIGHBOR))
    all_at_once(seats, dict.fromkeys(reversed(EVERYONE), a.Pick(1)))
    assert match.state.spaces[:4] == (8, 6, 6, 6)


@pytest.mark.parametrize("order", [(ANA, CLEO), (CLEO, ANA)])
def test_a_tribe_predicts_while_its_reader_answers(order):
    match, _, seats = at(Table(people=EVERYONE).draw(NEIGHBOR))
    all_at_once(seats, dict.fromkeys(order, a.Pick(2)))
    assert len(match.state.items("pagong")) == 3


def test_a_reader_cannot_see_an_early_prediction():
    def readers_phone(option):
        _, host, seats = at(Table(people=EVERYONE).draw(NEIGHBOR))
        submit(seats[CLEO], a.Pick(option))
        run(host)
        return given_out(seats[ANA]), given_out(seats[None])

    assert readers_phone(0) == readers_phone(1)


def test_phones_need_no_buzzer_and_typing_holds_up_nobody():
    match, host, seats = at(Table(merged=True, people=EVERYONE).draw(RIDDLE))
    assert seats[BO].decision().text.buzzer is None
    assert seats[BO].hold_clock(seats[BO].decision().id, "toas") is None
    submit(seats[DEV], a.Guess("toaster"))
    run(host)
    assert match.state.space(DEV) == 8


def test_a_wrong_guess_holds_up_a_table_of_phones_for_only_a_few_seconds():
    table = Table(merged=True, people=EVERYONE).draw(RIDDLE).play(BO, a.Guess("oven")).each(a.Pass())
    match, host, seats = at(table)
    assert seats[BO].decision().seconds_left == 8
    run(host, 8)
    assert match.state.challenge is None


def test_the_only_human_guesser_stops_the_clock_from_a_phone():
    _, _, seats = at(Table(merged=True, people=(BO,)).draw(RIDDLE))
    seats[BO].hold_clock(seats[BO].decision().id, "toas")
    assert seats[BO].clock_held


@pytest.mark.parametrize(("phones", "buzzers"), [((DEV,), [BO, CLEO]), ((CLEO, DEV), [])])
def test_only_those_who_share_the_keyboard_buzz(phones, buzzers):
    _, _, seats = at(Table(merged=True, people=EVERYONE).draw(RIDDLE), phones)
    assert [seat for seat in (BO, CLEO, DEV) if seats[seat].decision().text.buzzer] == buzzers


@pytest.mark.parametrize("phones", [EVERYONE, (BO, CLEO), (ANA,)])
def test_both_artists_draw_live_and_each_tribe_is_shown_its_own_paper(phones):
    _, host, seats = at(Table(people=EVERYONE).draw(SOS).roll(1), phones)
    all_at_once(seats, dict.fromkeys((ANA, BO), a.DrawLive()))
    run(host)
    all_at_once(seats, {ANA: a.Ink(STROKE), BO: a.Ink(STROKE[::-1])})
    run(host)
    shown = {
        seat: [(each.caption, each.strokes[0].points[0][:2]) for each in seats[seat].decision().pictures]
        for seat in (CLEO, DEV)
    }
    assert shown == {CLEO: [("By Ana", STROKE[0])], DEV: [("By Bo", STROKE[1])]}
    assert ["cat" in seats[seat].decision().prompt for seat in (ANA, BO)] == [ANA in phones, BO in phones]
    for seat in (CLEO, DEV, None):
        assert seats[seat].view().word is None
        assert "“cat”" not in repr(given_out(seats[seat])[1:])


def test_two_artists_with_one_mouse_still_hand_their_drawings_in():
    _, _, seats = at(Table(people=EVERYONE).draw(SOS).roll(1), (CLEO, DEV))
    assert all(isinstance(seats[seat].decision().drawing, HandedInDrawing) for seat in (ANA, BO))


def test_the_talk_is_one_timed_spell_for_all():
    match, host, seats = at(Table(merged=True, people=EVERYONE).council())
    assert {seats[seat].decision().seconds_left for seat in EVERYONE} == {90}
    all_at_once(
        seats, {DEV: a.Propose(DEV, ANA), BO: a.Promise(CLEO), CLEO: a.Plead(), ANA: a.OfferAlliance(BO)}
    )
    run(host)
    assert len(match.state.talk) == 4
    assert a.AcceptAlliance(ANA) in [move.action for move in seats[BO].decision().moves]
    submit(seats[ANA], a.Pass())
    for _ in range(29):
        run(host, 3)
    assert (seats[ANA].decision(), seats[BO].decision().seconds_left) == (None, 3)
    run(host, 3)
    assert all(isinstance(seats[seat].decision().moves[0].action, a.Vote) for seat in EVERYONE)


def test_every_speech_is_offered_as_a_button_or_under_one_named_source():
    match, _, seats = at(Table(merged=True, people=EVERYONE).council())
    moves = seats[BO].decision().moves
    assert {move.action for move in moves} == set(match.actions(BO)) - {a.Wait()}
    assert all(move.button or seats[BO].spot_name(move.source) for move in moves)
    assert "Whisper to Dev: “Vote for me.”" in [move.label for move in moves]


def test_an_ai_seat_answers_a_whisper_within_a_beat():
    match, host, seats = at(Table(merged=True, people=(ANA,)).council())
    submit(seats[ANA], a.Propose(ANA, DEV))
    run(host)
    run(host, 3)
    assert (DEV, ANA) in [(each.speaker, each.listener) for each in match.state.talk]


def test_with_no_time_limit_an_idle_talk_adds_nothing_to_the_save():
    match, host, _ = at(Table(merged=True, people=EVERYONE, talk_seconds=0).council())
    run(host, 600)
    assert not match.steps


@pytest.mark.parametrize(("phones", "answers"), [((0, 1, 3), "typed"), ((1,), "typed"), ((1,), "spoken")])
def test_any_mix_of_phones_screen_and_ai_plays_to_the_end(phones, answers):
    match = new_match(
        "survivor", "human human easy human easy", seed=len(phones), answers=answers, sketch_seconds=5
    )
    (host, seats), chance = hosted(match), Chance.seeded(1)
    host.put_on_phones(phones)
    while not host.outcome():
        assert len(match.steps) < 5000
        run(host, 5)
        for seat in host.humans:
            play_some(seats[seat], chance)
