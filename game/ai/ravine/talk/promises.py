"""What a seat has agreed to. A policy has no memory, but the calls and their answers are on the table."""

from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.worth import lacking
from game.rules.ravine.challenges.progress import item_to_win
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.state import PublicState
from game.rules.ravine.talk import standing_plan

_ABOUT_THE_DAY = ("forage", "rest")


def promised_rest(me: Agent) -> bool:
    return _said_it_would_rest(me.view, me.seat)


def promised_errand(me: Agent) -> bool:
    """Whether the seat has given its teammates reason to expect it to forage, and is fit to."""
    if _said_it_would_go(me.view, me.seat):
        return me.level.forages and me.hearts(me.seat) > MAD_AT
    helping = any(looks_after(me, seat) for seat in me.view.others(me.seat))
    has_food = any(card in me.view.content.edibles for card in me.hand)
    plan = planned_item(me)
    wanted = (helping and not has_food) or bool(plan and lacking(me.view, plan))
    return wanted and me.level.forages and me.hearts(me.seat) > IN_DANGER


def expected_stake(public: PublicState, seat: int, usual: int) -> int:
    """What a teammate who has yet to choose will pay, given what they have said."""
    if _said_it_would_rest(public, seat):
        return 0
    return max(usual, _said_it_would_go(public, seat) and public.players[seat].hearts > MAD_AT)


def looks_after(me: Agent, seat: int) -> bool:
    """Whether it has agreed to help `seat`, which lasts until dawn."""
    return any(c.say.topic == "help" and c.seat == seat and me.seat in c.agreed for c in me.view.calls)


def keeps_food_for(me: Agent) -> int | None:
    """The teammate who has asked it to keep its food today, if it agreed."""
    return next((c.seat for c in me.view.calls if c.say.topic == "keep" and me.seat in c.agreed), None)


def withholds_food(me: Agent) -> bool:
    """A promise to keep food holds until someone is on their last heart."""
    return keeps_food_for(me) is not None and me.hearts(me.weakest(me.view.living())) > MAD_AT


def planned_item(me: Agent) -> str | None:
    """What it has agreed to build. A plan that a person has turned down is dropped.

    With no plan, it works toward whatever a scenario needs for a win.
    """
    plan = standing_plan(me.view)
    if plan and me.seat in (plan.seat, *plan.agreed) and set(plan.declined).isdisjoint(me.situation.humans):
        return plan.say.item
    return item_to_win(me.view)


def just_planned(me: Agent) -> str | None:
    """The planned item, if a teammate has called for it in this Prepare."""
    plan = standing_plan(me.view)
    is_new = plan and plan.say in me.view.players[plan.seat].said and plan.say.item == planned_item(me)
    return planned_item(me) if is_new else None


def _said_it_would_rest(public: PublicState, seat: int) -> bool:
    """Its latest word counts."""
    calls = [c for c in public.calls if c.say.topic in _ABOUT_THE_DAY and seat in (*c.agreed, *c.declined)]
    return bool(calls) and seat in calls[-1].agreed


def _said_it_would_go(public: PublicState, seat: int) -> bool:
    return any(
        seat in call.declined or (call.seat == seat and call.say.topic == "forage")
        for call in public.calls
        if call.say.topic in _ABOUT_THE_DAY
    )
