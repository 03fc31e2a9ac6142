"""The ladder on the Challenges screen: a tile for each difficulty, and a row for each twist."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import FRect

from game.core.words import count
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style, mix
from game.table.widgets.panels import heading
from scenes.challenges.achievements import Achievements
from scenes.challenges.catalogue import Challenge, Rung
from scenes.challenges.tiles import paint_medallion, paint_tile
from scenes.games.registry import GAME_UIS
from scenes.records.scoring import RUNG_COLOURS
from scenes.records.standings import Standing

_HEADING, _GAP, _ROW_GAP, _LOW_TILE = 24, 6, 3, 58
_NAME_WIDTH, _BEST_WIDTH, _LINE, _TICK = 132, 62, 26, 18
_TWIST_NAME, _TWIST_TEXT = Style("bold", 16), Style("text", 15)
_HOTTEST = "#e0402f"
_LAYER = Layer.DIALOG


def _paint_tick(canvas: Canvas, box: FRect) -> None:
    stroke = f'stroke="{theme.GOOD}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
    place = FRect(0, 0, _TICK, _TICK).move_to(center=box.center)
    canvas.shapes(f'<path d="M3,10 L7.5,14.5 L15,4" fill="none" {stroke}/>', place)


@dataclass(frozen=True)
class _RungTile(Picture):
    name: str
    text: str
    """With none, the tile is a low one."""
    record: str
    art: str
    colour: Colour
    beaten: bool

    def paint(self, canvas: Canvas) -> None:
        gap = theme.GAP + 4 if self.text else _GAP
        inside = canvas.area.inflate(-2 * gap, -2 * gap)
        picture, words = split(inside, inside.h, 0, gap=gap)
        line = words.h / (3 if self.text else 2)
        rows = Column(words, 0)
        paint_tile(canvas, lit=self.beaten)
        paint_medallion(canvas, self.art, picture, self.colour)
        canvas.text(self.name, Style("title", 24) if self.text else theme.STRONG, rows.take(line), "left")
        if self.text:
            canvas.text(self.text, theme.BODY, rows.take(line), "left")
        record = rows.take(line)
        if self.beaten:
            tick, record = split(record, _TICK, 0, gap=4)
            _paint_tick(canvas, tick)
        canvas.text(
            self.record, theme.SMALL.coloured(theme.GOLD if self.beaten else theme.MUTED), record, "left"
        )


@dataclass(frozen=True)
class _TwistRow(Picture):
    number: int
    name: str
    text: str
    best: str
    colour: Colour
    beaten: bool

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.area.inflate(-2 * _GAP, -2)
        badge, name, text, record = split(inside, _LINE, _NAME_WIDTH, 0, _BEST_WIDTH, gap=_GAP)
        tick, best = split(record, _TICK, 0)
        paint_tile(canvas, lit=self.beaten)
        canvas.disc(badge.center, _LINE / 2, (self.colour, mix(self.colour, theme.NIGHT, 0.55)), theme.BRASS)
        canvas.text(str(self.number), theme.COUNTER, badge)
        canvas.paragraph(self.name, _TWIST_NAME, name, "left")
        canvas.paragraph(self.text, _TWIST_TEXT, text, "left")
        canvas.text(self.best, Style("digits", 16, theme.GOLD if self.beaten else theme.MUTED), best)
        if self.beaten:
            _paint_tick(canvas, tick)


def ladder_panel(
    done: Achievements, box: FRect, play: Callable[[Challenge, str], Control]
) -> Iterator[tuple[Node, Challenge | None]]:
    """Each node, with the challenge that it starts. `play` makes the control, given a tip."""
    rows = Column(box, _GAP)
    tiles, twists = (
        [rung for rung in done.rungs if not rung.twists],
        [rung for rung in done.rungs if rung.twists],
    )
    title = "The ladder, as printed" if twists else "The ladder"
    yield heading("ladder", title, rows.take(_HEADING), _LAYER), None
    if twists:
        places = columns(rows.take(_LOW_TILE), len(tiles), _GAP)
        title = f"Escalation: our own twists, added one by one to the {tiles[-1].challenge.name}"
        yield heading("twists", title, rows.take(_HEADING), _LAYER), None
        places += _stacked(box, rows.take(0).top, len(twists), _ROW_GAP)
    else:
        places = _stacked(box, rows.take(0).top, len(tiles), theme.GAP)
    for index, (rung, place) in enumerate(zip(done.rungs, places, strict=True)):
        standing = done.standing(rung)
        control = play(rung.challenge, _tip(done, rung, standing))
        picture = _picture(done, index, standing, place)
        yield Node(("rung", index), picture, centre_of(place), _LAYER, control), rung.challenge


def _stacked(box: FRect, top: float, number: int, gap: float) -> list[FRect]:
    rows = Column(box.move_to(y=top), gap)
    return [rows.take((box.bottom - top + gap) / number - gap) for _ in range(number)]


def _picture(done: Achievements, index: int, standing: Standing, box: FRect) -> Picture:
    game_ui, rung, beaten = GAME_UIS[done.game], done.rungs[index], bool(standing.wins)
    name, text = rung.challenge.name, rung.challenge.text
    if rung.twists:
        colour = mix(RUNG_COLOURS[-1], _HOTTEST, rung.twists / done.rungs[-1].twists)
        best = "–" if standing.best is None else str(standing.best)
        return _TwistRow(box.size, rung.twists, name, text, best, colour, beaten)
    art = game_ui.scoring.ladder.art if game_ui.scoring.ladder else game_ui.cover.art
    record = _record(done, standing) if text or standing.best is None else f"Best {standing.best}"
    return _RungTile(box.size, name, text, record, art, RUNG_COLOURS[index % len(RUNG_COLOURS)], beaten)


def _record(done: Achievements, standing: Standing) -> str:
    if not standing.played:
        return "Not played yet"
    best = "" if standing.best is None else f". {GAME_UIS[done.game].scoring.best}: {standing.best}"
    return f"Won {standing.wins} of {standing.played}{best}"


def _tip(done: Achievements, rung: Rung, standing: Standing) -> str:
    lines = [rung.challenge.text] if rung.twists else []
    if rung.twists > 1:
        lines.append(f"With the {count(rung.twists - 1, 'twist')} above it too.")
    return "\n".join([*lines, f"{_record(done, standing)}. Click to play."])
