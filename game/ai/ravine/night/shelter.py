"""Taking a place in the Shelter, or leaving it to someone weaker."""

from game.ai.policy import Choice
from game.ai.ravine.agent import IN_DANGER, Agent
from game.core.seats import mention
from game.rules.ravine.actions import Agree, Decline
from game.rules.ravine.content import Cover
from game.rules.ravine.night.shelter import TakePlace, free_places


def choose_place(me: Agent) -> Choice:
    question = me.asked(TakePlace)
    needier = [seat for seat in question.after if _safety(me, seat) < _safety(me, me.seat)]
    if me.level.self_first:
        needier = [seat for seat in needier if me.hearts(seat) <= IN_DANGER]
    if len(needier) < free_places(me.view):
        health = me.health(me.seat)
        return me.say(
            Agree(),
            f"I'm at {health}, so I'll sleep inside.",
            "I'll take a place, out of the weather.",
            why=f"You are at {health}, and nobody who needs a place more would be left out.",
        )
    weakest = me.weakest(needier)
    if me.hearts(weakest) >= me.hearts(me.seat):
        return me.say(
            Decline(),
            "I have my own cover, so I'll sleep outside.",
            why=f"Your own gear keeps you dry, and {mention(weakest)} has none.",
        )
    return me.say(
        Decline(),
        f"I'll sleep outside. {mention(weakest)} has only {me.health(weakest)}.",
        f"I'm stronger than {mention(weakest)}, so I'll stay out.",
        why=f"{mention(weakest)} has {me.health(weakest)} to your {me.hearts(me.seat)}, and needs it more.",
    )


def _safety(me: Agent, seat: int) -> tuple[bool, int]:
    """How well `seat` would do outside: a lasting cover counts first, then hearts."""
    effects = map(me.effect, me.view.cards_of(seat))
    return any(isinstance(each, Cover) and each.reusable for each in effects), me.hearts(seat)
