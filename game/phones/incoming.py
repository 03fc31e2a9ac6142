"""The messages that a phone may send. They name a decision and a move by id, and never hold an action."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from game.core.messages import kebab
from game.core.strokes import PLAIN, Nib, Strokes
from game.phones.limits import TEXT_LENGTH

Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]


class _Message(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message on a socket. A known token is enough; a new guest needs the key or the code."""

    tab: Text
    """The page's own name for itself, which outlasts its sockets."""
    token: Text = ""
    key: Text = ""
    code: Text = ""


class Ping(_Message, frozen=True):
    pass


class Numbered(_Message, frozen=True):
    """A page sends it again until it is acknowledged, and the room acts on each number once."""

    number: Number


class TakeSeat(Numbered, frozen=True):
    name: Text
    seat: Number
    """One past the last asks for a new seat."""


class AddCard(Numbered, frozen=True):
    kind: Literal["riddle", "neighbor", "sos"]
    texts: Annotated[tuple[Text, ...], Meta(max_length=4)]


class RemoveCard(Numbered, frozen=True):
    id: Text


class AboutDecision(Numbered, frozen=True):
    decision: Text


class MakeMove(AboutDecision, frozen=True):
    move: Text


class Typing(AboutDecision, frozen=True):
    """A buzz, or the answer as it now stands. It holds the clock."""

    text: Text


class StopTyping(AboutDecision, frozen=True):
    pass


class Answer(AboutDecision, frozen=True):
    button: Number
    text: Text


class Ink(AboutDecision, frozen=True):
    points: tuple[tuple[Number, Number], ...]
    joined: bool
    nib: Nib = PLAIN


class UndoStroke(AboutDecision, frozen=True):
    pass


class ClearPaper(AboutDecision, frozen=True):
    pass


class HandIn(AboutDecision, frozen=True):
    strokes: Strokes


class AskHint(AboutDecision, frozen=True):
    pass


class Undo(Numbered, frozen=True):
    id: Text


class GoOn(Numbered, frozen=True):
    """Continue from an event that waits on the big screen until it has been read."""

    id: Text


SeatMessage = (
    MakeMove | Typing | StopTyping | Answer | Ink | UndoStroke | ClearPaper | HandIn | AskHint | Undo | GoOn
)
CardMessage = AddCard | RemoveCard
Request = TakeSeat | CardMessage | SeatMessage
Incoming = Hello | Ping | Request
decode = json.Decoder(Incoming).decode
