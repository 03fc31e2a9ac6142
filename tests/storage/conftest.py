from pathlib import Path

import pytest

from game.storage.saves.files import save
from tests.storage.matches import played


@pytest.fixture
def saved(tmp_path: Path) -> Path:
    """A save of `played(20)`."""
    path = tmp_path / "game.json"
    save(played(20), path)
    return path
