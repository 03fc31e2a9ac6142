"""Ravine's board."""

from typing import Any

from game.core.words import count
from game.rules.ravine.content import FEWEST_NIGHTS, MOST_NIGHTS
from game.rules.ravine.state import LENGTHS
from game.table.stage import Stage
from scenes.game_ui import GameUi, StepperOption, Switch
from scenes.games.covers import COVERS
from scenes.games.ravine.guide import GUIDE
from scenes.games.ravine.lessons import LESSONS
from scenes.games.ravine.scoring import SCORING
from scenes.games.ravine.secrets import SECRETS
from scenes.games.ravine.sounds import SOUNDSCAPE
from scenes.match.board import Board


def _board(content: Any, stage: Stage) -> Board[Any]:
    from scenes.games.ravine.board import RavineBoard  # Late, to keep the launch quick.

    return RavineBoard(content, stage)


GAME_UI = GameUi(
    cover=COVERS["ravine"],
    options=(
        StepperOption(
            "nights", "Length", range(FEWEST_NIGHTS, MOST_NIGHTS + 1), lambda n: count(n, "night"), LENGTHS
        ),
        Switch("five_hearts", "Harder: five hearts", "Everyone has five heart tokens instead of six."),
        Switch(
            "no_lucky_nights", "Harder: no lucky nights", "The Cave, the Deer and the Score stay in the box."
        ),
    ),
    board=_board,
    guide=GUIDE,
    soundscape=SOUNDSCAPE,
    scoring=SCORING,
    secrets=SECRETS,
    lessons=LESSONS,
)
