"""What Ravine's AI seats say about their moves. Each function returns the wordings to pick from."""

from game.ai.ravine.agent import IN_DANGER, Agent
from game.core.seats import mention
from game.core.words import count
from game.rules.ravine.actions import Eat
from game.rules.ravine.content import Basket, Fire, Ritual, Shelter
from game.rules.ravine.day import cards_drawn
from game.rules.ravine.night.threat import threat
from game.rules.ravine.prepare.meals import Leftovers

FINAL_NIGHTS = 2.0
"""With no more nights than this ahead, supplies have little time to repay their hearts."""


def on_foraging(me: Agent, stake: int) -> tuple[str, ...]:
    paid, cards = count(stake, "heart"), cards_drawn(me.view, me.seat, stake)
    if stake == me.hearts(me.seat):
        return (
            "It's a gamble, but our best hope: I'm paying all I have.",
            "All or nothing: I like those odds better than resting.",
        )
    if cards > stake:
        basket = me.name(me.holding(me.seat, Basket)[0])
        return f"With my {basket}, I get {cards} cards for {paid}.", f"I'll pay {paid}, and fill my {basket}."
    if me.hearts(me.seat) - stake <= IN_DANGER:
        return f"We need supplies, so I'll risk {paid}.", f"It's a risk, but I'll pay {paid} for supplies."
    return f"I can spare {paid} to look for supplies.", f"I'm strong enough to forage for {paid}."


def on_resting(me: Agent) -> tuple[str, ...]:
    health = me.health(me.seat)
    if not me.forecast.nights_ahead and me.forecast.foreseen:
        return ("I have a good feeling about tonight, so I'll rest.",)
    if not me.level.forages:
        return ("I'd rather keep my hearts, so I'll rest.",)
    if me.forecast.nights_ahead <= FINAL_NIGHTS:
        return (
            "Help can't be far off, so I'll save my strength.",
            "Not long now. I'll keep my hearts and rest.",
        )
    if me.hearts(me.seat) <= IN_DANGER:
        return f"With only {health}, I'm staying in camp.", f"I'm down to {health}, so I'll rest."
    return "A trip isn't worth the hearts today. I'll rest.", "I'll rest: I'd likely lose more than I found."


def on_crafting(me: Agent, item: str) -> tuple[str, ...]:
    view, name = me.view, me.name(item)
    match me.effect(item):
        case Fire() if me.forecast.foreseen:
            return ("I've seen what's coming. We want a fire tonight.",)
        case Fire():
            return (
                "I want a fire, to keep the night at bay.",
                "A fire tonight should spare us all some grief.",
            )
        case Shelter():
            return (
                f"Let's put up a {name} before the weather turns.",
                f"I want a {name}: the weather costs hearts.",
            )
        case Basket():
            return (
                f"With a {name} I'll bring more home each day.",
                f"I want a {name}, to make each trip count.",
            )
        case Ritual() if len(view.living()) < len(view.players):
            return (f"Let's lay the {name} and bring someone back.",)
        case Ritual():
            return (f"We're hurting, so let's lay the {name}.",)
    return f"I want a {name}, in case something comes for us.", f"With a {name} I can fend off an animal."


def on_protecting(me: Agent, card: str, target: int) -> tuple[str, ...]:
    name, health, who = me.name(card), me.health(target), mention(target)
    fatal = threat(me.view, target, me.view.tonight).damage >= me.hearts(target)
    if target == me.seat:
        return (f"I'd die without the {name}." if fatal else f"I'm at {health}, so I'm using the {name}.",)
    if fatal:
        return (f"{who} would die without my {name}.",)
    return f"{who} is at {health}, so my {name} is for them.", f"I've got you, {who}: my {name} will stop it."


def on_sharing(me: Agent, eater: int) -> tuple[str, ...]:
    food, health, who = me.name(me.asked(Leftovers).card), me.health(eater), mention(eater)
    if eater == me.seat:
        return (f"I'm at {health}, so I'll have some {food} too.",)
    return f"{who} is at {health} and gets a share.", f"Some {food} for {who}, who needs it."


def on_serving(me: Agent, meal: Eat) -> tuple[str, ...]:
    eater = meal.eater
    food, health, who = me.name(meal.card), me.health(eater), mention(eater)
    if meal.hearts < me.view.content.edibles[meal.card].hearts:
        first = "me" if eater == me.seat else who
        return (f"I'll split the {food}: {first} first, at {health}.",)
    if eater == me.seat:
        return f"I'm at {health}, so I'll have the {food}.", f"The {food} will build me up from {health}."
    return f"{who} is down to {health} and gets my {food}.", f"Have my {food}, {who}. You're at {health}."


def on_feeding_the_strong(me: Agent, eater: int) -> tuple[str, ...]:
    who = "me" if eater == me.seat else mention(eater)
    return f"One survivor wins it for us all, so this is for {who}.", f"This does most good with {who}."
