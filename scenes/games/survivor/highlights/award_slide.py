"""The awards, as cards that are turned over one at a time."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.host.games.survivor.highlights.awards import Award
from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Node, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.sound.names import Jingle
from game.table.theme import Layer, Style, mix
from scenes.games.survivor.island.rings import IDOL
from scenes.match.board import PlayerLook
from scenes.match.overlays.slide_show import Cue, Slide

_IN_ONE_ROW, _WIDEST, _HEIGHT = 3, 380, 260
_MEDAL, _TITLE, _NAME = 80, 36, 28
_FIRST, _NEXT = Cue(1.0, Jingle.HEAL), Cue(3.4, Jingle.HEAL)


@dataclass(frozen=True)
class _AwardCard(Picture):
    margin = 14
    award: Award
    winner: PlayerLook
    face_up: bool

    @property
    def side(self) -> Hashable:
        return self.face_up

    def paint(self, canvas: Canvas) -> None:
        colour = self.winner.colour if self.face_up else theme.BRASS
        fill = mix(colour, theme.NIGHT, 0.55), mix(colour, theme.NIGHT, 0.88)
        canvas.shadow(canvas.area, self.corner)
        canvas.box(canvas.area, fill, self.corner, theme.GOLD, 2)
        canvas.box(canvas.area.inflate(-10, -10), corner=self.corner - 4, edge=theme.faded(theme.GOLD, 0.35))
        if self.face_up:
            self._paint_face(canvas)
        else:
            canvas.glow(canvas.area.inflate(-20, -20), theme.faded(theme.EMBER, 0.5))
            canvas.art(art.source(IDOL), canvas.area.inflate(0, -110), shadow=3)

    def _paint_face(self, canvas: Canvas) -> None:
        inside = canvas.area.inflate(-26, -24)
        rows = Column(inside, 2)
        face, medal = columns(rows.take(_MEDAL), 2, -8, _MEDAL)
        canvas.place(self.winner.portrait(_MEDAL - 6).render(canvas.scale), face.center)
        canvas.disc(medal.center, _MEDAL / 2, (theme.CREAM, theme.GOLD), theme.BRASS, 3)
        canvas.art(art.source(self.award.art), medal.inflate(-16, -16))
        canvas.text(self.award.title, Style("title", 22, theme.GOLD, shadow=True), rows.take(_TITLE))
        canvas.text(self.winner.name, Style("bold", 22), name := rows.take(_NAME))
        canvas.paragraph(self.award.fact, Style("text", 19), rows.take(inside.bottom - name.bottom - 2))


class AwardSlide(Slide):
    section = "Awards"
    title = "The island's awards"
    caption = "For things that really happened tonight."

    def __init__(self, awards: Sequence[Award], looks: Sequence[PlayerLook]) -> None:
        self._awards, self._looks = awards, looks
        self.cues = [_FIRST, *[_NEXT] * (len(awards) - 1)]

    def nodes(self, box: FRect, reached: int) -> Iterator[Node]:
        for index, (award, place) in enumerate(
            zip(self._awards, _places(box, len(self._awards)), strict=True)
        ):
            card = _AwardCard(place.size, award, self._looks[award.seat], index < reached)
            yield Node(("award", index), card, centre_of(place), Layer.DIALOG)


def _places(box: FRect, number: int) -> list[FRect]:
    """One row or two, of cards that are all the same size."""
    lengths = [number] if number <= _IN_ONE_ROW else [number - number // 2, number // 2]
    width = columns(box, lengths[0], theme.GAP, _WIDEST)[0].w
    rows = Column(box.inflate(0, len(lengths) * (_HEIGHT + theme.GAP) - theme.GAP - box.h), theme.GAP)
    return [place for length in lengths for place in columns(rows.take(_HEIGHT), length, theme.GAP, width)]
