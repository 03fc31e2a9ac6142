"""Whole games by phone: what is sent keeps every secret, and no message can upset the room."""

import json
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import DecodeError

from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import default_seats
from game.host.narration import Section
from game.host.seat import Connection
from game.phones import incoming, room, seat_page
from tests.host.hosting import new_match
from tests.phones.fake_phones import Table
from tests.rules.out_alive.builder import FOUR_SETS, RULES
from tests.rules.out_alive.builder import Table as OutAliveTable
from tests.secrecy.leaks import catches, fingerprint
from tests.secrecy.twins import twin_match

TABLES = {
    "ravine": "human human easy",
    "outlive": "human",
    "survivor": "human human easy human",
    "out-alive": "human easy",
}
each_game = pytest.mark.parametrize("game", TABLES)
MOST_ROUNDS = 5000
_played = {}


def play_something(phone, chance):
    if not (question := phone.question):
        return
    if pad := question["pad"]:
        stroke = [[chance.below(pad["edge"]), chance.below(pad["edge"])] for _ in range(3)]
        if pad["hand_in"]:
            assert phone.act("hand-in", strokes=[{"points": [[*point, 0] for point in stroke]}]) is None
            return
        assert phone.act("ink", points=stroke, joined=False) is None
    if question["answer"] and chance.below(2):
        assert phone.act("typing", text="ro") is None
        assert phone.act("answer", button=0, text="rope") is None
    elif phone.legal_moves:
        assert phone.act("make-move", move=chance.pick(phone.legal_moves)["id"]) is None


def played(game):
    """The table, with its phones, after a whole game."""
    if game not in _played:
        table, chance = Table(new_match(game, TABLES[game])), Chance.seeded(1)
        phones = [table.phone(seat) for seat in table.host.humans]
        for _ in range(MOST_ROUNDS):
            if table.host.outcome():
                break
            table.settle(seconds=5)
            for phone in phones:
                play_something(phone, chance)
        _played[game] = table, phones
    return _played[game]


@each_game
def test_a_game_is_played_to_its_end_by_phones_alone(game):
    table, phones = played(game)
    assert table.host.outcome()
    assert all("You: " in phone["turn"]["status"] for phone in phones)


def bytes_sent(match, first, monkeypatch):
    """To seat 0, as it joins at the first of these decisions and is shown each of the next few."""
    numbers = count()
    monkeypatch.setattr(room, "new_secret", lambda: f"secret-{next(numbers)}")
    monkeypatch.setattr(seat_page.secrets, "token_hex", lambda length: "page")
    monkeypatch.setattr(Table, "settle", lambda table: [table.room.update(1) for _ in range(3)])
    table = Table(match.branch(first))
    table.screen.inviting = True
    phone = table.phone(0)
    for decisions in range(first + 1, min(first + 4, len(match.steps))):
        table.match.states, table.match.steps = match.states[: decisions + 1], match.steps[:decisions]
        table.host.revision += 1
        table.host.cut()
        table.settle()
        phone.read()
    return b"".join(phone.received)


def state_in_the_table(patch):
    def table(connection, honest=Connection.table):
        match = connection._host._match
        return [*honest(connection), Section(str(fingerprint(match.rules, match.state)), [])]

    patch.setattr(Connection, "table", table)


@catches(state_in_the_table)
@each_game
def test_no_byte_that_a_phone_is_sent_changes_with_another_seats_secrets(game, monkeypatch):
    match = played(game)[0].match
    twin = twin_match(match, 0, Chance.seeded(1))
    for first in range(0, len(match.steps), len(match.steps) // 10 + 1):
        assert bytes_sent(match, first, monkeypatch) == bytes_sent(twin, first, monkeypatch)


def messages_for(phone):
    """Well-formed, and often about the real decision."""
    question = phone.question or {"id": ""}
    real = [question["id"], phone["turn"]["undo"], *(move["id"] for move in phone.legal_moves)]
    text = st.sampled_from(real) | st.text(max_size=50)
    number = st.integers(0, 3) | st.integers(0, 2**31 - 1)
    decision = {"decision": st.just(question["id"]) | text}
    kinds = {
        "take-seat": {"name": text, "seat": number},
        "make-move": {**decision, "move": text},
        "typing": {**decision, "text": text},
        "answer": {**decision, "button": number, "text": text},
        "ink": {
            **decision,
            "points": st.lists(st.tuples(number, number), max_size=3),
            "joined": st.booleans(),
        },
        "hand-in": {
            **decision,
            "strokes": st.lists(
                st.fixed_dictionaries({"points": st.lists(st.tuples(number, number, number), max_size=3)}),
                max_size=2,
            ),
        },
        **dict.fromkeys(("stop-typing", "undo-stroke", "clear-paper", "ask-hint"), decision),
        **dict.fromkeys(("undo", "go-on"), {"id": text}),  # noqa: RUF024
    }
    return st.one_of(
        [st.tuples(st.just(kind), st.fixed_dictionaries(fields)) for kind, fields in kinds.items()]
    )


@settings(max_examples=30)
@given(st.data())
def test_any_message_is_acknowledged_and_moves_no_other_seat(data):
    match = played("survivor")[0].match
    first = data.draw(st.integers(0, len(match.steps) - 1))
    table = Table(match.branch(first))
    table.screen.inviting = True
    table.host.game.compacted = lambda history: None
    seat = (table.host.humans_to_act() or [0])[0]
    phone = table.phone(seat)
    others = [step for step in table.match.steps if step.by_human and step.seat != seat]
    for _ in range(5):
        kind, fields = data.draw(messages_for(phone))
        phone.send(kind, **fields)
        assert phone["done"]["number"] == phone.number
    decided = [step for step in table.match.steps if step.by_human and step.seat != seat]
    assert all(isinstance(step.action, table.host.game.transient) for step in decided[len(others) :])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["type", "number", "tab", "x"]), inner)
    ),
    max_leaves=6,
)


@given(st.binary(max_size=20) | JSON.map(json.dumps))
def test_what_is_not_a_message_is_refused_by_the_decoder(data):
    with pytest.raises((DecodeError, UnicodeError)):
        incoming.decode(data)


def test_each_phone_asks_for_the_next_game_of_a_match():
    state = OutAliveTable("signal mirror", sets={0: FOUR_SETS}, seats=2, games=2).state
    match = Match(RULES, state.options, default_seats(["human"] * 2), 1, [state])
    table = Table(match)
    phones = [table.phone(seat) for seat in table.host.humans]
    assert phones[0].move("Signal the helicopter") is None
    for phone in phones:
        table.settle(seconds=5)
        [deal] = phone.legal_moves
        assert (match.state.game, deal["label"]) == (1, "Deal game 2")
        assert phone.act("make-move", move=deal["id"]) is None
    assert match.state.game == 2
