"""Out Alive's board."""

from typing import Any

from game.host.games.out_alive import standings_text
from game.rules.out_alive.state import HAND_LIMIT, MOST_GAMES
from game.table.stage import Stage
from scenes.game_ui import GameUi, StepperOption, Switch
from scenes.games.covers import COVERS
from scenes.games.out_alive.guide import GUIDE
from scenes.games.out_alive.lessons import LESSONS
from scenes.games.out_alive.scoring import SCORING
from scenes.games.out_alive.secrets import SECRETS
from scenes.games.out_alive.sounds import SOUNDSCAPE
from scenes.match.board import Board


def _board(content: Any, stage: Stage) -> Board[Any]:
    from scenes.games.out_alive.board import OutAliveBoard  # Late, to keep the launch quick.

    return OutAliveBoard(content, stage)


GAME_UI = GameUi(
    cover=COVERS["out-alive"],
    options=(
        StepperOption(
            "games",
            "Length",
            range(1, MOST_GAMES + 1),
            lambda games: f"A match of {games} games" if games > 1 else "A single game",
            {"One game": 1, "Match of 3": 3, "Match of 5": 5},
            tip=lambda content, games: standings_text.SCORING if games > 1 else "",
        ),
        Switch(
            "hand_limit",
            f"Hand limit of {HAND_LIMIT}",
            f"End each turn with at most {HAND_LIMIT} cards, from the start.",
        ),
    ),
    board=_board,
    guide=GUIDE,
    soundscape=SOUNDSCAPE,
    scoring=SCORING,
    secrets=SECRETS,
    lessons=LESSONS,
)
