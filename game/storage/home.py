"""Where the player's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_documents_path, user_pictures_path

HOME_VARIABLE = "FIRELIGHT_HOME"


def data_home() -> Path:
    """The folder for saves and settings. It may not exist yet."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen) if chosen else user_data_path("firelight", appauthor=False)


def picture_folder() -> Path:
    """Where saved drawings go. With a chosen data folder, nothing is written outside it."""
    return data_home() / "pictures" if os.environ.get(HOME_VARIABLE) else user_pictures_path() / "Firelight"


def rescue_folder() -> Path:
    """Where a game goes by default when the data folder cannot take it."""
    return user_documents_path()
