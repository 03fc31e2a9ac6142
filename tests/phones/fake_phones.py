"""A room with no server and no window, and phones that talk to it in the bytes that a socket would carry."""

import json

from game.phones import incoming
from game.phones.link import Link
from game.phones.match_seating import MatchSeating
from game.phones.room import Room
from tests.host.hosting import hosted, run


class Screen:
    paused = awaiting_click = inviting = False

    def go_on(self):
        self.awaiting_click = False


class Table:
    def __init__(self, match, key=""):
        self.match, self.screen = match, Screen()
        self.host, self.connections = hosted(match)
        self.room = Room(lambda card: card.title.encode(), key)
        self.room.use(
            MatchSeating("A game", self.host, self.connections, self.screen, self.room.faces, lambda: None)
        )

    def settle(self, seconds=0):
        """Enough frames for every page to be brought up to date."""
        self.room.update(0)
        run(self.host, seconds)
        for _ in range(5):
            self.room.update(1)

    def phone(self, seat=None, name=None, **hello):
        phone = FakePhone(self, **(hello or {"key": self.room.admission.key}))
        if seat is not None:
            assert phone.send("take-seat", seat=seat, name=name or self.host.seats[seat].name) is None
        return phone


class FakePhone:
    def __init__(self, table, tab="one", address="127.0.0.1", **hello):
        self.table, self.link = table, Link(address, lambda: None)
        self.received, self.latest, self.number = [], {}, 0
        self.deliver({"type": "hello", "tab": tab, **hello})

    def __getitem__(self, kind):
        self.read()
        return self.latest.get(kind)

    @property
    def token(self):
        return self["welcome"]["token"]

    @property
    def question(self):
        return self["turn"] and self["turn"]["question"]

    @property
    def legal_moves(self):
        question = self.question or {"moves": [], "groups": []}
        moves = [*question["moves"], *(move for group in question["groups"] for move in group["moves"])]
        return [move for move in moves if not move["refusal"]]

    def read(self):
        data, _ = self.link.take()
        if data:
            self.received.append(data)
            self.latest |= {message["type"]: message for message in json.loads(data)}

    def deliver(self, message):
        self.table.room.deliver(self.link, incoming.decode(json.dumps(message)))
        self.table.settle()

    def send(self, kind, /, **fields):
        """Returns the refusal, if there is one."""
        self.number += 1
        self.deliver({"type": kind, "number": self.number, **fields})
        refusal = self["refusal"]
        return refusal["text"] if refusal and refusal["number"] == self.number else None

    def act(self, kind, **fields):
        return self.send(kind, decision=self.question["id"], **fields)

    def move(self, label=None):
        move = next(move for move in self.legal_moves if label in (None, move["label"]))
        return self.act("make-move", move=move["id"])

    def drop(self):
        self.table.room.deliver(self.link, None)
        self.table.settle()
