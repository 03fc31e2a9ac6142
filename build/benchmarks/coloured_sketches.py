"""How well the recogniser reads drawings with colour and erasing.

People's held-out drawings are in plain ink, so the colouring and erasing are added to them by a program.

PYTHONPATH=build/training python build/benchmarks/coloured_sketches.py FOLDER [--drawings N] [--tuning]
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import ArrayLike
from quick_draw import read_split

from game.ai.sketch import CANVAS, Drawing, recogniser
from game.ai.sketch.grid import Shape, cells_along, empty, grown, shape_of, shrunk
from game.ai.sketch.ink import Ink, drawing_of
from game.core.strokes import COLOURS, Nib, Stroke, Width
from game.rules import standard_rules

_PENS = [colour for colour in COLOURS if colour != "eraser"]
_SIDE = 200
"""A drawing is scaled to this, and centred on the paper."""

Change = Callable[[Drawing, Random], list[Stroke]]


def stroke(points: ArrayLike, nib: Nib) -> Stroke:
    return Stroke(tuple((x, y, 0) for x, y in np.clip(np.rint(points), 0, CANVAS).astype(int).tolist()), nib)


def outline(drawing: Drawing, random: Random, width: Width = "fine") -> list[Stroke]:
    nib = Nib(random.choice(_PENS), width)
    return [stroke(points, nib) for points in drawing]


def silhouette(drawing: Drawing) -> Shape:
    """The cells that have ink on all four sides."""
    ink = grown(shape_of(np.concatenate([cells_along(np.array(points)) for points in drawing])), 1)
    inside = ~empty()
    for axis in (0, 1):
        inside &= np.logical_or.accumulate(ink, axis) & np.flip(
            np.logical_or.accumulate(np.flip(ink, axis), axis), axis
        )
    return inside


def scribble(shape: Shape, nib: Nib, random: Random) -> Iterator[Stroke]:
    """To and fro across the shape, missing its edges a little, and lifting the pen where the shape parts."""
    turned, inside = random.random() < 0.5, shrunk(shape, nib.diameter / 2)
    lines: list[list[tuple[int, int]]] = []
    step = round(max(8, nib.diameter) * random.uniform(0.5, 1))
    for number, across in enumerate(range(0, CANVAS, step)):
        row = inside[:, across] if turned else inside[across]
        for ends in np.flatnonzero(np.diff(row, prepend=False, append=False)).reshape(-1, 2).tolist():
            turns = [(across, end + random.randint(-4, 4)) for end in ends[:: 1 if number % 2 else -1]]
            near = (
                each for each in lines if each[-1][0] == across - step and abs(each[-1][1] - turns[0][1]) < 25
            )
            if (line := next(near, None)) is None:
                lines.append(line := [])
            line += turns
    return (stroke(np.array(line)[:, :: -1 if turned else 1], nib) for line in lines)


def colouring(drawing: Drawing, random: Random, width: Width) -> list[Stroke]:
    return [*scribble(silhouette(drawing), Nib(random.choice(_PENS[1:]), width), random)]


def plain(drawing: Drawing) -> list[Stroke]:
    return [stroke(points, Nib()) for points in drawing]


def slip_erased(drawing: Drawing, random: Random) -> list[Stroke]:
    """The eraser follows a stray line, and takes some of the drawing with it."""
    slip = np.array([(random.randrange(CANVAS), random.randrange(CANVAS)) for _ in range(3)])
    rubbing = slip + np.array([(random.randint(-4, 4), random.randint(-4, 4)) for _ in slip])
    strokes, when = plain(drawing), random.randint(0, len(drawing))
    return [*strokes[:when], stroke(slip, Nib()), stroke(rubbing, Nib("eraser", "medium")), *strokes[when:]]


def begun_again(drawing: Drawing, random: Random) -> list[Stroke]:
    first = [stroke(np.array(points)[:, ::-1], Nib()) for points in drawing]
    return [*first, *scribble(~empty(), Nib("eraser", "broad"), random), *plain(drawing)]


def with_grass(drawing: Drawing, random: Random) -> list[Stroke]:
    ground = empty()
    ground[:, 215:] = True
    return [*plain(drawing), *scribble(ground, Nib("green", "broad"), random)]


CHANGES: dict[str, Change] = {
    "Plain": lambda drawing, _: plain(drawing),
    "Several fine pens": lambda drawing, random: [
        stroke(points, Nib(random.choice(_PENS[:3]))) for points in drawing
    ],
    "A coloured fine pen": outline,
    "A coloured medium pen": lambda drawing, random: outline(drawing, random, "medium"),
    "A coloured broad pen": lambda drawing, random: outline(drawing, random, "broad"),
    "Coloured in, under the lines": lambda drawing, random: (
        colouring(drawing, random, "broad") + plain(drawing)
    ),
    "Coloured in, over the lines": lambda drawing, random: (
        plain(drawing) + colouring(drawing, random, "broad")
    ),
    "The same with a medium pen": lambda drawing, random: (
        plain(drawing) + colouring(drawing, random, "medium")
    ),
    "The same with a fine pen": lambda drawing, random: plain(drawing) + colouring(drawing, random, "fine"),
    "Coloured pen, coloured in": lambda drawing, random: (
        outline(drawing, random) + colouring(drawing, random, "broad")
    ),
    "Colouring and no lines": lambda drawing, random: colouring(drawing, random, "broad"),
    "Grass along the bottom": with_grass,
    "A stray line, erased": slip_erased,
    "Erased and begun again": begun_again,
}


def on_the_paper(ink: Ink) -> Drawing:
    placed = ink.copy()
    placed[:, :2] *= _SIDE / CANVAS
    placed[:, :2] += (CANVAS - placed[:, :2].max(axis=0)) / 2
    return drawing_of(placed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the data set's files, as for training")
    parser.add_argument("--drawings", type=int, default=4, help="of each word")
    parser.add_argument("--tuning", action="store_true", help="use the tuning drawings instead")
    arguments = parser.parse_args()
    content = standard_rules("survivor").content
    split = read_split(arguments.folder, {word: content.names(word) for word in recogniser.vocabulary()}, 150)
    examples = split.tuning if arguments.tuning else split.held_out
    cases = [
        (word, on_the_paper(ink)) for word, inks in examples.items() for ink in inks[: arguments.drawings]
    ]
    print(f"Top-1 of {len(cases)} drawings: from every stroke, and from the visible lines")
    for name, change in CHANGES.items():
        random, raw, seen = Random(0), 0, 0
        for word, drawing in cases:
            strokes = change(drawing, random)
            raw += word in dict(recogniser.guesses([[at[:2] for at in each.points] for each in strokes], 1))
            seen += word in dict(recogniser.guesses_in_colour(strokes, 1))
        print(f"{name:30} {raw / len(cases):6.1%} {seen / len(cases):6.1%}", flush=True)


if __name__ == "__main__":
    main()
