"""The registry of games that have a finished board."""

from scenes.game_ui import GameUi
from scenes.games import out_alive, outlive, ravine, survivor

GAME_UIS: dict[str, GameUi] = {
    "ravine": ravine.GAME_UI,
    "outlive": outlive.GAME_UI,
    "survivor": survivor.GAME_UI,
    "out-alive": out_alive.GAME_UI,
}
