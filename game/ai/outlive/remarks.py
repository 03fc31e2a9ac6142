"""What a seat says about its key moves."""

from game.ai.outlive.agent import Agent
from game.ai.outlive.day.rival_moves import pressure_gains
from game.ai.outlive.day.routes import Leg
from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count
from game.rules.outlive.actions import Board, Build, Fix, Gather, Hunt, Solve, TakeEquipment, TakeSeaweed
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.night.forecast import forecast
from game.rules.outlive.payments.prices import lacking


def on_move(agent: Agent, leg: Leg) -> str:
    for victim in pressure_gains(agent.view, agent.seat, leg.move.hero, leg.move.to):
        return f"I'll take a share of that, {mention(victim)}."
    match leg.haul.first:
        case Hunt(_, prey):
            return f"I'm after that {agent.content.name(prey)}."
        case Board():
            return "I want cans, and another pair of hands."
        case TakeEquipment(item):
            other = partner(agent.content, item, (*agent.tribe.fixed, *agent.tribe.broken))
            return (
                f"I need a match for my {agent.content.name(other)}."
                if other
                else f"I can use that {agent.content.name(item)}."
            )
        case TakeSeaweed():
            return "I need that seaweed for my gauge."
        case Gather():
            return _on_gathering(agent, leg)
    return ""


def _on_gathering(agent: Agent, leg: Leg) -> str:
    resource, amount = leg.haul.tokens[-1]
    stores = agent.tribe.stores
    after = stores | {resource: stores[resource] + amount}
    for event in agent.view.crises:
        if lacking(stores, cost := agent.content.costs[event]) and not lacking(after, cost):
            return f"With this I can pay for the {agent.content.name(event)}."
    return (
        "I have people to feed tonight."
        if resource in SUPPLIES and forecast(agent.view, agent.seat).starved
        else ""
    )


def on_night(agent: Agent, action: Action) -> str:
    content = agent.content
    match action:
        case Solve(event):
            return f"I'll deal with the {content.name(event)}, for {content.event[event].points} SP."
        case Build(room):
            return f"I'm making room: the {content.name(agent.tribe.rooms[room].card)}."
        case Fix(item) if other := partner(content, item, agent.tribe.fixed):
            return f"That makes a pair with my {content.name(other)}."
    return ""


def on_meal(agent: Agent) -> str:
    starved = forecast(agent.view, agent.seat).starved
    return f"I'm short tonight, and it costs me {count(starved, 'survivor')}." if starved else ""
