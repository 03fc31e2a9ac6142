"""Defers full garbage collections to scene changes. Late in a long match, one takes 100 ms."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG, _MIDDLE, _NEVER = 4000, 0, 2**30
"""The thresholds. The first is above what a scene's nodes come to, so that composing starts no collection."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MALLOC_OPTIONS = {_M_TRIM_THRESHOLD: 8 * 2**20, _M_MMAP_THRESHOLD: 3 * 2**20, _M_ARENA_MAX: 1}
"""Left to itself, glibc keeps for each thread the most that it has ever used: 65 MB for one sound."""


@contextmanager
def deferred() -> Iterator[None]:
    """Young garbage is collected as it builds up, and the rest only by `collect`."""
    for option, value in _MALLOC_OPTIONS.items():
        _ask_glibc("mallopt", option, value)
    usual = gc.get_threshold()
    gc.freeze()  # What has been imported is there for good, and need not be searched each time.
    gc.set_threshold(_YOUNG, _MIDDLE, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


def collect() -> None:
    """For the moment between two scenes, when a pause is not seen."""
    if gc.get_threshold()[-1] == _NEVER:
        gc.collect()
        _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
