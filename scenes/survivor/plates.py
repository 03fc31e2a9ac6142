"""A plate for each castaway: who they are, where they stand, and what they are doing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from game.core.words import count
from game.rules.survivor.race import guesses_left
from game.rules.survivor.state import tribe_of
from game.table import theme
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style, mix
from scenes.match.board import Sitter
from scenes.match.live import BUZZER
from scenes.survivor import spots
from scenes.survivor.buzzers import Buzzers
from scenes.survivor.card_text import TRIBE_COLOURS, stock
from scenes.survivor.table import Table

_PORTRAIT, _NAME_HEIGHT = 48, 26
_STATUS, _STANDING = Style("bold", 16, theme.GOLD), Style("text", 15, theme.MUTED)


@dataclass(frozen=True)
class _Plate(Picture):
    margin = 2
    sitter: Sitter
    standing: str
    standing_colour: Colour
    status: str
    reading: bool
    out: bool

    def paint(self, canvas: Canvas) -> None:
        area, colour = canvas.area, theme.MUTED if self.out else self.sitter.colour
        fill = (mix(colour, theme.NIGHT, 0.5 if self.reading else 0.74), mix(colour, theme.NIGHT, 0.88))
        edge, line = (theme.CREAM, 2.5) if self.reading else (mix(colour, theme.NIGHT, 0.3), 1.3)
        canvas.box(area, fill, self.corner, edge, line)
        name = theme.STRONG.coloured(theme.MUTED if self.out else theme.CREAM)
        canvas.text(self.sitter.name, name, FRect(7, 2, area.w - 10, _NAME_HEIGHT), "left")
        face = FRect(6, _NAME_HEIGHT + 2, _PORTRAIT, _PORTRAIT)
        canvas.place(self.sitter.portrait(_PORTRAIT, faded=self.out).render(canvas.scale), face.center)
        words = FRect(face.right + 7, face.y + 2, area.w - face.right - 10, 22)
        canvas.text(self.standing, _STANDING.coloured(self.standing_colour), words, "left")
        canvas.text(self.status, _STATUS, words.move(0, words.h), "left")


def plates(table: Table, buzzers: Buzzers, rolls: dict[int, int]) -> Iterator[Node]:
    """`rolls` are the faces so far in a roll for first turn."""
    view = table.view
    for seat, box in table.layout.plates.items():
        member, out, colour = table.cast[seat], seat in view.out, theme.CREAM
        if view.phase == "team":
            standing, colour = tribe_of(seat).capitalize(), TRIBE_COLOURS[tribe_of(seat)]
        else:
            standing = "On the jury" if out else stock(len(view.items(seat)))
        status = (
            f"Rolled {rolls[seat]}" if seat in rolls else buzzers.status(table, seat) or _status(table, seat)
        )
        reading = seat == getattr(view.pending[0] if view.pending else None, "seat", view.reader)
        face = _Plate(box.size, member.sitter, standing, colour, status, reading, out)
        node = Node(("plate", seat), face, centre_of(box), Layer.TABLE, member.control, travel=0.7)
        yield table.sight.picker.wire(node, spots.Who(seat))
        if buzzer := buzzers.buzzer(table, seat):
            yield replace(
                node, key=(BUZZER, seat), picture=Picture(box.size), control=buzzer, glow=theme.LEGAL_GLOW
            )


def _status(table: Table, seat: int) -> str:
    view, challenge = table.view, table.view.challenge
    if seat in view.out:
        return ""
    if challenge is None:
        left = view.island.inner.length - view.space(seat)
        return f"{left} to go" if view.phase == "individual" and left else ""
    if challenge.solution and challenge.solution.seat == seat:
        return "Got it!"
    if any(canvas.artist == seat for canvas in view.canvases):
        return "Artist"
    if seat in view.sealed:
        return "Answered"
    if view.race and seat in view.race.runners:
        return count(guesses_left(view, seat), "guess", "guesses") if view.canvases else "Thinking…"
    return "Reader" if seat == view.reader else ""
