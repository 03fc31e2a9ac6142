"""Taking a place in the Shelter, or leaving it to someone weaker."""

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.talk.promises import looks_after
from game.rules.ravine.actions import Agree, Decline
from game.rules.ravine.content import Cover
from game.rules.ravine.night.shelter import TakePlace, free_places


def choose_place(me: Agent) -> Choice:
    question = me.asked(TakePlace)
    needier = [seat for seat in question.after if _safety(me, seat) < _safety(me, me.seat)]
    if me.level.self_first:
        needier = [seat for seat in needier if me.hearts(seat) <= IN_DANGER]
    needier += (seat for seat in question.after if looks_after(me, seat) and seat not in needier)
    if len(needier) < free_places(me.view):
        return me.say(Agree(), remarks.on_going_inside(me), reasons.to_go_inside(me))
    weakest = me.weakest(needier)
    return me.say(Decline(), remarks.on_staying_outside(me, weakest), reasons.to_stay_outside(me, weakest))


def _safety(me: Agent, seat: int) -> tuple[bool, int]:
    """How well `seat` would do outside: a lasting cover counts first, then hearts."""
    effects = map(me.effect, me.view.cards_of(seat))
    return any(isinstance(each, Cover) and each.reusable for each in effects), me.hearts(seat)
