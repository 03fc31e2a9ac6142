"""Under each castaway at council: their votes, and what they have said that the viewer has heard."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.core.words import count
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Plead, Promise, Propose
from game.rules.survivor.records import Statement
from game.rules.survivor.state import tribe_of
from game.rules.survivor.talk import Talk, last_pact, said_at
from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style, mix
from scenes.survivor.card_text import TRIBE_COLOURS
from scenes.survivor.table import Table

_WHISPERED = "#c9b8ff"
_LINE, _MOST_LINES = 18, 5
_NOTE = Style("text", 16)
Note = tuple[str, Colour]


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
        canvas.text(self.role[0], Style("bold", 17, self.role[1]), line.move(0, 20))
        for number, (text, colour) in enumerate(self.notes):
            canvas.text(text, _NOTE.coloured(colour), FRect(line.x, 48 + number * _LINE, line.w, _LINE))


def ledger(table: Table, seat: int, box: FRect) -> Node:
    view, sitter = table.view, table.cast[seat].sitter
    notes = tuple(_notes(table, seat)) if view.councils else ()
    speaking = any(isinstance(task, Talk) and task.seat == seat for task in view.pending[:1])
    page = _Page(box.size, sitter.name, sitter.colour, _role(table, seat), notes[:_MOST_LINES], speaking)
    tip = "\n".join(text for text, _ in notes)
    return Node(("ledger", seat), page, centre_of(box), Layer.TABLE, Control(tip=tip))


def _role(table: Table, seat: int) -> Note:
    view = table.view
    votes = view.council.read.count(seat) if view.councils else 0
    if seat == view.winner:
        return "Sole Survivor", theme.GOLD
    if votes:
        return count(votes, "vote"), theme.BAD if view.council.purpose == "expel" else theme.GOOD
    if seat in view.sealed:
        return "Has voted", theme.MUTED
    if seat in view.out:
        return "Juror", theme.MUTED
    if view.phase == "jury":
        return "Finalist", theme.GOLD
    if seat == view.chief:
        return "Chief" if view.options.short else "Chief, immune", theme.GOLD
    return f"Once of {tribe_of(seat).capitalize()}", mix(TRIBE_COLOURS[tribe_of(seat)], theme.NIGHT, 0.25)


def _notes(table: Table, seat: int) -> Iterator[Note]:
    """A view holds only its own seat's whispers, so whatever is whispered here was to or by the viewer."""
    view, viewer = table.view, table.sight.near
    if seat != viewer and view.phase == "council" and seat not in view.out:
        pact = last_pact(view.talk, seat, viewer)
        if pact and isinstance(pact.speech, AcceptAlliance):
            yield "Your ally", theme.GOOD
        elif pact and isinstance(pact.speech, OfferAlliance):
            yield "Offers an alliance" if pact.speaker == seat else "Has your offer", theme.GOLD
        elif pact:
            yield "Alliance broken", theme.BAD
    expel = view.council.purpose == "expel"
    latest: dict[tuple[type, bool], Note] = {}
    for statement in said_at(view.talk, len(view.councils) - 1):
        speech, aloud = statement.speech, statement.listener is None
        if isinstance(speech, Propose | Promise):
            verb = "Promises" if isinstance(speech, Promise) else "Wants out" if expel else "Backs"
            if statement.speaker == seat and (aloud or seat != viewer):
                latest[type(speech), aloud] = f"{verb}: {table.name(speech.target)}", theme.CREAM
            elif statement.listener == seat != viewer:
                latest[Statement, True] = f"You told: {table.name(speech.target)}", _WHISPERED
        elif isinstance(speech, Plead) and statement.speaker == seat:
            latest[Plead, True] = "Has pleaded", theme.MUTED
    yield from (note for (_, aloud), note in latest.items() if aloud)
    if whispers := [(text, _WHISPERED) for (_, aloud), (text, _) in latest.items() if not aloud]:
        yield "Whispered to you", theme.MUTED
        yield from whispers
