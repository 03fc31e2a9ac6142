"""What is on the frame for a sprite, so that only changes are repainted."""

from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.table.rendering.sprite_pixels import Appearance


@dataclass(slots=True)
class Drawn:
    state: tuple[object, ...] = ()
    """All that was known of the sprite when it was last drawn."""
    look: Appearance | None = None
    """What `image` shows, which lags behind the sprite while new pixels are awaited."""
    rank: int | None = None
    """Its place among the layers of the last pass, from the back."""
    image: Surface = field(default_factory=lambda: Surface((0, 0)))
    specks: list[tuple[Surface, Rect]] = field(default_factory=list)
    """A spray's particles, which it has in place of an image."""
    alpha: int = 0
    rect: Rect = field(default_factory=Rect)
    edge: Rect | None = None
    """Where it fades out, if it is a backdrop that has swept only part of the way down."""
    cover: Rect | None = None
    """Where nothing shows through it."""
    rough: bool = False
    """Turned quickly, and waiting for a quiet frame to be redone finely."""
