import pytest

from game.ai import decide
from game.storage.autosave import Autosave
from game.storage.write_queue import WriteQueue
from game.table.stage import Stage
from game.table.theme import BASE_SIZE
from scenes.offscreen import offscreen
from scenes.robot import INSTANT, Robot


class InlineWorker:
    """The worker's interface without its process, for tests that are not about the process."""

    fallbacks = 0

    def __init__(self):
        self._choice = None

    @property
    def busy(self):
        return self._choice is not None

    def ask(self, kind, situation, is_legal):
        self._choice = decide(kind, situation)

    def poll(self):
        choice, self._choice = self._choice, None
        return choice

    def cancel(self):
        self._choice = None

    start = close = cancel


@pytest.fixture
def window_size():
    return BASE_SIZE


@pytest.fixture
def app(monkeypatch, window_size):
    monkeypatch.setattr(Autosave, "writing", False)  # The pace of the disk must not change what a test sees.
    put = WriteQueue.put
    monkeypatch.setattr(
        WriteQueue, "put", lambda write_queue, *writes: (put(write_queue, *writes), write_queue.wait())
    )
    with offscreen(window_size, INSTANT) as app:
        app.ai_worker = InlineWorker()
        yield app


@pytest.fixture
def unpainted(monkeypatch):
    """For tests that never look at the pixels, which are most of a frame's cost."""
    monkeypatch.setattr(Stage, "draw", lambda stage: [])


@pytest.fixture
def no_mouse(monkeypatch):
    for use in ("button", "move_to"):
        monkeypatch.delattr(Robot, use)
