"""Under each castaway at council: their votes, and what they have said that the viewer has heard."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect

from game.core.words import count
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Plead, Promise, Propose
from game.rules.survivor.events import PhaseBegan, Spoke, Whispered
from game.rules.survivor.records import Statement
from game.rules.survivor.state import tribe_of
from game.rules.survivor.talk import Talk, last_pact, said_at
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style, mix
from scenes.match.board import Sitter
from scenes.survivor.card_text import TRIBE_COLOURS
from scenes.survivor.table import Table

_WHISPERED = "#c9b8ff"
_LINE, _MOST_LINES = 19, 5
_NOTE = Style("text", 16)


class Note(NamedTuple):
    text: str
    colour: Colour
    about: Sitter | None = None
    """Pictured beside the text, since a long name is cut short."""


@dataclass(frozen=True)
class _Page(Picture):
    name: str
    colour: Colour
    role: Note
    notes: tuple[Note, ...]
    speaking: bool

    def paint(self, canvas: Canvas) -> None:
        fill = (mix(self.colour, theme.NIGHT, 0.7), theme.faded(theme.NIGHT, 0.85))
        edge = theme.CREAM if self.speaking else mix(self.colour, theme.NIGHT, 0.35)
        canvas.box(canvas.area, fill, self.corner, edge, 1.3 + self.speaking)
        line = FRect(5, 4, self.size[0] - 10, 22)
        canvas.text(self.name, theme.STRONG, line)
        canvas.text(self.role.text, Style("bold", 16, self.role.colour), line.move(0, 20))
        for number, (text, colour, about) in enumerate(self.notes):
            words = FRect(line.x + 2, 48 + number * _LINE, line.w - 2, _LINE)
            if about:
                words, face = split(words, 0, _LINE)
                canvas.place(about.portrait(_LINE - 2).render(canvas.scale), face.center)
            canvas.text(text, _NOTE.coloured(colour), words, "left" if about else "centre")


def whispers_tonight(table: Table) -> list[Whispered]:
    """Who has been seen whispering to whom at this council, the latest first."""
    tonight = takewhile(lambda event: not isinstance(event, PhaseBegan), reversed(table.sight.events()))
    return list(dict.fromkeys(event for event in tonight if isinstance(event, Whispered)))


def ledger(table: Table, seat: int, box: FRect, whispers: list[Whispered]) -> Node:
    view, sitter = table.view, table.cast[seat].sitter
    notes = tuple(_notes(table, seat)) if view.councils else ()
    listeners = (table.cast[each.to].sitter for each in whispers if each.seat == seat)
    notes += tuple(Note(f"Seen with {other.name}", theme.MUTED, other) for other in listeners)
    speaking = any(
        isinstance(now, Talk | Spoke | Whispered) and now.seat == seat
        for now in (table.showing, *view.pending[:1])
    )
    page = _Page(box.size, sitter.name, sitter.colour, _role(table, seat), notes[:_MOST_LINES], speaking)
    tip = "\n".join(note.text for note in notes)
    return Node(("ledger", seat), page, centre_of(box), Layer.TABLE, Control(tip=tip))


def _role(table: Table, seat: int) -> Note:
    view = table.view
    votes = view.council.read.count(seat) if view.councils else 0
    if seat == view.winner:
        return Note("Sole Survivor", theme.GOLD)
    if votes:
        return Note(count(votes, "vote"), theme.BAD if view.council.purpose == "expel" else theme.GOOD)
    if seat in view.sealed:
        return Note("Has voted", theme.MUTED)
    if seat in view.out:
        return Note("Juror", theme.MUTED)
    if view.phase == "jury":
        return Note("Finalist", theme.GOLD)
    if seat == view.chief:
        return Note("Chief" if view.options.short else "Chief, immune", theme.GOLD)
    return Note(f"Once of {tribe_of(seat).capitalize()}", TRIBE_COLOURS[tribe_of(seat)])


def _notes(table: Table, seat: int) -> Iterator[Note]:
    """A view holds only its own seat's whispers, so whatever is whispered here was to or by the viewer."""
    view, viewer = table.view, table.sight.near
    if seat != viewer and view.phase == "council" and seat not in view.out:
        pact = last_pact(view.talk, seat, viewer)
        if pact and isinstance(pact.speech, AcceptAlliance):
            yield Note("Your ally", theme.GOOD)
        elif pact and isinstance(pact.speech, OfferAlliance):
            yield Note("Offers an alliance" if pact.speaker == seat else "Has your offer", theme.GOLD)
        elif pact:
            yield Note("Alliance broken", theme.BAD)
    urging, promising = (
        ("Targets", "Will oust") if view.council.purpose == "expel" else ("Backs", "Will pick")
    )
    latest: dict[tuple[type, bool], Note] = {}
    for statement in said_at(view.talk, len(view.councils) - 1):
        speech, aloud = statement.speech, statement.listener is None
        if isinstance(speech, Propose | Promise):
            about = table.cast[speech.target].sitter
            verb = promising if isinstance(speech, Promise) else urging
            if statement.speaker == seat and (aloud or seat != viewer):
                latest[type(speech), aloud] = Note(
                    f"{verb} {about.name}", theme.CREAM if aloud else _WHISPERED, about
                )
            elif statement.listener == seat != viewer:
                latest[Statement, True] = Note(f"You named {about.name}", _WHISPERED, about)
        elif isinstance(speech, Plead) and statement.speaker == seat:
            latest[Plead, True] = Note("Has pleaded", theme.MUTED)
    yield from (note for (_, aloud), note in latest.items() if aloud)
    if whispers := [note for (_, aloud), note in latest.items() if not aloud]:
        yield Note("Whispered to you", theme.MUTED)
        yield from whispers
