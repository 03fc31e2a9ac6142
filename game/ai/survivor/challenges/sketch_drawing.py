"""S.O.S. for the artist: a sketch, and the tick at which the pen reaches each point of it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist

from game.ai import sketch
from game.ai.policy import Choice
from game.ai.sketch import artist
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.temper import between
from game.core.strokes import Drawing
from game.rules.survivor.actions import Ink, Pass, Sketch, Wait
from game.rules.survivor.challenges.drawing import MOST_STROKES
from game.rules.survivor.challenges.race import TICKS_PER_SECOND, time_limit
from game.rules.survivor.records import Canvas
from game.rules.survivor.state import required

SECONDS = (15, 30)
"""How long a drawing takes, from the simplest to the busiest."""
_PEN_SPEED = (55, 80)
"""In canvas units a second."""
_PEN_LIFT = 40
"""Moving to the next stroke takes as long as a line of this length."""
_LONGEST_STEP = 16
_SHARE_OF_THE_LIMIT = 0.7


def draw_word(me: Agent) -> Choice:
    drawing = _planned(me)
    return Choice(Sketch(drawing), me.say(remarks.DRAWING if drawing else remarks.CANNOT_DRAW))


def draw_live(me: Agent, canvas: Canvas) -> Choice:
    """For a seat taken over from a person who had the pen: fill a blank sheet, but leave their work alone."""
    plan, done = _planned(me), len(canvas.drawing)
    strokes = untimed(plan)
    if done >= len(plan) or untimed(canvas.drawing) != strokes[:done]:
        return Choice(Pass())
    early = plan[done][-1][2] - required(me.view.race).tick
    return Choice(Wait(early) if early > 0 else Ink(strokes[done]))


def untimed(drawing: Drawing) -> tuple[tuple[tuple[int, int], ...], ...]:
    return tuple(tuple((x, y) for x, y, _ in stroke) for stroke in drawing)


def _planned(me: Agent) -> Drawing:
    """Blank for a pack's word that has no outline."""
    word = required(me.view.word)
    if not artist.can_draw(word):
        return ()
    chance = me.stable_chance("sketch", len(me.view.seen))
    strokes = _measured(artist.draw(word, chance, me.level.wobble)[:MOST_STROKES])
    length = strokes[-1][-1][2]
    seconds = min(max(length / between(chance, *_PEN_SPEED), SECONDS[0]), SECONDS[1])
    if limit := time_limit(me.view):
        seconds = min(seconds, limit * _SHARE_OF_THE_LIMIT)
    pace = seconds * TICKS_PER_SECOND / length
    return tuple(tuple((x, y, round(along * pace)) for x, y, along in stroke) for stroke in strokes)


def _measured(drawing: sketch.Drawing) -> list[list[tuple[int, int, float]]]:
    """Each point with how far the pen has travelled to reach it."""
    along, strokes = 0.0, []
    for stroke in drawing:
        along += _PEN_LIFT
        points = [(*stroke[0], along)]
        for point in _in_short_steps(stroke):
            along += dist(points[-1][:2], point)
            points.append((*point, along))
        strokes.append(points)
    return strokes


def _in_short_steps(stroke: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The points after the first, with more between, so that a long straight line grows like any other."""
    for (x, y), (to_x, to_y) in pairwise(stroke):
        steps = ceil(dist((x, y), (to_x, to_y)) / _LONGEST_STEP)
        for step in range(1, steps + 1):
            yield x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)
