"""The declarative description of a scene: one `Node` for each visible item."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from pygame import Event, FRect, Vector2

from game.table.input.text_box import TextBox
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer


class Pose(NamedTuple):
    """Where a picture's centre is. The angle is in degrees, anticlockwise."""

    x: float
    y: float
    angle: float = 0
    scale: float = 1
    opacity: float = 1

    def toward(self, end: "Pose", amount: float) -> "Pose":
        return Pose(*(start + (stop - start) * amount for start, stop in zip(self, end, strict=True)))

    def moved(self, x: float, y: float) -> "Pose":
        return Pose(self.x + x, self.y + y, self.angle, self.scale, self.opacity)

    def unseen(self) -> "Pose":
        return self._replace(opacity=0)


def centre_of(box: FRect) -> Pose:
    return Pose(*box.center)


class Drop(NamedTuple):
    """Where a drag ended."""

    target: Hashable | None
    """The key of the control under the pointer."""
    at: Vector2
    velocity: Vector2


@dataclass(frozen=True, slots=True)
class Drag:
    drop: Callable[[Drop], None]
    grab: Callable[[], None] | None = None
    carries: tuple[Hashable, ...] = ()
    """The keys of other nodes that are dragged with it."""


class FocusPriority(IntEnum):
    """Ranks legal moves for the keyboard focus, which goes to the highest first."""

    NONE = 0
    QUIET = 1
    BUTTON = 2
    GLOWING = 3
    PRIMARY = 4


@dataclass(frozen=True, slots=True)
class Control:
    """How a node responds to the mouse and the keyboard. With nothing set, it only blocks clicks."""

    activate: Callable[[], None] | None = None
    refusal: str = ""
    """Why it cannot be used now. It is shown on hover, and instead of activating."""
    tip: str = ""
    zoom: Picture | None = None
    """Shown on a long hover or a right click."""
    drag: Drag | None = None
    lift: float = 0
    """How far it rises under the pointer or the focus."""
    hotkeys: tuple[int, ...] = ()
    adjust: Callable[[int], None] | None = None
    """Takes -1 or 1 from the left and right arrows and from the wheel."""
    editor: TextBox | None = None
    modal: bool = False
    """Nothing beneath it can be reached. Activating it is a click outside the dialog above."""
    mouse_only: bool = False
    """Left out of the tab order, because the keyboard has another way to do the same."""
    finish: Callable[[bool], bool] | None = None
    """Called when Enter (true) or Escape (false) is pressed in `editor`. Returns whether it used the key."""
    pen: Callable[[Vector2 | None], None] | None = None
    """Takes each point of a stroke that begins on it, and then `None`. Points do not recompose the scene."""
    slide: Callable[[Vector2], None] | None = None
    """Takes the pointer's place for as long as a press that began on it lasts."""
    focus_priority: FocusPriority = FocusPriority.NONE
    on_unused_input: Callable[[Event], bool] | None = None
    """For a modal control: receives the wheel, key and text events that no control above it handled."""

    @property
    def responsive(self) -> bool:
        return not self.modal and any((self.activate, self.refusal, self.zoom, self.adjust, self.editor))

    @property
    def focusable(self) -> bool:
        return self.responsive and not self.mouse_only

    @property
    def usable(self) -> bool:
        """Whether it does something now, and is not just there to be looked at."""
        return self.focusable and not self.refusal and any((self.activate, self.adjust, self.editor))


@dataclass(frozen=True, slots=True)
class Spray:
    """An endless stream of particles. Places and distances are fractions of the node's size."""

    stages: tuple[Picture, ...]
    """What a particle looks like, from birth to death."""
    count: int
    life: float
    source: tuple[float, float, float, float]
    travel: tuple[float, float]
    sway: float = 0


class Entrance(NamedTuple):
    pose: Pose
    picture: Picture | None = None
    """What it shows at first, such as a card's back."""
    delay: float = 0


@dataclass(frozen=True, slots=True)
class Node:
    """One visible item. Nodes with the same key share an entity, which is animated to match the latest."""

    key: Hashable
    picture: Picture
    pose: Pose
    layer: Layer
    control: Control | None = None
    glow: Colour = ""
    travel: float = 0
    """The seconds that it takes to reach a new pose."""
    enter: Entrance | None = None
    leave: Pose | None = None
    """Where it goes once the scene stops listing it."""
    sprays: tuple[Spray, ...] = ()

    @property
    def box(self) -> FRect:
        return FRect((0, 0), self.picture.size).move_to(center=self.pose[:2])


def fading(key: Hashable, picture: Picture, pose: Pose, layer: Layer, seconds: float) -> Node:
    """A node that fades in when it is first listed, and out when it no longer is."""
    return Node(key, picture, pose, layer, travel=seconds, enter=Entrance(pose.unseen()), leave=pose.unseen())


def backdrop(key: Hashable, picture: Picture, pose: Pose, seconds: float) -> Node:
    """One with a new key fades in over the old one, which stays until it is covered."""
    return Node(key, picture, pose, Layer.BACKDROP, travel=seconds, enter=Entrance(pose.unseen()), leave=pose)
