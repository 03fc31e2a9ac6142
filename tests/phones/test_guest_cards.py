"""Guests write quick cards while they wait, and no other phone learns anything of them."""

from types import SimpleNamespace

import pytest
from msgspec import ValidationError

from game.editing.own_pack import open_own_pack
from game.editing.quick_cards import QuickCards
from game.phones import limits
from game.phones.guest_cards import GuestCards
from game.phones.room import Room
from game.rules import standard_rules
from scenes.menus.match_plan import Plan
from scenes.phones.plan_seating import PlanSeating
from tests.phones.fake_phones import FakePhone

RIDDLE = {"kind": "riddle", "texts": ["What hides in the <b>shed</b>?", "Biscuit"]}


@pytest.fixture
def draft():
    return open_own_pack("survivor")


@pytest.fixture
def table(draft):
    room = Room(lambda card: b"")
    room.use(PlanSeating(Plan(standard_rules("survivor"), ()), GuestCards(QuickCards(lambda: draft))))
    return SimpleNamespace(room=room, settle=lambda: room.update(1))


def seated(table, seat, name):
    phone = FakePhone(table, key=table.room.admission.key)
    assert phone.send("take-seat", seat=seat, name=name) is None
    return phone


def own_cards(phone):
    return phone["lobby"]["writing"]["cards"]


def test_a_card_goes_into_the_pack_and_not_one_byte_goes_to_another_phone(table, draft):
    zed, yan = seated(table, 1, "Zed"), seated(table, 2, "Yan")
    yan.read()
    heard = len(yan.received)
    assert zed.send("add-card", **RIDDLE) is None
    [card] = own_cards(zed)
    assert card["text"] == "What hides in the <b>shed</b>? (Biscuit)"
    assert (draft.content.riddle[card["id"]].author, table.room.guests.seating.guest_cards.count) == (
        "Zed",
        1,
    )
    yan.read()
    assert len(yan.received) == heard
    assert own_cards(seated(table, 3, "Late")) == []


def test_a_word_that_another_guest_wrote_is_accepted_like_any_other(table):
    for seat, name in enumerate(("Zed", "Yan")):
        assert seated(table, seat, name).send("add-card", kind="sos", texts=["llama"]) is None


def test_a_guest_removes_only_their_own(table, draft):
    zed, yan = seated(table, 1, "Zed"), seated(table, 2, "Yan")
    zed.send("add-card", **RIDDLE)
    [card] = own_cards(zed)
    yan.send("remove-card", id=card["id"])
    assert own_cards(zed) == [card]
    zed.send("remove-card", id=card["id"])
    assert (own_cards(zed), draft.content.quick_cards) == ([], {})


def test_cards_follow_their_writer_to_a_new_name_and_a_new_socket(table, draft):
    zed = seated(table, 1, "Zed")
    zed.send("add-card", **RIDDLE)
    zed.send("take-seat", seat=2, name="Zadie")
    zed.drop()
    [card] = own_cards(FakePhone(table, token=zed.token))
    assert (draft.content.riddle[card["id"]].author, draft.content.riddle[card["id"]].flavour) == (
        "Zadie",
        "From Zadie",
    )


def test_a_doubled_message_adds_one_card(table):
    zed = seated(table, 1, "Zed")
    for _ in range(2):
        zed.deliver({"type": "add-card", "number": 9, "kind": "sos", "texts": ["llama"]})
    assert len(own_cards(zed)) == 1


def test_cards_are_refused_without_a_seat_past_the_limit_and_after_set_up(table, draft, monkeypatch):
    monkeypatch.setattr(limits, "CARDS_A_GUEST", 1)
    assert "from a seat" in FakePhone(table, key=table.room.admission.key).send("add-card", **RIDDLE)
    assert "not let you in" in FakePhone(table, code=table.room.admission.code).send("add-card", **RIDDLE)
    zed = seated(table, 1, "Zed")
    assert "room for 180" in zed.send("add-card", kind="riddle", texts=["so " * 99, "me"])
    assert zed.send("add-card", **RIDDLE) is None
    assert "the most for one game" in zed.send("add-card", kind="sos", texts=["llama"])
    table.room.use(None)
    assert "from a seat" in zed.send("add-card", kind="sos", texts=["llama"])
    assert (zed["lobby"]["writing"], len(draft.content.quick_cards)) == (None, 1)


@pytest.mark.parametrize("fields", [{"kind": "outlast"}, {"texts": ["a"] * 5}, {"texts": ["a" * 401]}])
def test_a_message_past_its_bounds_is_not_decoded(table, fields):
    with pytest.raises(ValidationError):
        seated(table, 1, "Zed").send("add-card", **RIDDLE | fields)
