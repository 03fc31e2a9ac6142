"""Survivor's board."""

from game.core.card_text import TEAL, CardText
from scenes.game_ui import GameUi, PersonaOption, StepperOption
from scenes.games.survivor.board import SurvivorBoard
from scenes.games.survivor.cast import personas
from scenes.games.survivor.guide import GUIDE
from scenes.games.survivor.lessons import LESSONS
from scenes.games.survivor.recent_cards import freshen, remember
from scenes.games.survivor.scoring import SCORING
from scenes.games.survivor.secrets import SECRETS
from scenes.games.survivor.sounds import SOUNDSCAPE

_LENGTHS = {"Short game": True, "Long game": False}


def _time_limit(name: str, label: str, *others: int) -> StepperOption:
    """`others` are what it can be besides the island's own, going up from that and round."""

    def show(seconds: int | None) -> str:
        return "Standard" if seconds is None else f"{seconds} seconds" if seconds else "No limit"

    return StepperOption(name, label, (None, *others), show, inline=True)


GAME_UI = GameUi(
    cover=CardText(
        title="Survivor",
        kind="4 to 8 seats",
        rules="Riddle, sketch and scheme your way round the island, then face the vote.",
        flavour="Party game, about 20 minutes",
        art="survivor/cover",
        palette=TEAL,
    ),
    options=(
        StepperOption("short", "Length", tuple(_LENGTHS.values()), presets=_LENGTHS),
        _time_limit("riddle_seconds", "Time for a riddle", 90, 120, 0, 20, 30, 45),
        _time_limit("hint_seconds", "Time for a hint", 30, 45, 60, 0, 10, 15),
        _time_limit("sketch_seconds", "Time to draw", 90, 120, 0, 30, 45),
    ),
    board=SurvivorBoard,
    guide=GUIDE,
    soundscape=SOUNDSCAPE,
    scoring=SCORING,
    secrets=SECRETS,
    lessons=LESSONS,
    persona_option=PersonaOption("castaways", personas),
    remember=remember,
    freshen=freshen,
)
