"""Throws of two-sided tokens, worked out before they are shown.

The engine has already decided each face. pymunk gives the slide, the spin and the collisions; height and
tumble are added here, with the number of half turns chosen so that the decided face ends on top.
"""

import math
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

STEP = 1 / 120
_LONGEST = 2.5
_SLOWEST, _FASTEST = 420.0, 1500.0
_GRAVITY = 2600.0
_BOUNCE = 0.5
_AIR_DRAG, _TABLE_DRAG = 0.5, 0.002
"""The share of its speed that a token keeps after a second."""
_AT_REST = 6.0


class Instant(NamedTuple):
    x: float
    y: float
    angle: float
    height: float
    tumble: float
    """Radians still to turn over. It lies flat, the decided face up, at zero."""
    clash: float = 0
    """The speed that it has just lost or gained against another token."""
    rebound: float = 0
    """The same against the edge of the arena."""


Trajectory = tuple[Instant, ...]
"""One instant for each `STEP`."""


class Toss(NamedTuple):
    """One token, as it leaves the hand."""

    at: Vector2
    turns_over: bool
    """Whether the decided face is the one now underneath."""


def prepare() -> None:
    """Load the physics, which would otherwise hold up the first throw."""
    import_module("pymunk")


def throw(
    tosses: Sequence[Toss], velocity: Vector2, size: float, arena: FRect, random: Random
) -> list[Trajectory]:
    """How tokens of `size` travel and settle inside `arena`, however wildly or feebly they were flung."""
    speed, heading = velocity.as_polar()
    launch = Vector2(min(max(speed, _SLOWEST), _FASTEST), 0).rotate(
        heading if speed else random.uniform(0, 360)
    )
    hops = [_hops(random.uniform(430, 580)) for _ in tosses]
    slides = _slide([toss.at for toss in tosses], launch, size, arena, max(map(len, hops)), random)
    trajectories = []
    for toss, slide, heights in zip(tosses, slides, hops, strict=True):
        turn = math.pi * (2 * random.randint(2, 3) + toss.turns_over)
        instants = []
        for step, flat in enumerate(slide):
            left = max(0.0, 1 - step / len(heights))
            instants.append(flat._replace(height=heights[step] if left else 0.0, tumble=turn * left**1.5))
        trajectories.append(tuple(instants))
    return trajectories


def _hops(rise: float) -> list[float]:
    heights, height = [], 0.0
    while height > 0 or rise > 60:
        heights.append(height)
        height, rise = height + rise * STEP, rise - _GRAVITY * STEP
        if height <= 0:
            height, rise = 0.0, -rise * _BOUNCE
    return heights


def _slide(
    starts: Sequence[Vector2], launch: Vector2, size: float, arena: FRect, airborne: int, random: Random
) -> list[list[Instant]]:
    import pymunk  # Not at start-up: it is slow to load, and the title screen throws nothing.

    space, inside = pymunk.Space(), arena.inflate(-size, -size)
    thickness = 200  # Thick enough that nothing passes through in one step.
    outer = arena.inflate(2 * thickness, 2 * thickness)
    corners = [outer.topleft, outer.topright, outer.bottomright, outer.bottomleft]
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        wall = pymunk.Segment(space.static_body, start, end, thickness)
        wall.elasticity, wall.friction = 0.8, 0.4
        space.add(wall)
    bodies = []
    for at in starts:
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, size / 2))
        begin = FRect(at, (0, 0)).clamp(inside)
        body.position = (begin.x + random.uniform(-2, 2), begin.y + random.uniform(-2, 2))
        speed = launch.rotate(random.uniform(-22, 22)) * random.uniform(0.8, 1.1)
        body.velocity, body.angular_velocity = (speed.x, speed.y), random.uniform(-9, 9)
        shape = pymunk.Circle(body, size * 0.46)
        shape.elasticity, shape.friction = 0.7, 0.6
        space.add(body, shape)
        bodies.append(body)
    knocks: dict[tuple[pymunk.Body, bool], float] = {}

    def note(arbiter: pymunk.Arbiter, *_: object) -> None:
        if arbiter.is_first_contact:
            for body in arbiter.bodies:
                knocks[body, space.static_body in arbiter.bodies] = arbiter.total_impulse.length

    space.on_collision(post_solve=note)
    paths: list[list[Instant]] = [[] for _ in bodies]
    for step in range(round(_LONGEST / STEP)):
        for body, path in zip(bodies, paths, strict=True):
            clash, rebound = (knocks.pop((body, with_edge), 0.0) for with_edge in (False, True))
            (x, y), angle = body.position, -math.degrees(body.angle)
            path.append(Instant(x, y, angle, 0, 0, clash, rebound))
        if step > airborne and all(body.velocity.length < _AT_REST for body in bodies):
            break
        space.damping = _AIR_DRAG if step < airborne * 0.6 else _TABLE_DRAG
        space.step(STEP)
    return paths
