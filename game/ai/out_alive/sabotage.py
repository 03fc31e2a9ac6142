"""When to play an Injury, and on whom."""

from game.ai.out_alive.hiker import Hiker
from game.ai.out_alive.lookahead import best_of
from game.ai.policy import Choice
from game.core.seats import mention
from game.core.words import count, listed
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.content import NEEDS, lacking

# In sets, to be added to a rival's progress.
_RUIN, _RUIN_WASTED, _CURE_IN_HAND, _ALREADY_HURT = 0.9, -0.9, -0.6, -0.4


def injure(me: Hiker) -> Choice | None:
    """An Injury is kept until a rival is near enough to the helicopter to be worth stopping."""
    options = [action for action in me.actions if isinstance(action, Injure)]
    if me.level.alarm and me.has_room():
        options = [action for action in options if _urgency(me, action) >= me.level.alarm]
    if not options or len(me.hand) == 1:
        return None
    ranked = sorted(me.chance.shuffled(options), key=lambda action: -_urgency(me, action))
    return _announced(me, best_of(me, ranked))


def _announced(me: Hiker, action: Injure) -> Choice:
    content, view, victim = me.content, me.view, mention(action.victim)
    ruins, sets = content.injury[action.card].ruins, len(view.camps[action.victim].sets)
    if lost := view.set_for(action.victim, ruins):
        remark = me.remark(0.8, f"Shame about your {ruins}, {victim}.", f"Nothing personal, {victim}.")
        return Choice(
            action, remark, f"{victim} loses their {content.name(lost)}, and cannot signal until cured."
        )
    if sets >= len(NEEDS) - 1:
        remark = me.remark(0.8, f"Not so fast, {victim}.", f"You are too close, {victim}.")
    else:
        remark = me.remark(0.6, f"Watch your step, {victim}.", f"Sorry, {victim}.")
    has = f"{count(sets, 'set')} and {count(view.hand_sizes[action.victim], 'card')}"
    cure = listed(map(content.name, content.tools[action.card]))
    return Choice(action, remark, f"{victim} has {has}. To signal, they will need {cure} too.")


def _urgency(me: Hiker, action: Injure) -> float:
    injury, camp = me.content.injury[action.card], me.view.camps[action.victim]
    urgency = me.progress(action.victim) + _ALREADY_HURT * len(camp.injuries)
    if injury.ruins:
        urgency += _RUIN if me.view.set_for(action.victim, injury.ruins) else _RUIN_WASTED
    return urgency if lacking(camp.shown, injury.tools) else urgency + _CURE_IN_HAND
