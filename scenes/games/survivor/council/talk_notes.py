"""Under each castaway at council: their votes, and what they have said that the viewer has heard."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect

from game.core.words import count, listed
from game.host.games.survivor.card_text import TRIBE_COLOURS, item_count
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Plead, Promise, Propose
from game.rules.survivor.council.jury import FINALISTS
from game.rules.survivor.council.talk import Talk, last_pact, said_at
from game.rules.survivor.events import PhaseBegan, Spoke, Whispered
from game.rules.survivor.records import Statement
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import smallest
from game.table.paint.picture import Picture
from game.table.paint.text import fit, width_of
from game.table.theme import Colour, Layer, Style, mix
from game.table.widgets import tooltip
from scenes.games.survivor.context import DrawContext
from scenes.games.survivor.island.plates import write_name
from scenes.match.board import PlayerLook

_WHISPERED = "#c9b8ff"
_NAME, _HEAD, _LINE, _FOOT = 34, 59, 19, 7
_NOTE = Style("text", 16)


class Note(NamedTuple):
    text: str
    colour: Colour
    about: tuple[PlayerLook, ...] = ()
    """Pictured after the text, and named as fully as there is room for."""

    @property
    def in_full(self) -> str:
        return f"{self.text} {listed(each.name for each in self.about)}" if self.about else self.text

    def write(self, canvas: Canvas, line: FRect) -> None:
        pictured = min((_LINE + 1) * len(self.about), line.w / 2)
        room = line.w - pictured
        text, style = fit(self._within(room), _NOTE.coloured(self.colour), room, line.h)
        width = width_of(text, style)
        words = line.move_to(w=width + 1, x=line.centerx - (width + pictured) / 2)
        canvas.text(text, style, words)
        faces = row(line.move_to(x=words.right + 2, w=pictured), len(self.about), _LINE, 0)
        for look, pose in zip(self.about, faces, strict=True):
            canvas.place(look.portrait(_LINE - 2).render(canvas.scale), (pose.x, pose.y))

    def _within(self, width: float) -> str:
        first_names = self._replace(
            about=tuple(each._replace(name=each.name.partition(" ")[0]) for each in self.about)
        )
        fuller = (self.in_full, first_names.in_full)
        return next((text for text in fuller if width_of(text, smallest(_NOTE)) <= width), self.text)


@dataclass(frozen=True)
class _NotesPanel(Picture):
    name: str
    colour: Colour
    role: Note
    notes: tuple[Note, ...]
    speaking: bool

    def paint(self, canvas: Canvas) -> None:
        fill = (mix(self.colour, theme.NIGHT, 0.62), mix(self.colour, theme.NIGHT, 0.88))
        edge = theme.CREAM if self.speaking else mix(self.colour, theme.NIGHT, 0.35)
        canvas.box(canvas.area, fill, self.corner, edge, 1.3 + self.speaking)
        line = FRect(7, 3, self.size[0] - 14, _NAME)
        write_name(canvas, self.name, theme.CREAM, line, "centre")
        canvas.text(self.role.text, Style("bold", 16, self.role.colour), line.move_to(y=line.bottom, h=20))
        for number, note in enumerate(self.notes):
            note.write(canvas, line.move_to(y=_HEAD + number * _LINE, h=_LINE))


def whispers_tonight(draw: DrawContext) -> list[Whispered]:
    """Who has been seen whispering to whom at this council, the latest first."""
    tonight = takewhile(lambda event: not isinstance(event, PhaseBegan), reversed(draw.context.events()))
    return list(dict.fromkeys(event for event in tonight if isinstance(event, Whispered)))


def talk_notes(draw: DrawContext, seat: int, room: FRect, whispers: list[Whispered], spare: float) -> Node:
    """It hangs from the top of `room`, as long as its notes need with `spare` left free below them."""
    view, look = draw.view, draw.cast[seat].look
    notes = tuple(_notes(draw, seat)) if view.councils else ()
    if listeners := tuple(draw.cast[each.to].look for each in whispers if each.seat == seat):
        notes += (Note("Seen with", theme.MUTED, listeners),)
    speaking = isinstance(draw.showing, Spoke | Whispered) and draw.showing.seat == seat
    shown = notes[: int((room.h - spare - _HEAD - _FOOT) // _LINE)]
    box = room.move_to(h=_HEAD + len(shown) * _LINE + _FOOT + spare)
    page = _NotesPanel(box.size, look.name, look.colour, _role(draw, seat), shown, speaking)
    text = "\n".join(note.in_full for note in notes)
    control = Control(zoom=tooltip.Note(tooltip.note_size(text), text) if text else None, mouse_only=True)
    return Node(("ledger", seat), page, centre_of(box), Layer.TABLE, control)


def _role(draw: DrawContext, seat: int) -> Note:
    view = draw.view
    votes = view.council.read.count(seat) if view.councils else 0
    if seat == view.winner:
        return Note("Sole Survivor", theme.GOLD)
    if votes:
        return Note(count(votes, "vote"), theme.BAD if view.council.purpose == "expel" else theme.GOOD)
    if seat in view.sealed:
        return Note("Has voted", theme.MUTED)
    if any(isinstance(task, Talk) and seat in task.ready for task in view.pending[:1]) and seat != view.chief:
        return Note("Ready to vote", theme.MUTED)
    if seat in view.out:
        return Note("Juror", theme.MUTED)
    if len(view.living()) == FINALISTS:
        return Note("Finalist", theme.GOLD)
    if seat == view.chief:
        return Note("Chief" if view.options.short else "Chief, immune", theme.GOLD)
    return Note(f"Once of {view.tribe_of(seat).capitalize()}", TRIBE_COLOURS[view.tribe_of(seat)])


def _notes(draw: DrawContext, seat: int) -> Iterator[Note]:
    """A view holds only its own seat's whispers, so whatever is whispered here was to or by the viewer."""
    view, viewer = draw.view, draw.context.near
    if view.council.purpose == "jury" and seat not in view.out:
        idols = view.immunities(seat)
        yield Note(f"Won {count(idols, 'immunity', 'immunities')}" if idols else "No immunities", theme.CREAM)
        yield Note(item_count(len(view.items(seat))), theme.CREAM)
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
        if isinstance(speech, Propose) and speech.target == statement.speaker:
            if seat != viewer and seat in (statement.speaker, statement.listener):
                asked = "Asks for your vote" if seat == statement.speaker else "You asked for a vote"
                latest[Plead, False] = Note(asked, _WHISPERED)
        elif isinstance(speech, Propose | Promise):
            about = (draw.cast[speech.target].look,)
            verb = promising if isinstance(speech, Promise) else urging
            if statement.speaker == seat and (aloud or seat != viewer):
                latest[type(speech), aloud] = Note(verb, theme.CREAM if aloud else _WHISPERED, about)
            elif statement.listener == seat != viewer:
                latest[Statement, True] = Note("You named", _WHISPERED, about)
        elif isinstance(speech, Plead) and statement.speaker == seat:
            latest[Plead, True] = Note("Has pleaded", theme.MUTED)
    yield from (note for (_, aloud), note in latest.items() if aloud)
    if whispers := [note for (_, aloud), note in latest.items() if not aloud]:
        yield Note("Whispered to you", theme.MUTED)
        yield from whispers
