"""Keeps the collection of old garbage out of animations: late in a long match it takes 100 ms."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**30


@contextmanager
def deferred() -> Iterator[None]:
    """Young garbage is collected as usual, and the rest only by `collect`."""
    young, middle, old = gc.get_threshold()
    gc.freeze()  # What has been imported is there for good, and need not be searched each time.
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
        gc.unfreeze()


def collect() -> None:
    """For the moment between two scenes, when a pause is not seen."""
    if gc.get_threshold()[-1] == _NEVER:
        gc.collect()
