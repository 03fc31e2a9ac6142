"""When to play an Injury, and on whom."""

from game.ai.out_alive import reasons, remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.search import best_of
from game.ai.policy import Choice
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.content import lacking

# In sets, to be added to those of a rival.
_RUIN, _RUIN_WASTED, _CURE_IN_HAND, _ALREADY_HURT = 0.9, -0.9, -0.6, -0.4
_HASTE_A_ROUND, _HASTE_AN_INJURY = 0.3, 0.7
_LAST_EARLY_ROUND = 6


def injure(me: Agent) -> Choice | None:
    """An Injury is kept until a rival is near enough to the helicopter to be worth stopping."""
    options = [action for action in me.actions if isinstance(action, Injure)]
    if me.level.injures_at and me.has_room():
        due = me.level.injures_at - _haste(me)
        options = [action for action in options if _urgency(me, action) >= due]
    if not options or len(me.hand) == 1:
        return None
    ranked = sorted(me.chance.shuffled(options), key=lambda action: -_urgency(me, action) - _harm(me, action))
    best = best_of(me, ranked)
    return Choice(best, remarks.on_injuring(me, best), reasons.for_injuring(me, best))


def _haste(me: Agent) -> float:
    """Hands grow by a card a round, so late in the game a rival can lay several sets and signal at once."""
    if not me.level.times_injuries:
        return 0
    others = sum(card in me.content.injury for card in me.hand) - 1
    return _HASTE_A_ROUND * max(0, me.view.round - _LAST_EARLY_ROUND) + _HASTE_AN_INJURY * others


def _urgency(me: Agent, action: Injure) -> float:
    sets, ruins = len(me.view.camps[action.victim].sets), me.content.injury[action.card].ruins
    if not ruins:
        return sets
    return sets + (_RUIN if me.view.set_for(action.victim, ruins) else _RUIN_WASTED)


def _harm(me: Agent, action: Injure) -> float:
    """It is less for a victim who is hurt already, or who was seen to take the cure."""
    camp = me.view.camps[action.victim]
    holds_cure = not lacking(camp.shown, me.content.tools[action.card])
    return _ALREADY_HURT * len(camp.injuries) + _CURE_IN_HAND * holds_cure
