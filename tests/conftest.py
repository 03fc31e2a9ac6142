"""Keeps every test away from the real screen, speakers and player's files, and makes it repeatable."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.phones.addresses import Address
from game.storage.home import HOME_VARIABLE
from game.table.paint.typesetting.coverage import system_face

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The test's own, empty data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    return folder


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch: pytest.MonkeyPatch) -> None:
    """Whatever a test presses, phones are listened for on the loopback address, at a free port."""
    monkeypatch.setattr("scenes.phones.session.own_addresses", lambda: [Address("127.0.0.1", "lo")])
    monkeypatch.setattr("scenes.phones.session.USUAL_PORT", 0)


@pytest.fixture
def system_fonts() -> None:
    """For a test of the scripts that no bundled font has. In CI it is never skipped."""
    if not (os.environ.get("CI") or all(map(system_face, "李さ김لאส"))):
        pytest.skip("needs fonts for CJK, Arabic, Hebrew and Thai: fonts-noto-core and fonts-noto-cjk")
