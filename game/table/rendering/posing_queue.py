"""Turns and scales large sprites on another thread, since that is by far the slowest thing done to pixels."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from game.table.paint.picture import Picture, PictureCache
from game.table.rendering.sprite_pixels import Appearance, decorated, transformed
from game.table.theme import Colour

_POSED_PER_FRAME = 60_000
"""Square table units, or about two cards."""

_posing_thread = ThreadPoolExecutor(1, "posing")


class PosingQueue:
    """A sprite travels on with its old pixels until its turn. Sprites that look alike share one turn."""

    def __init__(self, picture_cache: PictureCache) -> None:
        self._picture_cache = picture_cache
        self._waiting: dict[int, Appearance] = {}
        """By entity, the longest waiting first."""
        self._begun: dict[int, tuple[Appearance, Future[Surface]]] = {}
        self._copies: dict[tuple[Picture, Colour, bool], Surface] = {}
        """Copies for the posing thread. A transform locks its source, so blitting the original would fail."""

    def put(self, entity: int, look: Appearance) -> None:
        """A sprite that is waiting already keeps its place."""
        self._waiting[entity] = look

    def drop(self, entity: int) -> None:
        self._waiting.pop(entity, None)

    def begin(self, *, everything: bool) -> None:
        """Start on one frame's share. What was begun before must have been collected."""
        if not self._waiting:
            self._copies.clear()
        allowance, begun = float(_POSED_PER_FRAME), dict[Appearance, Future[Surface]]()
        for entity, look in list(self._waiting.items()):
            if look not in begun and (allowance > 0 or everything):
                image, scale = self._copy_of(look), self._picture_cache.scale
                begun[look] = _posing_thread.submit(transformed, image, look, scale)
                allowance -= image.width * image.height * (look.scale / scale) ** 2
            if look in begun:
                self._begun[entity] = self._waiting.pop(entity), begun[look]

    def _copy_of(self, look: Appearance) -> Surface:
        if (key := (look.picture, look.glow, look.lit)) not in self._copies:
            self._copies[key] = decorated(look, self._picture_cache).copy()
        return self._copies[key]

    def collect(self) -> Iterator[tuple[int, Appearance, Surface]]:
        """Waits for what was begun, so that the frames are the same however quick the thread is."""
        begun, self._begun = self._begun, {}
        for entity, (look, posing) in begun.items():
            yield entity, look, posing.result()
