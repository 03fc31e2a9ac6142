"""Outlive's board."""

from typing import Any

from game.core.words import count
from game.rules.outlive.challenges.wording import twists
from game.rules.outlive.content import Content
from game.rules.outlive.options import DIFFICULTIES, MOST_TWISTS
from game.table.stage import Stage
from scenes.game_ui import Checklist, GameUi, StepperOption, Switch
from scenes.games.covers import COVERS
from scenes.games.outlive.guide import GUIDE
from scenes.games.outlive.lessons import LESSONS
from scenes.games.outlive.scoring import SCORING
from scenes.games.outlive.secrets import SECRETS
from scenes.games.outlive.sounds import SOUNDSCAPE
from scenes.match.board import Board

_EXTRAS = (
    Switch(
        "lost-in-the-city", "Lost in the City", "A Raider, Refugee or Merchant hides in each search pile."
    ),
    Switch("relics", "Relics", "Four equipment that do nothing, and score more once fixed."),
    Switch("predators", "Predators", "Three prey that give little meat, but score."),
    Switch("atomic-blast", "Atomic Blast", "An event that doubles the wave of radioactivity."),
    Switch("leaders", "Four leaders", "Gaïa, Jeanne, Bob and Charles have abilities instead of equipment."),
    Switch("rooms", "Three rooms", "The Trading Post, the Rain Catcher and the Radio Room."),
    Switch("equipment", "Five equipment", "The Grenade, Goty, Link, Darwin and Khal."),
)


def _twists_in_force(content: Content, escalation: int) -> str:
    lines = [f"{name}: {text}" for name, text in twists(content)[:escalation]]
    return "\n".join(lines) or "Adds twists of our own to the Horde, one by one."


def _board(content: Any, stage: Stage) -> Board[Any]:
    from scenes.games.outlive.board import OutliveBoard  # Late, to keep the launch quick.

    return OutliveBoard(content, stage)


GAME_UI = GameUi(
    cover=COVERS["outlive"],
    options=(
        StepperOption(
            "horde",
            "The Horde",
            DIFFICULTIES,
            presets={level.capitalize(): level for level in DIFFICULTIES},
            seats=(1,),
        ),
        StepperOption(
            "escalation",
            "Escalation",
            range(MOST_TWISTS + 1),
            show=lambda number: count(number, "twist") if number else "None",
            tip=_twists_in_force,
            inline=True,
            seats=(1,),
        ),
        Checklist(
            "expansions", "Kickstarter extras", _EXTRAS, Switch("all", "All extras", "Every one of these.")
        ),
        Switch(
            "confirm_turns",
            "Confirm before a reveal",
            "Wait for you to end any turn that the next card would put beyond undo.",
            preference=True,
        ),
    ),
    board=_board,
    guide=GUIDE,
    soundscape=SOUNDSCAPE,
    scoring=SCORING,
    secrets=SECRETS,
    lessons=LESSONS,
)
