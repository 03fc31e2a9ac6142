"""Survivor's board."""

from game.table.paint.cards import TEAL, CardText
from scenes.listing import Dial, Listing, Troupe
from scenes.survivor.board import SurvivorBoard
from scenes.survivor.card_text import printed_cards
from scenes.survivor.cast import personas
from scenes.survivor.guide import GUIDE
from scenes.survivor.lessons import LESSONS
from scenes.survivor.recent import freshen, remember
from scenes.survivor.scoring import SCORING
from scenes.survivor.secrets import SECRETS
from scenes.survivor.sounds import SOUNDSCAPE

_LENGTHS = {"Short game": True, "Long game": False}


def _time_limit(name: str, label: str, *others: int) -> Dial:
    """`others` are what it can be besides the island's own, going up from that and round."""

    def show(seconds: int | None) -> str:
        return "Standard" if seconds is None else f"{seconds} seconds" if seconds else "No limit"

    return Dial(name, label, (None, *others), show, inline=True)


LISTING = Listing(
    cover=CardText(
        title="Survivor",
        kind="4 to 8 seats",
        rules="Riddle, sketch and scheme your way round the island, then face the vote.",
        flavour="Party game, about 20 minutes",
        art="survivor/cover",
        palette=TEAL,
    ),
    options=(
        Dial("short", "Length", tuple(_LENGTHS.values()), presets=_LENGTHS),
        _time_limit("riddle_seconds", "Time for a riddle", 90, 120, 0, 20, 30, 45),
        _time_limit("hint_seconds", "Time for a hint", 30, 45, 60, 0, 10, 15),
        _time_limit("sketch_seconds", "Time to draw", 90, 120, 0, 30, 45),
    ),
    board=SurvivorBoard,
    cards=printed_cards,
    guide=GUIDE,
    soundscape=SOUNDSCAPE,
    scoring=SCORING,
    secrets=SECRETS,
    lessons=LESSONS,
    troupe=Troupe("castaways", personas),
    remember=remember,
    freshen=freshen,
)
