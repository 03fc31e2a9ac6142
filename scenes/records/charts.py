"""A line for each player over a game, and a tally of rolls beside what was to be expected."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from math import ceil, floor
from typing import Any, NamedTuple, Self

from pygame import FRect, Vector2

from game.core.match import Match
from game.table import theme
from game.table.arrange import columns, split
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture, Size
from game.table.paint.text import width_of
from game.table.theme import Colour
from scenes.match.board import PlayerLook
from scenes.records.scoring import Luck, Progress

_HEADING, _AXIS, _PADDING, _LABEL = 26, 20, 10, 17
_WIDEST_NAME, _SCALE_WIDTH = 150, 26
_MOST_GRIDLINES, _MOST_TICKS = 5, 9
_SPREAD = 1.6
"""Lines that are level are drawn this far apart, so that each can be followed."""
_FIGURE = theme.COUNTER.coloured(theme.MUTED)
_NAME = theme.Style("bold", theme.SMALLEST_TEXT)
_GRID = ("#ffffff1c", "#ffffff1c")
_DASHES = ("none", "7 4", "1 5", "10 4 1 4")
"""So that lines differ by more than colour."""


class ScoreHistory(NamedTuple):
    title: str
    periods: tuple[int, ...]
    series: tuple[tuple[int, ...], ...]
    """For each player, a value for each period. Period 0 is the start."""

    @classmethod
    def of(cls, progress: Progress, match: Match[Any, Any]) -> Self:
        """Views are slow to make, so the end of each period is found by bisection."""

        def period_of(state: Any) -> int:
            return progress.period(match.rules.view(state, None))

        periods, measures = [0], [progress.measure(_starting_view(progress, match))]
        start = bisect_right(match.states, 0, key=period_of)
        while start < len(match.states):
            periods.append(period_of(match.states[start]))
            start = bisect_right(match.states, periods[-1], start, key=period_of)
            measures.append(progress.measure(match.rules.view(match.states[start - 1], None)))
        return cls(progress.title, tuple(periods), tuple(zip(*measures, strict=True)))


@dataclass(frozen=True)
class Chart(Picture):
    title: str

    def paint_frame(self, canvas: Canvas) -> FRect:
        """Returns the room for the plot, above that for the axis."""
        canvas.box(canvas.area, theme.WELL, self.corner, theme.faded(theme.BRASS, 0.4))
        inside = canvas.area.inflate(-2 * _PADDING, -_PADDING)
        canvas.text(self.title, theme.HEADING, inside.move_to(h=_HEADING), "left")
        return FRect(inside.x, inside.y + _HEADING + 8, inside.w, inside.h - _HEADING - _AXIS - 10)


@dataclass(frozen=True)
class LineChart(Chart):
    history: ScoreHistory
    looks: tuple[PlayerLook, ...]

    def paint(self, canvas: Canvas) -> None:
        room, (_, periods, series) = self.paint_frame(canvas), self.history
        names = min(_WIDEST_NAME, max(width_of(each.name, _NAME) for each in self.looks)) + _PADDING
        plot = FRect(room.x + _SCALE_WIDTH, room.y, room.w - _SCALE_WIDTH - names, room.h)
        values = [value for line in series for value in line]
        scale = round_numbers(min(0, *values), max(1, *values), _MOST_GRIDLINES)

        def at(index: int, value: float) -> Vector2:
            across, up = index / max(1, len(periods) - 1), (value - scale[0]) / (scale[-1] - scale[0])
            return Vector2(plot.x + across * plot.w, plot.bottom - up * plot.h)

        for value in scale:
            y = at(0, value).y
            canvas.wash(FRect(plot.x, y, plot.w, 1), _GRID)
            canvas.text(str(value), _FIGURE, FRect(room.x - 6, y - 8, _SCALE_WIDTH, 16), "right")
        for index in range(0, len(periods), ceil(len(periods) / _MOST_TICKS)):
            tick = FRect(0, plot.bottom + 5, 30, _AXIS - 4).move_to(centerx=at(index, 0).x)
            canvas.text(str(periods[index]), _FIGURE, tick)
        lines = []
        for number, line in enumerate(series):
            shift = Vector2(0, (number - (len(series) - 1) / 2) * _SPREAD)
            lines.append([at(index, value) + shift for index, value in enumerate(line)])
        _paint_lines(canvas, lines, [each.colour for each in self.looks])
        ends = [(line[-1].y, each) for line, each in zip(lines, self.looks, strict=True)]
        _paint_names(canvas, ends, FRect(plot.right + _PADDING, 0, names, canvas.area.h))


@dataclass(frozen=True)
class RollChart(Chart):
    faces: tuple[tuple[str, int, float], ...]
    """Each with how often it came up, and how often it would on average."""

    @classmethod
    def of(cls, size: Size, luck: Luck, content: Any, tally: Mapping[str, int]) -> Self:
        expected = luck.expected(content, tally)
        return cls(
            size, luck.title, tuple((face, tally.get(face, 0), mean) for face, mean in expected.items())
        )

    def paint(self, canvas: Canvas) -> None:
        room = self.paint_frame(canvas)
        plot = FRect(room.x, room.y + _LABEL, room.w, room.h - _LABEL)
        top = max(1, *(max(times, mean) for _, times, mean in self.faces))
        means = {f"{mean:.1f}".removesuffix(".0") for _, _, mean in self.faces}
        key = f"expected {means.pop()} each" if len(means) == 1 else "expected"
        legend = FRect(room.x, room.y - _PADDING, room.w, _LABEL)
        _paint_mean(canvas, legend.move_to(w=20), legend.centery)
        canvas.text(key, _NAME._replace(face="text"), legend.move(26, 0), "left")
        plot = plot.move_to(y=plot.y + _PADDING, h=plot.h - _PADDING)
        for (face, times, mean), box in zip(self.faces, columns(plot, len(self.faces), 6, 70), strict=True):
            bar = box.inflate(-8, 0).move_to(h=max(1, box.h * times / top), bottom=box.bottom)
            level = box.bottom - box.h * mean / top
            canvas.box(bar, (theme.GOLD, theme.BRASS), 3)
            _paint_mean(canvas, box, level)
            canvas.text(str(times), theme.COUNTER, box.move_to(h=_LABEL, bottom=min(bar.top, level)))
            canvas.text(face, _FIGURE, box.move_to(h=_AXIS - 4, top=box.bottom + 5))


@dataclass(frozen=True)
class ScoreBar(Picture):
    look: PlayerLook
    points: int
    most: int

    def paint(self, canvas: Canvas) -> None:
        area, colour = canvas.area, self.look.colour
        canvas.box(area, theme.WELL, 6, theme.faded(theme.BRASS, 0.4))
        if self.points > 0:
            fill = theme.mix(colour, theme.NIGHT, 0.2), theme.mix(colour, theme.NIGHT, 0.5)
            canvas.box(area.move_to(w=area.w * self.points / self.most), fill, 6, colour)
        name, points = split(area.inflate(-2 * _PADDING, 0), 0, 2 * _SCALE_WIDTH)
        canvas.text(self.look.name, theme.STRONG._replace(shadow=True), name, "left")
        canvas.text(str(self.points), theme.Style("digits", 20, shadow=True), points, "right")


def _starting_view(progress: Progress, match: Match[Any, Any]) -> Any:
    """The decision that ends the set-up runs on into the game, so it is played again to see its stages."""

    def has_begun(state: Any) -> bool:
        return not progress.is_setting_up(match.rules.view(state, None))

    last = max(0, bisect_left(match.states, True, key=has_begun) - 1)
    again = match.branch(last)
    views = [again.view(None)]
    if progress.is_setting_up(views[0]):
        for step in match.steps[last : last + 1]:
            if not again.refusal(step.seat, step.action):  # Later rules may refuse it.
                views += [moment.view(None) for moment in again.play(step.seat, step.action)]
    return next(filter(progress.is_setting_up, reversed(views)), views[0])


def round_numbers(low: int, high: int, most: int) -> range:
    """At most `most` even steps that take in both."""
    step = next(
        step
        for step in (digit * 10**power for power in count() for digit in (1, 2, 5))
        if ceil(high / step) - floor(low / step) <= most + 1
    )
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def _paint_lines(canvas: Canvas, lines: Sequence[Sequence[Vector2]], colours: Sequence[Colour]) -> None:
    """In one drawing no larger than they are, since a drawing costs by its area."""
    box = FRect(lines[0][0], (0, 0)).unionall([FRect(point, (0, 0)) for line in lines for point in line])
    box, shapes = box.inflate(_PADDING, _PADDING), ""
    for line, colour, dashes in zip(lines, colours, cycle(_DASHES)):
        path = " ".join(f"{point.x - box.x:.1f},{point.y - box.y:.1f}" for point in line)
        stroke = f'stroke="{colour}" stroke-width="2.4" stroke-dasharray="{dashes}" stroke-linecap="round"'
        shapes += f'<polyline points="{path}" fill="none" stroke-linejoin="round" {stroke}/>'
    canvas.shapes(shapes, box)
    for line, colour in zip(lines, colours, strict=True):
        canvas.disc((line[-1].x, line[-1].y), 4, colour, theme.NIGHT)


def _paint_names(canvas: Canvas, ends: Sequence[tuple[float, PlayerLook]], margin: FRect) -> None:
    """Each beside the end of its line, or as near as the others allow."""
    ordered, step = sorted(ends, key=lambda end: end[0]), min(_LABEL, margin.h / (len(ends) + 1))
    y = 0.0
    for index, (wanted, look) in enumerate(ordered):
        y = min(max(wanted, y + step), margin.bottom - step * (len(ends) - index))
        style = _NAME.coloured(theme.mix(look.colour, theme.CREAM, 0.3))
        canvas.text(look.name, style, margin.move_to(h=step, centery=y).inflate(-2, 0), "left")


def _paint_mean(canvas: Canvas, box: FRect, y: float) -> None:
    line = f'<path d="M0,2 H{box.w}" stroke="{theme.CREAM}" stroke-width="2" stroke-dasharray="5 3"/>'
    canvas.shapes(line, FRect(box.x, y - 2, box.w, 4))
