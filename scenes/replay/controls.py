"""The bar of controls that stands in for the prompt in a replay."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Layer
from game.table.widgets.buttons import ButtonFace, button, button_width, stepper, switch
from game.table.widgets.panels import Panel, label
from scenes.replay.periods import Periods
from scenes.replay.player import ReplayPlayer

SCRUBBER = "scrubber"
_LAYER = Layer.CONTROLS
_INSET, _KEY, _COUNT, _VIEWER, _REVEAL = 5, 42, 150, 170, 130
_KNOB, _RAIL, _TICK, _MARK_GAP = 8, 7, 3, 8
_MARK = theme.COUNTER.coloured(theme.MUTED)._replace(final=True)
_PLAY_ON = "Play from here"
_GLYPHS = {
    "start": "M-8,-7 h3 v14 h-3 Z M8,-7 v14 L-4,0 Z",
    "back": "M5,-7 v14 L-7,0 Z M8,-7 h-1.5 v14 h1.5 Z",
    "play": "M-5,-9 v18 L9,0 Z",
    "pause": "M-7,-8 h5 v16 h-5 Z M2,-8 h5 v16 h-5 Z",
    "forward": "M-5,-7 v14 L7,0 Z M-8,-7 h1.5 v14 h-1.5 Z",
    "end": "M8,-7 h-3 v14 h3 Z M-8,-7 v14 L4,0 Z",
}


@dataclass(frozen=True)
class _GlyphButton(ButtonFace):
    glyph: str = ""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (x, y), ink = canvas.area.center, theme.INK if self.primary else theme.CREAM
        path = f'<path transform="translate({x} {y})" d="{_GLYPHS[self.glyph]}" fill="{ink}"/>'
        canvas.shapes(path, canvas.area)


@dataclass(frozen=True)
class _Track(Picture):
    share: float
    marks: tuple[tuple[float, int], ...]
    """Where each period begins, as a share of the track, and its number."""

    def paint(self, canvas: Canvas) -> None:
        rail = canvas.area.inflate(-2 * _KNOB, 0).move_to(h=_RAIL, centery=self.size[1] - _KNOB - 1)
        done = rail.move_to(w=max(1, rail.w * self.share))
        canvas.box(rail, theme.WELL, 4, theme.RULE)
        canvas.box(done, (theme.GOLD, theme.BRASS), 4)
        self._paint_marks(canvas, rail)
        canvas.disc(done.midright, _KNOB, (theme.CREAM, theme.GOLD), theme.NIGHT, 1.2)

    def _paint_marks(self, canvas: Canvas, rail: FRect) -> None:
        """Every period has a tick, and a number if there is room for it after the last."""
        free_from = 0.0
        for share, number in self.marks:
            x, width = rail.x + rail.w * share, width_of(str(number), _MARK) + _MARK_GAP
            box = FRect(x - width / 2, 0, width, rail.y - _TICK).clamp(canvas.area)
            numbered = box.left >= free_from
            canvas.box(
                FRect(x - 0.75, rail.y - _TICK * numbered, 1.5, rail.h + _TICK * numbered), theme.CREAM
            )
            if numbered:
                canvas.text(str(number), _MARK, box)
                free_from = box.right


def replay_bar(
    player: ReplayPlayer, periods: Periods, bar: FRect, play_on: Callable[[], None]
) -> Iterator[Node]:
    widths = (*[_KEY] * 5, 0, _COUNT, _VIEWER, _REVEAL, button_width(_PLAY_ON))
    inside = bar.inflate(-2 * _INSET, -2 * _INSET)
    *buttons, track, counter, viewer, reveal, last = split(inside, *widths, gap=_INSET)
    yield Node("transport", Panel(bar.size), centre_of(bar), _LAYER, Control())
    for (name, control), box in zip(_buttons(player).items(), buttons, strict=True):
        glyph = "pause" if name == "play" and player.running else name
        face = _GlyphButton(box.size, "", name == "play", glyph=glyph)
        yield Node(("transport", name), face, centre_of(box), _LAYER, control)
    yield _scrubber(player, periods, track)
    place = filter(None, (periods.name_at(player.stop), f"{player.stop} / {len(player.stops) - 1}"))
    yield label("position", " · ".join(place), theme.COUNTER, counter, _LAYER)
    yield from _viewpoint(player, viewer, reveal)
    refusal = "The game is over here. Step back first." if player.at_end else ""
    tip = "Begin a new game at this point. It is left out of the records."
    yield button("play-on", _PLAY_ON, last, _LAYER, Control(play_on, refusal, tip))


def _buttons(player: ReplayPlayer) -> dict[str, Control]:
    def key(act: Callable[[], None], tip: str, *hotkeys: int) -> Control:
        return Control(act, tip=tip, hotkeys=hotkeys)

    return {
        "start": key(partial(player.seek, 0), "To the start (Home)", pygame.K_HOME),
        "back": key(player.back, "One decision back (comma)", pygame.K_COMMA),
        "play": key(player.toggle, "Play or pause (Space)", pygame.K_SPACE),
        "forward": key(player.forward, "One decision on (full stop)", pygame.K_PERIOD),
        "end": key(partial(player.seek, player.stops[-1]), "To the end (End)", pygame.K_END),
    }


def _scrubber(player: ReplayPlayer, periods: Periods, box: FRect) -> Node:
    last = len(player.stops) - 1

    def scrub(point: Vector2) -> None:
        share = (point.x - box.x - _KNOB) / (box.w - 2 * _KNOB)
        position = player.stops[min(last, max(0, round(share * last)))]
        if position != player.position or player.busy:
            player.seek(position)

    def step(direction: int) -> None:
        (player.forward if direction > 0 else player.back)()

    marks = tuple((stop / max(1, last), number) for stop, number in periods.starts.items())
    track = _Track(box.size, player.stop / max(1, last), marks)
    return Node(SCRUBBER, track, centre_of(box), _LAYER, Control(adjust=step, slide=scrub))


def _viewpoint(player: ReplayPlayer, viewer: FRect, reveal: FRect) -> Iterator[Node]:
    seats = player.recording.seats

    def turn(step: int) -> None:
        player.look_from((player.viewer + step) % len(seats))

    yield from stepper("viewer", f"As {seats[player.viewer].name}", viewer, _LAYER, turn)
    toggle = partial(player.reveal, not player.revealing)
    control = Control(toggle, tip="Show what was face down or whispered (V)", hotkeys=(pygame.K_v,))
    yield switch("reveal", "Reveal all", reveal, _LAYER, control, on=player.revealing)
