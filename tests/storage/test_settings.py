import json

import msgspec
import pytest
from platformdirs import user_data_path

from game.storage.home import HOME_VARIABLE, data_home
from game.storage.settings import Settings, load_settings, save_settings
from tests.storage.write_fixtures import FIXTURES


def test_the_data_folder_is_the_platforms_unless_one_is_named(home, monkeypatch):
    assert data_home() == home
    monkeypatch.delenv(HOME_VARIABLE)
    assert data_home() == user_data_path("firelight", appauthor=False)


def test_a_first_run_has_the_defaults_and_no_notice():
    assert load_settings() == (Settings(), None)


def test_settings_come_back_as_saved():
    save_settings(Settings(speed=2.0, fullscreen=True))
    assert load_settings() == (Settings(speed=2.0, fullscreen=True), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_format_1_is_read_whole(home, encoding):
    text = (FIXTURES / "settings" / "format-1.json").read_text(encoding="utf-8")
    (home / "settings.json").write_text(text, encoding=encoding)
    settings, notice = load_settings()
    assert notice is None
    assert json.loads(text)["settings"].items() <= json.loads(msgspec.json.encode(settings)).items()


def test_a_setting_that_the_file_lacks_has_its_default(home):
    (home / "settings.json").write_text('{"format": 1, "settings": {"speed": 2}}')
    assert load_settings() == (Settings(speed=2.0), None)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\x00",
        b'{"format": 2, "settings": {}}',
        b'{"format": 1, "settings": {"speed": -1}}',
        pytest.param(b'{"a":' * 200_000, id="nested"),
    ],
)
def test_unreadable_or_newer_settings_are_set_aside_and_never_written_over(home, data):
    for _ in range(2):
        (home / "settings.json").write_bytes(data)
        settings, notice = load_settings()
        assert settings == Settings()
        assert "settings.json.unreadable" in notice
    save_settings(Settings())
    assert [path.read_bytes() for path in home.glob("*.unreadable-*")] == [data, data]


def test_settings_that_cannot_be_written_say_so(home):
    (home / "settings.json").mkdir()
    with pytest.raises(OSError, match="settings"):
        save_settings(Settings())
