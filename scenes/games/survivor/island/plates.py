"""A plate for each castaway: who they are, where they stand, and what they are doing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from game.core.words import count
from game.host.games.survivor import spots
from game.host.games.survivor.card_text import TRIBE_COLOURS, item_count
from game.rules.survivor.challenges.race import guesses_left
from game.table import theme
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Align, Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style, mix
from scenes.games.survivor.challenges.buzzers import Buzzers
from scenes.games.survivor.context import DrawContext
from scenes.match.board import BUZZER, PlayerLook

_SMALL_FACE, _LARGE_FACE, _WIDE_PLATE = 48, 72, 200
_NAME_HEIGHT, _LINE, _LOW_PLATE = 36, 23, 80
_STATUS, _STANDING = Style("bold", 16, theme.GOLD), Style("text", 16, theme.MUTED)


def _face(plate: FRect) -> FRect:
    """Beside the name on a wide or low plate, and under it on a narrow one."""
    if plate.h < _LOW_PLATE:
        return FRect(plate.x + 6, 0, _SMALL_FACE, _SMALL_FACE).move_to(centery=plate.centery)
    if plate.w >= _WIDE_PLATE:
        return FRect(plate.x + 8, 0, _LARGE_FACE, _LARGE_FACE).move_to(centery=plate.centery)
    return FRect(plate.x + 6, plate.y + _NAME_HEIGHT + 3, _SMALL_FACE, _SMALL_FACE)


@dataclass(frozen=True)
class _Plate(Picture):
    """The portrait is a node of its own, since the words change far more often."""

    margin = 2
    look: PlayerLook
    standing: str
    standing_colour: Colour
    status: str
    lit: bool
    out: bool

    def paint(self, canvas: Canvas) -> None:
        area, colour = canvas.area, theme.MUTED if self.out else self.look.colour
        fill = (mix(colour, theme.NIGHT, 0.5 if self.lit else 0.74), mix(colour, theme.NIGHT, 0.88))
        edge, line = (theme.CREAM, 2.5) if self.lit else (mix(colour, theme.NIGHT, 0.3), 1.3)
        canvas.box(area, fill, self.corner, edge, line)
        squeeze = min(1, (area.h - 6) / (_NAME_HEIGHT + 2 * _LINE))
        name, face, step = FRect(8, 3, area.w - 12, _NAME_HEIGHT * squeeze), _face(area), _LINE * squeeze
        if area.w >= _WIDE_PLATE or area.h < _LOW_PLATE:
            name = name.move_to(x=face.right + 9, w=area.w - face.right - 13)
        write_name(canvas, self.look.name, theme.MUTED if self.out else theme.CREAM, name, "left")
        words = FRect(face.right + 9, name.bottom, area.w - face.right - 12, step)
        canvas.text(self.standing, _STANDING.coloured(self.standing_colour), words, "left")
        canvas.text(self.status, _STATUS, words.move(0, step), "left")


def write_name(canvas: Canvas, name: str, colour: Colour, box: FRect, align: Align) -> None:
    """On two lines if one would cut it short."""
    canvas.paragraph(name, theme.STRONG._replace(size=20, colour=colour), box, align)


def plates(draw: DrawContext, buzzers: Buzzers, rolls: dict[int, int]) -> Iterator[Node]:
    """`rolls` are the faces so far in a roll for first turn."""
    view = draw.view
    for seat, box in draw.layout.plates.items():
        member, out, colour = draw.cast[seat], seat in view.out, theme.CREAM
        if view.phase == "team":
            standing, colour = view.tribe_of(seat).capitalize(), TRIBE_COLOURS[view.tribe_of(seat)]
        else:
            standing = "On the jury" if out else item_count(len(view.items(seat)))
        status = (
            f"Rolled {rolls[seat]}" if seat in rolls else buzzers.status(draw, seat) or _status(draw, seat)
        )
        face = _Plate(box.size, member.look, standing, colour, status, seat == _in_focus(draw), out)
        node = Node(("plate", seat), face, centre_of(box), Layer.TABLE, member.control, travel=0.7)
        yield draw.context.picker.wire(node, spots.Who(seat))
        portrait = member.look.portrait(_face(box).w, faded=out)
        yield Node(("face", seat), portrait, centre_of(_face(box)), Layer.TABLE, travel=node.travel)
        if buzzer := buzzers.buzzer(draw, seat):
            yield replace(
                node, key=(BUZZER, seat), picture=Picture(box.size), control=buzzer, glow=theme.LEGAL_GLOW
            )


def _in_focus(draw: DrawContext) -> int:
    """Whoever is being asked something, or else the reader."""
    view = draw.view
    if (turn := draw.context.picker.turn) and not turn.decision.for_all:
        return draw.context.near
    return getattr(view.pending[0] if view.pending else None, "seat", view.reader)


def _status(draw: DrawContext, seat: int) -> str:
    view, challenge = draw.view, draw.view.challenge
    if seat in view.out:
        return ""
    left = view.to_go(seat)
    to_go = f"{left} to go" if view.phase == "individual" and left else ""
    if challenge is None or (challenge.incident and to_go):
        return to_go
    if challenge.solution and challenge.solution.seat == seat:
        return "Got it!"
    if any(canvas.artist == seat for canvas in view.canvases):
        return "Artist"
    if seat in view.sealed:
        return "Answered"
    if view.race and seat in view.race.runners:
        if view.options.spoken and draw.is_human(seat) and seat not in draw.context.on_phones:
            return "Call out!"
        return count(guesses_left(view, seat), "guess", "guesses") if view.canvases else "Thinking…"
    return "Reader" if seat == view.reader else to_go
