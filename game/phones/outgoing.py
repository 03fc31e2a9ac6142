"""The messages that a phone is sent. Each replaces the last of its type.

`assets/phone/types.js` mirrors them.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from game.core.messages import kebab
from game.core.strokes import InkColour, Strokes, Width


class Outgoing(Struct, frozen=True, tag=kebab):
    pass


class Welcome(Outgoing, frozen=True):
    token: str
    version: str
    """Of the page's files. A page of another version reloads."""


class Refused(Outgoing, frozen=True):
    """The last message on a socket. The page does not reconnect by itself."""

    text: str
    forget: bool = True
    """Whether the page's token is of no more use."""


class Pong(Outgoing, frozen=True):
    pass


class Done(Outgoing, frozen=True):
    """Acknowledges every message up to this number."""

    number: int


class Refusal(Outgoing, frozen=True):
    number: int
    text: str


class SeatChoice(Struct, frozen=True):
    name: str
    colour: str
    holder: str
    """Who plays it now, in words."""
    free: bool
    """If not, the big screen is asked first."""


class CardBlank(Struct, frozen=True):
    label: str
    example: str


class CardForm(Struct, frozen=True):
    kind: str
    title: str
    about: str
    blanks: Sequence[CardBlank]


class OwnCard(Struct, frozen=True):
    id: str
    text: str


class Writing(Struct, frozen=True):
    """The forms for quick cards, and those that this guest has written, the newest first."""

    forms: Sequence[CardForm]
    cards: Sequence[OwnCard]
    most: int


class Lobby(Outgoing, frozen=True):
    """Where the guest stands. `title` and `seats` are empty until the guest is admitted."""

    stage: Literal["admission", "choosing", "requested", "seated", "playing"]
    title: str = ""
    seats: Sequence[SeatChoice] = ()
    can_add: bool = False
    seat: int | None = None
    writing: Writing | None = None


class Card(Struct, frozen=True):
    title: str
    text: str
    picture: str
    """The path of its face."""
    flavour: str = ""


class MoveButton(Struct, frozen=True):
    id: str
    label: str
    detail: str
    primary: bool
    warning: str
    refusal: str
    card: Card | None


class MoveGroup(Struct, frozen=True):
    """The moves that start from one thing, or that end on one."""

    name: str
    card: Card | None
    moves: Sequence[MoveButton]


class AnswerButton(Struct, frozen=True):
    label: str
    tip: str
    refusal: str


class AnswerBox(Struct, frozen=True):
    label: str
    longest: int
    buttons: Sequence[AnswerButton]
    buzzer: str
    """The label of a button to press before typing, if there is one."""


class Palette(Struct, frozen=True):
    """How each nib is painted. The first colour and the first width are those of a stroke that names none."""

    colours: Mapping[InkColour, str]
    pen_widths: Mapping[Width, float]
    eraser_widths: Mapping[Width, float]


class Pad(Struct, frozen=True):
    palette: Palette
    edge: int
    most_strokes: int
    most_points: int
    strokes: Strokes = ()
    hand_in: str = ""
    """The label of the button that submits it whole. Without one, ink is sent as it is drawn."""
    tick_seconds: float = 1
    deadline: int | None = None


class Picture(Struct, frozen=True):
    caption: str
    palette: Palette
    edge: int
    strokes: Strokes


class Question(Struct, frozen=True):
    id: str
    prompt: str
    moves: Sequence[MoveButton]
    groups: Sequence[MoveGroup]
    answer: AnswerBox | None
    pad: Pad | None
    hint_refusal: str


class Hint(Struct, frozen=True):
    text: str
    move: MoveButton | None = None


class Turn(Outgoing, frozen=True):
    question: Question | None
    status: str
    """What the table is doing, for a seat that is asked nothing."""
    paused: bool
    undo: str
    """The id that an undo must quote."""
    undo_refusal: str
    go_on: str
    """The id that Continue must quote, if the big screen is waiting for one."""
    hint: Hint | None


class Pictures(Outgoing, frozen=True):
    pictures: Sequence[Picture]


class Clock(Outgoing, frozen=True):
    seconds: float | None
    running: bool
    seconds_to_type: float | None


class Item(Struct, frozen=True):
    text: str
    card: Card | None


class Area(Struct, frozen=True):
    title: str
    items: Sequence[Item]
    own: bool
    current: bool


class Table(Outgoing, frozen=True):
    areas: Sequence[Area]


class Entry(Struct, frozen=True):
    text: str
    heading: bool


class Log(Outgoing, frozen=True):
    entries: Sequence[Entry]
    """The newest first."""
