"""What a seat says about its key moves."""

from game.ai.outlive.chief import Chief
from game.ai.outlive.rivals import extorted
from game.ai.outlive.routes import Leg
from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count
from game.rules.outlive.actions import Board, Build, Fix, Gather, Hunt, Solve, TakeEquipment, TakeSeaweed
from game.rules.outlive.equipment import partner
from game.rules.outlive.forecast import forecast
from game.rules.outlive.prices import lacking
from game.rules.outlive.resources import SUPPLIES


def on_move(me: Chief, leg: Leg) -> str:
    for victim in extorted(me.view, me.seat, leg.move.hero, leg.move.to):
        return f"I'll take a share of that, {mention(victim)}."
    match leg.haul.first:
        case Hunt(_, prey):
            return f"I'm after that {me.content.name(prey)}."
        case Board():
            return "I want cans, and another pair of hands."
        case TakeEquipment(item):
            other = partner(me.content, item, (*me.tribe.fixed, *me.tribe.broken))
            return (
                f"I need a match for my {me.content.name(other)}."
                if other
                else f"I can use that {me.content.name(item)}."
            )
        case TakeSeaweed():
            return "I need that seaweed for my gauge."
        case Gather():
            return _on_gathering(me, leg)
    return ""


def _on_gathering(me: Chief, leg: Leg) -> str:
    resource, amount = leg.haul.tokens[-1]
    stores = me.tribe.stores
    after = stores | {resource: stores[resource] + amount}
    for event in me.view.crises:
        if lacking(stores, cost := me.content.costs[event]) and not lacking(after, cost):
            return f"With this I can pay for the {me.content.name(event)}."
    return (
        "I have people to feed tonight."
        if resource in SUPPLIES and forecast(me.view, me.seat).starved
        else ""
    )


def on_night(me: Chief, action: Action) -> str:
    content = me.content
    match action:
        case Solve(event):
            return f"I'll deal with the {content.name(event)}, for {content.event[event].points} SP."
        case Build(room):
            return f"I'm making room: the {content.name(me.tribe.rooms[room].card)}."
        case Fix(item) if other := partner(content, item, me.tribe.fixed):
            return f"That makes a pair with my {content.name(other)}."
    return ""


def on_meal(me: Chief) -> str:
    starved = forecast(me.view, me.seat).starved
    return f"I'm short tonight, and it costs me {count(starved, 'survivor')}." if starved else ""
