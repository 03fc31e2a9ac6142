"""A six-sided die: a shaded cube that tumbles along a throw and settles on the face the engine decided."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

from pygame import FRect, Vector2, Vector3

from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import mix
from game.table.throws import Toss, Trajectory, throw

Axis = tuple[float, float, float]
Attitude = tuple[Axis, Axis, Axis]
"""Where the cube's own axes point: x is across the table, y is toward the player, and z is up."""

_UNITS = [Vector3(axis) * sign for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)) for sign in (1, -1)]
_SYMMETRIES = [(x, y, x.cross(y)) for x, y in permutations(_UNITS, 2) if not x.dot(y)]
_CAMERA_TILT = 24
_LIGHT = Vector3(-0.3, -0.25, 0.92)
_IVORY, _SHADE, _EDGE, _PIP = "#fffaea", "#6b4a2c", "#cdb48a", "#8c1f14"
_HALF_SIDE = 0.31
"""As a share of the picture, which has room for the cube at any angle."""
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@dataclass(frozen=True)
class Cube(Picture):
    margin = 10
    faces: tuple[int, ...]
    """In opposite pairs."""
    attitude: Attitude = ((0.94, 0.342, 0), (-0.342, 0.94, 0), (0, 0, 1))

    @property
    def corner(self) -> float:
        return self.size[0] / 2

    @property
    def top(self) -> tuple[int, float]:
        """The uppermost face, and how flat it lies: 1 is level."""
        face, normal, _, _ = max(self._sides(), key=lambda side: side[1].z)
        return face, normal.z

    def _sides(self) -> Iterator[tuple[int, Vector3, Vector3, Vector3]]:
        """Each face with its normal and its two edges."""
        axes = [Vector3(axis) for axis in self.attitude]
        for index, face in enumerate(self.faces):
            axis, sign = index // 2, -1 if index % 2 else 1
            yield face, axes[axis] * sign, axes[axis - 1], axes[axis - 2]

    def paint(self, canvas: Canvas) -> None:
        half, (x, y), bodies, fronts = self.size[0] * _HALF_SIDE, canvas.area.center, "", ""
        for face, *vectors in self._sides():
            normal, across, down = (each.rotate_x(_CAMERA_TILT) * half for each in vectors)
            if normal.z < 1:
                continue
            dark = 0.62 * (1 - max(0, normal.dot(_LIGHT) / half))
            # Drawn a hundred units wide: the SVG reader flattens curves before it scales them up.
            plane = (*across.xy / 100, *down.xy / 100, x + normal.x, y + normal.y)
            group = f'<g transform="matrix({" ".join(f"{value:.4f}" for value in plane)})">'
            bevel = mix(_EDGE, _SHADE, dark)
            bodies += f'{group}<rect x="-101" y="-101" width="202" height="202" rx="12" fill="{bevel}"/></g>'
            fronts += f'{group}<rect x="-92" y="-92" width="184" height="184" rx="30" '
            fronts += f'fill="{mix(_IVORY, _SHADE, dark)}"/>'
            for u, v in _PIPS[face]:
                fronts += f'<circle cx="{48 * u}" cy="{48 * v}" r="21" fill="{mix(_PIP, _SHADE, dark)}"/>'
            fronts += "</g>"
        canvas.glow(canvas.area.inflate(16, 8).move(2, 6), "#000000e0")
        canvas.shapes(bodies + fronts, canvas.area)


def roll(
    die: Cube, face: int, at: Vector2, velocity: Vector2, arena: FRect, random: Random
) -> tuple[Trajectory, list[Cube]]:
    """A throw that leaves `face` on top, and how the die looks at each instant of it.

    The throw is simulated first. Of the cube's symmetries that end on that face, the one that starts most
    like the die in hand is then chosen.
    """
    (path,) = throw([Toss(at, turns_over=False)], velocity, die.size[0], arena, random)
    heading = Vector2(path[1][:2]) - path[0][:2] or Vector2(1, 0)
    axle = Vector3(-heading.y, heading.x, 0)

    def turned(axes: tuple[Vector3, ...], step: int) -> Cube:
        spin, tumble = -path[step].angle, -math.degrees(path[step].tumble)
        x, y, z = (axis.rotate_z(spin).rotate(tumble, axle) for axis in axes)
        return replace(die, attitude=((x.x, x.y, x.z), (y.x, y.y, y.z), (z.x, z.y, z.z)))

    def likeness(axes: tuple[Vector3, ...]) -> float:
        return sum(Vector3(a).dot(b) for a, b in zip(turned(axes, 0).attitude, die.attitude, strict=True))

    symmetry = max((axes for axes in _SYMMETRIES if turned(axes, -1).top[0] == face), key=likeness)
    return path, [turned(symmetry, step) for step in range(len(path))]
