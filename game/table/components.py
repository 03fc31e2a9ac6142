"""The esper components. Each entity also has its `Node`, which gives its target pose and its control."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.table.nodes import Pose
from game.table.paint.picture import Picture
from game.table.throws import Trajectory


@dataclass(slots=True)
class Sprite:
    """How an entity looks at this instant."""

    picture: Picture
    pose: Pose
    order: float = 0
    goal: Pose | None = None
    """The pose that it has reached or is on its way to."""
    squash: float = 1
    """Its width as a share of the picture's, while it turns over."""
    height: float = 0
    raised: bool = False
    """Drawn above the other pieces, because it is travelling or in hand."""
    lit: bool = False
    focused: bool = False

    @property
    def box(self) -> FRect:
        return FRect((0, 0), self.picture.size).scale_by(self.pose.scale).move_to(center=self.pose[:2])


@dataclass(slots=True)
class Tween:
    start: Pose
    end: Pose
    seconds: float
    elapsed: float = 0
    """Negative while it waits to start."""


@dataclass(slots=True)
class Flip:
    """Turning over to the picture of its node."""

    elapsed: float = 0


@dataclass(slots=True)
class Flight:
    """Playing back a throw. The node's picture is the side that ends up on top."""

    trajectory: Trajectory
    underside: Picture
    offset: Vector2
    """From where the throw was worked out to start, to where the token really was."""
    looks: Sequence[Picture] = ()
    """For a solid thing, its picture at each instant, in place of spinning and turning over."""
    elapsed: float = 0


@dataclass(slots=True)
class Held:
    offset: Vector2
    grip: float
    """How tightly it follows the pointer, per second."""
    scale: float


@dataclass(slots=True)
class Leaving:
    """Deleted when it stops moving."""


@dataclass(slots=True)
class Floating:
    """A number or a word that fades where something changed."""


@dataclass(slots=True)
class Particles:
    """What its sprays show now: each picture with its centre."""

    shown: list[tuple[Picture, float, float]] = field(default_factory=list)
