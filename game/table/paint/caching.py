"""A cache for surfaces, which two threads must not share: a transform locks one, and a blit then fails."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import local
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")


def surface_cache(maxsize: int) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Like `lru_cache`, but each thread has its own."""

    def decorate(paint: Callable[P, Surface]) -> Callable[P, Surface]:
        thread = local()

        @wraps(paint)
        def cached(*arguments: P.args, **keywords: P.kwargs) -> Surface:
            if not hasattr(thread, "paint"):
                thread.paint = lru_cache(maxsize)(paint)
            surface: Surface = thread.paint(*arguments, **keywords)
            return surface

        return cached

    return decorate
