"""Outlive in the records and the charts."""

from game.rules.outlive.challenges.wording import twists
from game.rules.outlive.options import DIFFICULTIES
from game.rules.outlive.scoring import standings
from scenes.records.scoring import Ladder, Progress, Scoring

SCORING = Scoring(
    best="Best score",
    progress=Progress(
        "Survival Points, day by day",
        "Day",
        lambda view: view.round,
        lambda view: [score.total for score in standings(view).scores],
        is_setting_up=lambda view: not view.round,
    ),
    ladder=Ladder("horde", "horde", DIFFICULTIES, "outlive/hero/horde-portrait", "escalation", twists),
)
