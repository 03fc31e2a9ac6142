"""Whom Hard protects first, when its gear cannot cover everyone."""

from game.ai.ravine.agent import Agent
from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.evaluation import evaluate
from game.rules.ravine.night.threat import threat


def claim_to_gear(me: Agent, seat: int) -> tuple[float, ...]:
    """A player who would die comes first, whatever the evaluation thinks. Then the best morning decides."""
    view = me.view
    morning = CampSummary.of(view, me.forecast)
    morning.fire = False
    for other in view.others(seat):
        morning.hearts[other] = max(0, me.hearts(other) - threat(view, other, view.tonight).damage)
    return threat(view, seat, view.tonight).damage >= me.hearts(seat), evaluate(morning)
