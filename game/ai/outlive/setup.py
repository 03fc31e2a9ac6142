"""The draft and the set-up: a leader, rooms, the first survivors and where the heroes start."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, permutations

from game.ai.outlive.agent import Agent
from game.ai.outlive.day.hauls import HaulLister
from game.ai.outlive.day.hero_positions import meat_rates, position_value
from game.ai.outlive.effect_values import SEARCH_TILE, effect_value, room_merit
from game.ai.outlive.point_values import PointValues
from game.ai.outlive.shelter_plan import room_set, shelter_plan
from game.ai.policy import Choice
from game.core.piles import without
from game.core.words import count, listed
from game.rules.outlive.actions import Assign, Build, DiscardTile, KeepLeader, Move, Proceed, ReturnRoom
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.starting_tribes import leader_of


def draft(agent: Agent) -> Choice:
    """It makes no remark, since the draft is secret."""
    if leaders := agent.offered(KeepLeader):
        keep = agent.best_with_noise(leaders, lambda each: _leader_worth(agent, each.card))
        return Choice(keep, reason=_for_leader(agent, keep.card))
    returns = agent.offered(ReturnRoom)
    if agent.level.search:
        spare = _rooms_to_return(agent)
        returns = [each for each in returns if each.card in spare]
    back = agent.best_with_noise(returns, lambda each: -_room_worth(agent, each.card))
    tile = agent.content.room[back.card]
    price = f"{count(tile.slots, 'survivor')} to fill and an upkeep of {tile.upkeep}"
    return Choice(back, reason=f"Your best shelter does without it: it takes {price}.")


def _for_leader(agent: Agent, card: str) -> str:
    leader = agent.content.leader[card]
    assets = [agent.content.amount(resource, amount) for resource, amount in leader.resources.items()]
    if searches := sum(leader.searches.values()):
        assets.append(count(searches, "search tile"))
    assets.append(f"the {agent.content.name(leader.equipment)}" if leader.equipment else "that ability")
    return f"With {listed(assets)}, it is the stronger start."


def _rooms_to_return(agent: Agent) -> tuple[str, ...]:
    """Plans the whole game for every set of rooms that could be kept."""
    assert agent.view.hand is not None
    hand, values = agent.view.hand[1].rooms, agent.values

    def worth(kept: tuple[str, ...]) -> float:
        shelter = replace(values, rooms=values.rooms + kept)
        return max(max(_opening_worths(shelter, room)) for room in range(len(shelter.rooms)))

    best = max(dict.fromkeys(combinations(hand, agent.content.setup.rooms_kept)), key=worth)
    return without(hand, best)


def _room_worth(agent: Agent, card: str) -> float:
    """Some rooms are filled only on the last Night, and then all that matters is how few they take."""
    slots = agent.content.room[card].slots
    return slots * (room_merit(agent.values, card) - agent.level.weights.slot)


def _opening_worths(values: PointValues, room: int) -> tuple[float, float]:
    """With that room built and empty, and with as many of the first survivors in it as it takes."""
    plan, nights, survivors = (
        shelter_plan(values),
        len(values.content.hardship.waves),
        values.content.setup.survivors,
    )
    left = survivors - values.content.room[values.rooms[room]].slots
    return plan.worth(nights, 0, survivors, 0), plan.worth(nights, room_set([room]), left, 0)


def _leader_worth(agent: Agent, card: str) -> float:
    leader, values = agent.content.leader[card], agent.values
    worth = sum(values.price[resource] * amount for resource, amount in leader.resources.items())
    worth += leader.survivors * values.survivor + sum(leader.searches.values()) * SEARCH_TILE
    if leader.equipment:
        power = effect_value(values, agent.content.equipment[leader.equipment].effect)
        worth += values.weights.repair * values.nights * power
    if agent.level.search:
        worth += _best_position_value(agent, agent.tribe.heroes, leader.starts)
    return worth + agent.view.rounds * effect_value(values, leader.effect)


def build_first_room(agent: Agent) -> Choice:
    build = agent.best_with_noise(
        agent.offered(Build), lambda each: _opening_worths(agent.values, each.room)[1]
    )
    tile = agent.content.room[agent.values.rooms[build.room]]
    upkeep = f"{tile.upkeep} a Night for {count(tile.slots, 'survivor')}"
    reason = f"Of your rooms it best repays its upkeep, which is {upkeep}."
    return Choice(build, f"I'll start with the {tile.name}.", reason)


def move_in(agent: Agent) -> Choice:
    """A room works only when full, so it gets all that it needs or nobody."""
    assign = agent.offered(Assign)[0]
    tile = agent.content.room[agent.tribe.rooms[assign.room].card]
    empty, full = _opening_worths(agent.values, assign.room)
    if full > empty:
        return Choice(assign, reason=f"With all {tile.slots} inside it works from the first round.")
    return Choice(
        Proceed(), reason=f"So early, the room would not repay its upkeep of {tile.upkeep} a Night."
    )


def discard_find(agent: Agent) -> Choice:
    hauls = HaulLister(agent)
    discard = agent.best_with_noise(agent.offered(DiscardTile), lambda each: -hauls.tile_worth(each.tile))
    name = agent.content.name(discard.tile)
    return Choice(discard, reason=f"Of the tiles that your leader found, you will miss {name} least.")


def place_hero(agent: Agent) -> Choice:
    def worth(move: Move) -> float:
        heroes = list(agent.tribe.heroes)
        heroes[move.hero] = Hero(heroes[move.hero].strength, move.to)
        return _best_position_value(agent, heroes, leader_of(agent.view, agent.seat).starts)

    move = agent.best_with_noise(agent.offered(Move), worth)
    return Choice(move, reason="From there your heroes reach the most between them, and food above all.")


def _best_position_value(agent: Agent, heroes: Sequence[Hero], starts: Sequence[str]) -> float:
    """With the heroes that are still waiting placed as well as they can be."""
    placed = [hero for hero in heroes if hero.at]
    waiting = [hero.strength for hero in heroes if not hero.at]
    free, rates = without(starts, (hero.at for hero in placed if hero.at)), meat_rates(agent.view, agent.seat)
    return max(
        position_value(agent.values, (*placed, *map(Hero, waiting, order)), rates)
        for order in permutations(free)
    )
