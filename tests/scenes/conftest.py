import pytest
from inline_worker import InlineWorker

from game.storage.saves.autosave import Autosave
from game.storage.write_queue import WriteQueue
from game.table.stage import Stage
from game.table.theme import BASE_SIZE
from scenes.offscreen import offscreen
from scenes.robot import INSTANT, Robot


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
    monkeypatch.setattr(Stage, "draw", lambda stage, paint_seconds=0: [])


@pytest.fixture
def no_mouse(monkeypatch):
    for use in ("button", "move_to"):
        monkeypatch.delattr(Robot, use)
