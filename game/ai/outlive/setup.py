"""The draft and the set-up: a leader, rooms, the first survivors and where the heroes start."""

from itertools import permutations

from game.ai.outlive.agent import Agent
from game.ai.outlive.day.hero_positions import position_value
from game.ai.outlive.effect_values import SEARCH_TILE, SELDOM, effect_value, room_merit
from game.ai.policy import Choice
from game.core.piles import without
from game.core.words import count, listed
from game.rules.outlive.actions import Assign, Build, KeepLeader, Move, Proceed, ReturnRoom
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.starting_tribes import leader_of


def draft(agent: Agent) -> Choice:
    """It says nothing, since the draft is secret."""
    if leaders := agent.offered(KeepLeader):
        keep = agent.best_with_noise(leaders, lambda each: _leader_worth(agent, each.card))
        return Choice(keep, reason=_for_leader(agent, keep.card))
    back = agent.best_with_noise(agent.offered(ReturnRoom), lambda each: -_plan_worth(agent, each.card))
    tile = agent.content.room[back.card]
    price = f"{count(tile.slots, 'survivor')} to fill and an upkeep of {tile.upkeep}"
    return Choice(back, reason=f"It adds least to your shelter, for {price}.")


def _for_leader(agent: Agent, card: str) -> str:
    leader = agent.content.leader[card]
    assets = [agent.content.amount(resource, amount) for resource, amount in leader.resources.items()]
    if searches := sum(leader.searches.values()):
        assets.append(count(searches, "search tile"))
    assets.append(f"the {agent.content.name(leader.equipment)}" if leader.equipment else "that ability")
    return f"With {listed(assets)}, it is the stronger start."


def _plan_worth(agent: Agent, card: str) -> float:
    """Most rooms are filled only on the last Night, and then all that matters is how few they take."""
    slots, gain = agent.content.room[card].slots, _gain_per_resident(agent, card)
    return slots * max(gain, gain * SELDOM) - slots * agent.level.weights.slot


def _gain_per_resident(agent: Agent, card: str) -> float:
    """What each survivor gains by spending the game in this room instead of the airlock."""
    thirst = agent.content.hardship.airlock_water[-1] / agent.content.shelter.airlock
    return room_merit(agent.values, card) + thirst * agent.values.upkeep


def _leader_worth(agent: Agent, card: str) -> float:
    leader, values = agent.content.leader[card], agent.values
    worth = sum(values.price[resource] * amount for resource, amount in leader.resources.items())
    worth += leader.survivors * values.survivor + sum(leader.searches.values()) * SEARCH_TILE
    if leader.equipment:
        worth += (
            values.weights.repair
            * values.nights
            * effect_value(values, agent.content.equipment[leader.equipment].effect)
        )
    return worth + agent.view.rounds * effect_value(values, leader.effect)


def build_first_room(agent: Agent) -> Choice:
    cards = agent.values.rooms
    build = agent.best_with_noise(
        agent.offered(Build), lambda each: room_merit(agent.values, cards[each.room])
    )
    tile = agent.content.room[cards[build.room]]
    upkeep = f"{tile.upkeep} a Night for {count(tile.slots, 'survivor')}"
    reason = f"Of your rooms it best repays its upkeep, which is {upkeep}."
    return Choice(build, f"I'll start with the {tile.name}.", reason)


def move_in(agent: Agent) -> Choice:
    """A room works only when full, so it gets all that it needs or nobody."""
    assign = agent.offered(Assign)[0]
    tile = agent.content.room[card := agent.tribe.rooms[assign.room].card]
    if _gain_per_resident(agent, card) > 0:
        return Choice(assign, reason=f"With all {tile.slots} inside it works from the first round.")
    return Choice(
        Proceed(), reason=f"So early, the room would not repay its upkeep of {tile.upkeep} a Night."
    )


def place_hero(agent: Agent) -> Choice:
    move = agent.best_with_noise(agent.offered(Move), lambda each: _best_position_value(agent, each))
    return Choice(move, reason="From there your heroes reach the most between them, and food above all.")


def _best_position_value(agent: Agent, move: Move) -> float:
    """With the heroes still waiting placed as well as they can be."""
    heroes = list(agent.tribe.heroes)
    heroes[move.hero] = Hero(heroes[move.hero].strength, move.to)
    placed = [hero for hero in heroes if hero.at]
    waiting = [hero.strength for hero in heroes if not hero.at]
    free = without(leader_of(agent.view, agent.seat).starts, (hero.at for hero in placed if hero.at))
    return max(
        position_value(agent.values, (*placed, *map(Hero, waiting, starts))) for starts in permutations(free)
    )
