"""What an AI seat brings up by itself. AI teammates reckon alike, so plans are put only when people play."""

from collections.abc import Iterator

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.day.foraging import usual_stake
from game.ai.ravine.worth import best_worth, food_for, is_revival, lacking
from game.rules.ravine.actions import Defer, Say, TellVision
from game.rules.ravine.content import Food, Weapon
from game.rules.ravine.day import Foraging
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.talk import TalkingTask, standing_plan

WORTH_A_PLAN = 3.0
"""In hearts."""
WITHIN_REACH = 3
"""The share of a recipe, as one in this many, that may still be lacking when it is proposed."""


def tell_vision(me: Agent) -> Choice | None:
    if not me.may(TellVision()):
        return None
    return me.say(TellVision(), remarks.on_a_vision(me), reasons.TO_TELL)


def propose(me: Agent) -> Choice | None:
    """At most one call is made in a phase, before the humans act, and only in words not yet heard."""
    view = me.view
    if not _humans_deciding(me) or any(player.said for player in view.players):
        return None
    for say in _ideas(me):
        if me.may(say) and (wordings := me.unsaid(remarks.on_proposing(me, say))):
            return me.say(say, wordings)
    return None


def defer_to_humans(me: Agent) -> Choice | None:
    return Choice(Defer()) if _humans_deciding(me) and me.may(Defer()) else None


def _humans_deciding(me: Agent) -> list[int]:
    """Those who have neither finished nor let the others go first. A hint never waits for them."""
    view = me.view
    unfinished = () if me.situation.for_human else me.asked(TalkingTask).unfinished(view)
    return [seat for seat in me.humans if seat in unfinished and not view.players[seat].deferring]


def _ideas(me: Agent) -> Iterator[Say]:
    view, humans = me.view, _humans_deciding(me)
    if not isinstance(view.pending[0], Foraging):
        held_by_humans = sum(len(me.holding(seat, Food)) for seat in humans)
        if me.hearts(me.seat) <= MAD_AT and 0 < len(food_for(view, me.seat)) == held_by_humans:
            yield Say("help")
        return
    plan = standing_plan(view)
    for item in sorted(view.content.craft, key=lambda item: -best_worth(me, item)):
        overrides = plan is None or (is_revival(view, item) and plan.say.item != item)
        if overrides and me.level.forages and _is_worth_a_plan(me, item):
            yield Say("build", item=item)
    if usual_stake(me) > 1:
        yield from (Say("rest", to=seat) for seat in humans if me.hearts(seat) <= IN_DANGER)


def _is_worth_a_plan(me: Agent, item: str) -> bool:
    short, whole = len(lacking(me.view, item)), sum(me.view.content.craft[item].recipe.values())
    near = 0 < short * WITHIN_REACH <= whole
    return near and best_worth(me, item) >= WORTH_A_PLAN and not isinstance(me.effect(item), Weapon)
