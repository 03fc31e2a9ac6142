"""Answering a teammate's call."""

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.day.foraging import usual_stake
from game.ai.ravine.prepare.meals import meal_to_spare
from game.ai.ravine.talk.grounds import Ground
from game.ai.ravine.talk.promises import promised_rest
from game.ai.ravine.worth import MATERIAL, best_worth, food_for, patience, revival_in_reach
from game.rules.ravine.actions import Agree, Decline
from game.rules.ravine.content import Cover, Ritual
from game.rules.ravine.day import Foraging, cards_drawn
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.defence import is_armed
from game.rules.ravine.prepare.trading import passing_refusal
from game.rules.ravine.state import Call


def reply(me: Agent) -> Choice:
    call = me.view.calls[-1]
    ground = _ground(me, call)
    why = reasons.to_reply(me, ground, call.seat)
    return me.say(Agree() if ground.agrees else Decline(), remarks.on_a_call(me, ground, call), why)


def _ground(me: Agent, call: Call) -> Ground:
    match call.say.topic:
        case "forage":
            return _cannot_rest(me) or _would_rather_go(me) or Ground.WILL_REST
        case "rest":
            return _cannot_rest(me) or Ground.WILL_REST
        case "build":
            return _on_building(me, call.say.item or "")
        case "keep":
            return Ground.FOOD_NEEDED if _starving(me) else Ground.WILL_KEEP
        case "help":
            return _on_helping(me, call.seat)


def _cannot_rest(me: Agent) -> Ground | None:
    view = me.view
    if view.suffers(me.seat, "must-forage"):
        return Ground.MUST_FORAGE
    if not me.level.forages or me.hearts(me.seat) <= IN_DANGER or promised_rest(me):
        return None
    if revival_in_reach(view):
        return Ground.BONES
    return Ground.STARVING if any(not food_for(view, seat) for seat in _starving(me)) else None


def _would_rather_go(me: Agent) -> Ground | None:
    stake = 0 if promised_rest(me) else usual_stake(me)
    if stake and cards_drawn(me.view, me.seat, stake) > stake:
        return Ground.BASKET
    return Ground.FIT if stake > 1 else None


def _on_building(me: Agent, item: str) -> Ground:
    cost = MATERIAL * sum(me.view.content.craft[item].recipe.values())
    if best_worth(me, item) > cost or isinstance(me.effect(item), Ritual):
        return Ground.WORTH_BUILDING
    return Ground.TOO_LATE if patience(me) < 1 else Ground.ALL_HAVE_ONE


def _on_helping(me: Agent, caller: int) -> Ground:
    view = me.view
    worst = me.hearts(me.weakest(view.living()))
    if worst <= IN_DANGER and worst < me.hearts(caller):
        return Ground.OTHERS_WORSE
    if meal_to_spare(me, caller):
        return Ground.WILL_FEED
    if me.hearts(caller) >= min(me.level.well_fed, view.full_health(caller)):
        return Ground.LOOKS_FINE
    is_day = any(isinstance(task, Foraging) for task in view.pending)
    may_go = is_day and view.players[me.seat].foraging is None and not promised_rest(me)
    fit = me.level.forages and me.hearts(me.seat) > IN_DANGER and not view.suffers(me.seat, "copycat")
    if may_go and fit and not passing_refusal(view, me.seat, caller):
        return Ground.WILL_SEARCH
    return (
        Ground.WILL_GUARD if me.holding(me.seat, Cover) or is_armed(view, me.seat) else Ground.NOTHING_TO_GIVE
    )


def _starving(me: Agent) -> list[int]:
    return [seat for seat in me.view.living() if me.hearts(seat) <= MAD_AT]
