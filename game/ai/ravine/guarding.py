"""Whom Hard protects first, when its gear cannot cover everyone."""

from game.ai.ravine.evaluation import judge
from game.ai.ravine.outlook import Outlook
from game.ai.ravine.survivor import Survivor
from game.rules.ravine.threat import threat


def claim_to_gear(me: Survivor, seat: int) -> tuple[float, ...]:
    """A player who would die comes first, whatever the evaluation thinks. Then the best morning decides."""
    view = me.view
    morning = Outlook.of(view, me.forecast)
    morning.fire = False
    for other in view.others(seat):
        morning.hearts[other] = max(0, me.hearts(other) - threat(view, other, view.tonight).damage)
    return threat(view, seat, view.tonight).damage >= me.hearts(seat), judge(morning)
