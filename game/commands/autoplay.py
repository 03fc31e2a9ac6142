"""Having the AI play a match."""

from dataclasses import replace
from typing import Any

from game.ai import decide
from game.ai.policy import situation
from game.core.match import Match

USUAL_LEVEL = "medium"


def autoplay(match: Match[Any, Any], decisions: int, stand_in: str = USUAL_LEVEL) -> None:
    """Play that many more decisions, or to the end. The AI level `stand_in` decides for human seats."""
    for _ in range(decisions):
        if not (waiting := match.to_act()):
            return
        seat = match.seats[waiting[0]]
        in_earnest = replace(situation(match, waiting[0]), for_human=False, humans=())
        choice = decide(stand_in if seat.is_human else seat.kind, in_earnest)
        match.play(waiting[0], choice.action, choice.remark)
