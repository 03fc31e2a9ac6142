"""Survivor's board."""

from typing import Any

from game.core.match import Match
from game.rules.survivor.state import TRIBES, Options
from game.table.stage import Stage
from scenes.game_ui import GameUi, PersonaOption, StepperOption, Switch, Teams
from scenes.games.covers import COVERS
from scenes.games.survivor.cast import personas
from scenes.games.survivor.guide import GUIDE
from scenes.games.survivor.lessons import LESSONS
from scenes.games.survivor.recent_cards import freshen, remember
from scenes.games.survivor.scoring import SCORING
from scenes.games.survivor.secrets import SECRETS
from scenes.games.survivor.sounds import SOUNDSCAPE
from scenes.match.board import Board
from scenes.match.overlays.slide_show import Slides

_LENGTHS = {"Short game": True, "Long game": False}
_A_PARTY = 3
"""From this many humans, one keyboard is too few."""


def _time_limit(name: str, label: str, *others: int) -> StepperOption:
    """`others` are what it can be besides the island's own, going up from that and round."""

    def show(seconds: int | None) -> str:
        return "Standard" if seconds is None else f"{seconds} seconds" if seconds else "No limit"

    return StepperOption(name, label, (None, *others), show, inline=True)


def _suggestion(options: Options, humans: int) -> str:
    crowded = humans >= _A_PARTY and not options.spoken
    return f"With {humans} of you at one screen, try Spoken answers, or play with phones." if crowded else ""


def _board(content: Any, stage: Stage) -> Board[Any]:
    from scenes.games.survivor.board import SurvivorBoard  # Late, to keep the launch quick.

    return SurvivorBoard(content, stage)


def _slides(match: Match[Any, Any]) -> Slides:
    from scenes.games.survivor.highlights import slides  # Late, to keep the launch quick.

    return slides(match)


GAME_UI = GameUi(
    cover=COVERS["survivor"],
    options=(
        StepperOption("short", "Length", tuple(_LENGTHS.values()), presets=_LENGTHS),
        _time_limit("riddle_seconds", "Time for a riddle", 90, 120, 0, 20, 30, 45),
        _time_limit("hint_seconds", "Time for a hint", 30, 45, 60, 0, 10, 15),
        _time_limit("sketch_seconds", "Time to draw", 90, 120, 0, 30, 45),
        _time_limit("talk_seconds", "Time to talk", 120, 180, 0, 45, 60),
        Switch(
            "answers",
            "Spoken answers",
            "Call out answers, and choose who got it. Nobody types at this screen.",
            ("typed", "spoken"),
        ),
        Switch(
            "items",
            "Items face up",
            "Everyone sees all items, so nobody looks away for an OUTLAST card.",
            ("hidden", "open"),
            lambda options: options.open_items,
        ),
        Teams("tribes", "Tribe", TRIBES),
    ),
    suggestion=_suggestion,
    board=_board,
    guide=GUIDE,
    soundscape=SOUNDSCAPE,
    scoring=SCORING,
    secrets=SECRETS,
    lessons=LESSONS,
    persona_option=PersonaOption("castaways", personas),
    highlights=_slides,
    remember=remember,
    freshen=freshen,
)
