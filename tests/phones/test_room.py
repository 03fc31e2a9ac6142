"""Joining, taking seats, and coming back."""

import pytest

from game.host.seat import PASSED
from game.phones import limits
from game.phones.admission import TOO_MANY_TRIES, WRONG_CODE, WRONG_KEY
from game.phones.seat_page import PAUSED
from tests.host.hosting import new_match
from tests.phones.fake_phones import FakePhone, Table


@pytest.fixture
def table():
    return Table(new_match("ravine", "human human easy"))


def test_a_guest_with_the_key_names_and_takes_a_free_seat(table):
    phone = table.phone(1, "  李明\n")
    assert (table.host.seats[1].name, table.host.game.on_phones) == ("李明", {1})
    assert (phone["lobby"]["stage"], phone["lobby"]["seat"]) == ("playing", 1)
    assert phone.move() is None
    assert any(step.seat == 1 for step in table.match.steps)


@pytest.mark.parametrize("hello", [{"key": "wrong"}, {"token": "wrong"}, {"key": ""}, {"code": "AAAA"}])
def test_without_the_key_the_code_or_a_token_nothing_is_learned(table, hello):
    phone = table.phone(**hello)
    phone.send("take-seat", seat=0, name="Mallory")
    assert [*phone.latest] == ["refused"]
    assert phone["refused"]["text"] in (WRONG_KEY, WRONG_CODE)
    assert table.room.guests.all == []


def test_a_guest_who_typed_the_code_learns_nothing_until_the_screen_lets_them_in(table):
    phone = table.phone(code=" ".join(table.room.admission.code.lower()))
    assert phone.send("take-seat", seat=0, name="Zed") == "The big screen has not let you in yet."
    assert (phone["lobby"]["stage"], phone["lobby"]["title"], phone["lobby"]["seats"]) == (
        "admission",
        "",
        [],
    )
    table.room.guests.grant(table.room.guests.all[0])
    assert phone.send("take-seat", seat=0, name="Zed") is None


def test_tries_at_the_code_are_limited_for_one_address_and_for_all(table):
    table.settle = lambda: table.room.update(0)

    def attempt(code, address):
        return FakePhone(table, address=address, code=code)["refused"]

    for _ in range(limits.WRONG_CODES_A_MINUTE):
        assert attempt("AAAA", "one")["text"] == WRONG_CODE
    assert attempt(table.room.admission.code, "one")["text"] == TOO_MANY_TRIES
    assert attempt(table.room.admission.code, "two") is None
    for address in range(limits.ALL_WRONG_CODES_A_MINUTE):
        attempt("AAAA", str(address))
    assert attempt(table.room.admission.code, "three")["text"] == TOO_MANY_TRIES
    table.room.update(60)
    assert attempt(table.room.admission.code, "one") is None


@pytest.mark.parametrize("taken_by", ["a phone", "the screen", "an AI", "a phone that was removed"])
def test_a_taken_seat_changes_hands_only_from_the_big_screen(table, taken_by):
    seat = 2 if taken_by == "an AI" else 0
    first = table.phone(seat) if taken_by == "a phone" else None
    if taken_by == "the screen":
        table.host.play(seat, table.host.actions(seat)[0])
    if taken_by == "a phone that was removed":
        table.phone(seat)
        table.room.remove(table.room.guests.all[0])
    phone = table.phone(seat, "Zed")
    assert (phone["lobby"]["stage"], phone["table"]) == ("requested", None)
    table.room.guests.grant(table.room.guests.all[-1])
    table.settle()
    assert (phone["lobby"]["seat"], table.host.seats[seat].name) == (seat, "Zed")
    assert table.host.seats[seat].is_human
    assert first is None or first["lobby"]["stage"] == "choosing"


def test_a_seated_guest_cannot_move_to_another_seat_in_a_match(table):
    assert "Only the big screen" in table.phone(0).send("take-seat", seat=1, name="Bo")


@pytest.mark.parametrize(
    ("seat", "name", "refusal"),
    [
        (0, " ", "Type your name"),
        (0, "W" * 21, "at most 20"),
        (0, "Bo", "Another seat"),
        (3, "Zed", "no such seat"),
    ],
)
def test_a_bad_name_or_seat_is_refused_with_the_cause(table, seat, name, refusal):
    assert refusal in table.phone().send("take-seat", seat=seat, name=name)
    assert table.host.game.on_phones == set()


def test_a_token_brings_a_phone_back_to_its_seat_and_decision(table):
    phone = table.phone(0)
    phone.drop()
    assert table.phone(token=phone.token).question == phone.question


def test_a_message_that_is_sent_again_after_a_drop_is_acted_on_once_and_acknowledged(table):
    phone = table.phone(0)
    message = {
        "type": "make-move",
        "number": 2,
        "decision": phone.question["id"],
        "move": phone.legal_moves[0]["id"],
    }
    phone.deliver(message)
    steps, again = len(table.match.steps), table.phone(token=phone.token)
    again.deliver(message)
    assert (len(table.match.steps), again["done"]["number"], again["refusal"]) == (steps, 2, None)


def test_two_tabs_show_one_seat_and_a_move_from_both_is_made_once(table):
    phone = table.phone(0)
    other = table.phone(token=phone.token, tab="two")
    late = {"decision": other.question["id"], "move": other.legal_moves[0]["id"]}
    phone.move()
    assert other.send("make-move", **late) == PASSED
    assert sum(step.seat == 0 for step in table.match.steps) == 1
    assert other["turn"] == phone["turn"]


def test_a_phone_cannot_answer_another_seats_decision(table):
    ana, bo = table.phone(0), table.phone(1)
    assert ana.send("make-move", decision=bo.question["id"], move=bo.legal_moves[0]["id"]) == PASSED
    assert not any(step.by_human for step in table.match.steps)


def test_a_removed_guest_is_told_and_their_token_is_dead(table):
    phone = table.phone(0)
    table.room.remove(table.room.guests.all[0])
    assert phone["refused"]["forget"]
    assert table.host.game.on_phones == set()
    assert table.phone(token=phone.token)["welcome"] is None


def test_the_guests_and_their_tabs_are_capped(table):
    first = table.phone()
    tabs = [table.phone(token=first.token, tab=str(tab)) for tab in range(limits.TABS_A_GUEST)]
    assert ([first["refused"]["text"]], tabs[0]["refused"]) == (["This seat is open in another tab."], None)
    phones = [table.phone() for _ in range(limits.GUESTS)]
    assert [phone["refused"] is not None for phone in phones[-2:]] == [False, True]


def test_two_phones_each_get_a_hint_that_they_can_play():
    table = Table(new_match("ravine", "human human human"))
    phones = [table.phone(seat) for seat in range(3)]
    while table.host.view(None).phase != "prepare":
        next(phone for phone in phones if phone.question).move()
    del phones[2]
    for phone in phones:
        assert phone.act("ask-hint") is None
    for phone in phones:
        assert phone["turn"]["hint"]["move"]["id"] in [move["id"] for move in phone.legal_moves]


def test_an_undo_that_is_sent_twice_takes_back_one_move():
    table = Table(new_match("outlive", "human"))
    phone = table.phone(0)
    phone.move()
    phone.move()
    steps, undo = len(table.match.steps), phone["turn"]["undo"]
    assert [phone.send("undo", id=undo) for _ in range(2)] == [None, PASSED]
    assert len(table.match.steps) == steps - 1


def test_any_phone_continues_from_an_event_that_waits_to_be_read(table):
    phone, table.screen.awaiting_click = table.phone(0), True
    phone.send("go-on", id="an old one")
    assert table.screen.awaiting_click
    phone.send("go-on", id=phone["turn"]["go_on"])
    assert not table.screen.awaiting_click


def test_a_guest_taking_a_seat_disturbs_no_other_decision(table):
    phone = table.phone(0)
    question, races = phone.question["id"], table.host.timed_input.races
    table.phone(1, "Zed")
    assert (phone.question["id"], table.host.timed_input.races) == (question, races)


def test_no_move_is_made_while_the_big_screen_is_paused(table):
    phone, table.screen.paused = table.phone(0), True
    assert phone.move() == PAUSED
    assert not any(step.by_human for step in table.match.steps)


def test_a_guest_who_was_let_in_need_not_be_let_in_again(table):
    phone = table.phone(code=table.room.admission.code)
    table.room.guests.grant(table.room.guests.all[0])
    phone.drop()
    assert table.phone(token=phone.token)["lobby"]["stage"] == "choosing"
