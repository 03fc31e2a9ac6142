"""When to play an Injury, and on whom."""

from game.ai.out_alive.hiker import Hiker
from game.ai.policy import Choice
from game.core.seats import mention
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.content import NEEDS, lacking

# In sets, to be added to a rival's progress.
_RUIN, _RUIN_WASTED, _CURE_IN_HAND, _ALREADY_HURT = 0.9, -0.9, -0.6, -0.4


def injure(me: Hiker) -> Choice | None:
    """An Injury is kept until a rival is near enough to the helicopter to be worth stopping."""
    options = [action for action in me.actions if isinstance(action, Injure)]
    if not options or len(me.hand) == 1:
        return None
    action = max(me.chance.shuffled(options), key=lambda each: _urgency(me, each))
    if me.level.alarm and _urgency(me, action) < me.level.alarm and not me.crowded:
        return None
    victim, ruins = mention(action.victim), me.content.injury[action.card].ruins
    if ruins and me.view.set_for(action.victim, ruins):
        return me.say(action, 0.8, f"Shame about your {ruins}, {victim}.", f"Nothing personal, {victim}.")
    if len(me.view.camps[action.victim].sets) >= len(NEEDS) - 1:
        return me.say(action, 0.8, f"Not so fast, {victim}.", f"You are too close, {victim}.")
    return me.say(action, 0.6, f"Watch your step, {victim}.", f"Sorry, {victim}.")


def _urgency(me: Hiker, action: Injure) -> float:
    injury, camp = me.content.injury[action.card], me.view.camps[action.victim]
    urgency = me.progress(action.victim) + _ALREADY_HURT * len(camp.injuries)
    if injury.ruins:
        urgency += _RUIN if me.view.set_for(action.victim, injury.ruins) else _RUIN_WASTED
    return urgency if lacking(camp.shown, injury.tools) else urgency + _CURE_IN_HAND
