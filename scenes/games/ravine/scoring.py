"""Ravine in the records and the charts."""

from game.core.messages import Event
from game.rules.ravine.events import HeartsThrown
from game.rules.ravine.state import LENGTHS
from scenes.records.scoring import Levels, Luck, Progress, Scoring

_FACES = {True: "Whole", False: "Broken"}


def _thrown(event: Event) -> list[str]:
    return [_FACES[face] for face in event.faces] if isinstance(event, HeartsThrown) else []


SCORING = Scoring(
    best="Most rescued",
    unit="Hearts",
    progress=Progress(
        "Hearts, night by night",
        "Day",
        lambda view: view.night,
        lambda view: [each.hearts for each in view.players],
        is_setting_up=lambda view: not view.night,
    ),
    luck=Luck("Hearts thrown", lambda content: [*_FACES.values()], _thrown),
    levels=Levels("nights", LENGTHS, "Other lengths"),
)
