"""When to play an Injury, and on whom."""

from game.ai.out_alive import reasons, remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.search import best_of
from game.ai.policy import Choice
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.content import lacking

# In sets, to be added to a rival's progress.
_RUIN, _RUIN_WASTED, _CURE_IN_HAND, _ALREADY_HURT = 0.9, -0.9, -0.6, -0.4


def injure(me: Agent) -> Choice | None:
    """An Injury is kept until a rival is near enough to the helicopter to be worth stopping."""
    options = [action for action in me.actions if isinstance(action, Injure)]
    if me.level.injures_at and me.has_room():
        options = [action for action in options if _urgency(me, action) >= me.level.injures_at]
    if not options or len(me.hand) == 1:
        return None
    ranked = sorted(me.chance.shuffled(options), key=lambda action: -_urgency(me, action))
    best = best_of(me, ranked)
    return Choice(best, remarks.on_injuring(me, best), reasons.for_injuring(me, best))


def _urgency(me: Agent, action: Injure) -> float:
    injury, camp = me.content.injury[action.card], me.view.camps[action.victim]
    urgency = me.progress(action.victim) + _ALREADY_HURT * len(camp.injuries)
    if injury.ruins:
        urgency += _RUIN if me.view.set_for(action.victim, injury.ruins) else _RUIN_WASTED
    return urgency if lacking(camp.shown, injury.tools) else urgency + _CURE_IN_HAND
