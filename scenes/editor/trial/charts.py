"""A trial's wins and lengths, with the standard game above the pack."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from statistics import fmean

from pygame import FRect

from game.commands.report import wilson_interval
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.paint.canvas import Canvas
from game.table.paint.text import line_height
from game.table.theme import GAP, Colour
from scenes.records.charts import Chart, round_numbers

_NAMES = ("Standard", "Your cards")
_COLOURS = ("#8fb8de", theme.GOLD)
_FIGURE = theme.COUNTER.coloured(theme.MUTED)
_GRID = ("#ffffff1c", "#ffffff1c")
_LOST, _TO_PLAY = "#ffffff38", "#ffffff0e"
_AXIS, _BAR, _WHISKER, _DOT_ROWS = 16, 24, 6, 5
_MOST_BARS, _MOST_TICKS = 16, 8


@dataclass(frozen=True)
class WinChart(Chart):
    """For each set of cards, a bar with its 95% interval, over a dot for each game."""

    wins: tuple[tuple[float, ...], ...]
    games: int

    def paint(self, canvas: Canvas) -> None:
        room = self.paint_frame(canvas).inflate(-GAP, 0)
        for box, name, colour, wins in zip(_halves(room), _NAMES, _COLOURS, self.wins, strict=True):
            rows = Column(box, 5)
            rate = fmean(wins) if wins else 0
            low, high = wilson_interval(rate, len(wins)) if wins else (0, 0)
            reading = f"{rate:.0%}  (likely {low:.0%} to {high:.0%})" if wins else ""
            _paint_caption(canvas, rows.take(line_height(theme.STRONG)), name, colour, reading)
            bar = rows.take(_BAR)
            canvas.box(bar, _TO_PLAY, 4)
            if wins:
                _paint_rate(canvas, bar, colour, rate, (low, high))
            self._paint_dots(
                canvas, box.move_to(y=bar.bottom + 8, h=box.bottom - bar.bottom - 8), wins, colour
            )
        key = "Each dot is a game, and a large one is a win."
        canvas.text(key, theme.NOTE, room.move_to(y=room.bottom, h=_AXIS + 6), "left")

    def _paint_dots(self, canvas: Canvas, box: FRect, wins: tuple[float, ...], colour: Colour) -> None:
        across = ceil(self.games / _DOT_ROWS)
        step = box.w / across, min(box.w / across, box.h / _DOT_ROWS)
        dots = []
        for number in range(self.games):
            won = number < len(wins) and wins[number] > 0
            ink = colour if won else _LOST if number < len(wins) else _TO_PLAY
            x, y = (step[0] * (number // _DOT_ROWS + 0.5), step[1] * (number % _DOT_ROWS + 0.5))
            fill = f'fill="{ink[:7]}" fill-opacity="{int(ink[7:] or "ff", 16) / 255:.2f}"'
            dots.append(
                f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{min(step) * (0.38 if won else 0.2):.1f}" {fill}/>'
            )
        canvas.shapes("".join(dots), box.move_to(h=step[1] * _DOT_ROWS))


@dataclass(frozen=True)
class LengthChart(Chart):
    """For each set of cards, how many games had each length, on the same scales."""

    lengths: tuple[tuple[int, ...], ...]
    unit: str

    def paint(self, canvas: Canvas) -> None:
        room = self.paint_frame(canvas).inflate(-GAP, 0)
        every = [length for side in self.lengths for length in side]
        bins = round_numbers(min(every, default=0), max(every, default=0), _MOST_BARS)
        tallies = [Counter((length - bins.start) // bins.step for length in side) for side in self.lengths]
        tallest = max((times for tally in tallies for times in tally.values()), default=1)
        for box, name, colour, side, tally in zip(
            _halves(room), _NAMES, _COLOURS, self.lengths, tallies, strict=True
        ):
            caption = box.move_to(h=line_height(theme.STRONG))
            reading = f"{fmean(side):.1f} {self.unit}s on average" if side else ""
            _paint_caption(canvas, caption, name, colour, reading)
            plot = box.move_to(y=caption.bottom + 5, h=box.h - caption.h - 5)
            highest = plot.h - _AXIS
            canvas.wash(plot.move_to(y=plot.bottom, h=1), _GRID)
            for index, slot in enumerate(columns(plot, len(bins), 3, 44)):
                if times := tally[index]:
                    bar = slot.move_to(h=max(2, highest * times / tallest), bottom=slot.bottom)
                    canvas.wash(bar, (colour, theme.mix(colour, theme.NIGHT, 0.4)))
                    canvas.text(str(times), _FIGURE, bar.inflate(3, 0).move_to(h=_AXIS, bottom=bar.y))
        axis = room.move_to(y=room.bottom + 5, h=_AXIS)
        ticks = [*zip(bins, columns(axis, len(bins), 3, 44), strict=True)] if every else []
        for length, slot in ticks[:: ceil(len(bins) / _MOST_TICKS)]:
            start = slot.centerx if bins.step == 1 else slot.x  # A wider bar runs on from its number.
            canvas.text(str(length), _FIGURE, slot.move_to(w=40, centerx=start))


def _halves(room: FRect) -> list[FRect]:
    rows = Column(room, GAP)
    return [rows.take((room.h - GAP) / 2) for _ in _NAMES]


def _paint_caption(canvas: Canvas, box: FRect, name: str, colour: Colour, reading: str) -> None:
    left, right = split(box, box.w * 0.35, 0)
    canvas.text(name, theme.STRONG.coloured(colour), left, "left")
    canvas.text(reading, theme.BODY, right, "right")


def _paint_rate(
    canvas: Canvas, bar: FRect, colour: Colour, rate: float, interval: tuple[float, float]
) -> None:
    if rate:
        fill = theme.mix(colour, theme.NIGHT, 0.15), theme.mix(colour, theme.NIGHT, 0.5)
        canvas.box(bar.move_to(w=max(8, bar.w * rate)), fill, 4)
    low, high, y = *(1 + (bar.w - 2) * end for end in interval), bar.h / 2
    path = f"M{low},{y - _WHISKER} v{2 * _WHISKER} M{low},{y} H{high} M{high},{y - _WHISKER} v{2 * _WHISKER}"
    canvas.shapes(f'<path d="{path}" fill="none" stroke="{theme.CREAM}" stroke-width="2"/>', bar)
