"""The draft and the set-up: a leader, rooms, the first survivors and where the heroes start."""

from itertools import permutations

from game.ai.outlive.chief import Chief
from game.ai.outlive.footing import footing
from game.ai.outlive.perks import SEARCH_TILE, SELDOM, perk, room_merit
from game.ai.policy import Choice
from game.core.piles import without
from game.core.words import count, listed
from game.rules.outlive.actions import Assign, Build, KeepLeader, Move, Proceed, ReturnRoom
from game.rules.outlive.settling import leader_of
from game.rules.outlive.tribe import Hero


def draft(me: Chief) -> Choice:
    """It says nothing, since the draft is secret."""
    if leaders := me.offered(KeepLeader):
        keep = me.favourite(leaders, lambda each: _leader_worth(me, each.card))
        return Choice(keep, reason=_for_leader(me, keep.card))
    back = me.favourite(me.offered(ReturnRoom), lambda each: -_plan_worth(me, each.card))
    tile = me.content.room[back.card]
    price = f"{count(tile.slots, 'survivor')} to fill and an upkeep of {tile.upkeep}"
    return Choice(back, reason=f"It adds least to your shelter, for {price}.")


def _for_leader(me: Chief, card: str) -> str:
    leader = me.content.leader[card]
    assets = [me.content.amount(resource, amount) for resource, amount in leader.resources.items()]
    if searches := sum(leader.searches.values()):
        assets.append(count(searches, "search tile"))
    assets.append(f"the {me.content.name(leader.equipment)}" if leader.equipment else "that ability")
    return f"With {listed(assets)}, it is the stronger start."


def _plan_worth(me: Chief, card: str) -> float:
    """Most rooms are filled only on the last Night, and then all that matters is how few they take."""
    slots, homeliness = me.content.room[card].slots, _homeliness(me, card)
    return slots * max(homeliness, homeliness * SELDOM) - slots * me.level.weights.slot


def _homeliness(me: Chief, card: str) -> float:
    """What each survivor gains by spending the game in this room instead of the airlock."""
    thirst = me.content.hardship.airlock_water[-1] / me.content.shelter.airlock
    return room_merit(me.outlook, card) + thirst * me.outlook.upkeep


def _leader_worth(me: Chief, card: str) -> float:
    leader, outlook = me.content.leader[card], me.outlook
    worth = sum(outlook.price[resource] * amount for resource, amount in leader.resources.items())
    worth += leader.survivors * outlook.survivor + sum(leader.searches.values()) * SEARCH_TILE
    if leader.equipment:
        worth += (
            outlook.weights.repair
            * outlook.nights
            * perk(outlook, me.content.equipment[leader.equipment].effect)
        )
    return worth + me.view.rounds * perk(outlook, leader.effect)


def build_first_room(me: Chief) -> Choice:
    cards = me.outlook.rooms
    build = me.favourite(me.offered(Build), lambda each: room_merit(me.outlook, cards[each.room]))
    tile = me.content.room[cards[build.room]]
    upkeep = f"{tile.upkeep} a Night for {count(tile.slots, 'survivor')}"
    reason = f"Of your rooms it best repays its upkeep, which is {upkeep}."
    return Choice(build, f"I'll start with the {tile.name}.", reason)


def move_in(me: Chief) -> Choice:
    """A room works only when full, so it gets all that it needs or nobody."""
    assign = me.offered(Assign)[0]
    tile = me.content.room[card := me.tribe.rooms[assign.room].card]
    if _homeliness(me, card) > 0:
        return Choice(assign, reason=f"With all {tile.slots} inside it works from the first round.")
    return Choice(
        Proceed(), reason=f"So early, the room would not repay its upkeep of {tile.upkeep} a Night."
    )


def place_hero(me: Chief) -> Choice:
    move = me.favourite(me.offered(Move), lambda each: _best_footing(me, each))
    return Choice(move, reason="From there your heroes reach the most between them, and food above all.")


def _best_footing(me: Chief, move: Move) -> float:
    """With the heroes still waiting placed as well as they can be."""
    heroes = list(me.tribe.heroes)
    heroes[move.hero] = Hero(heroes[move.hero].strength, move.to)
    placed = [hero for hero in heroes if hero.at]
    waiting = [hero.strength for hero in heroes if not hero.at]
    free = without(leader_of(me.view, me.seat).starts, (hero.at for hero in placed if hero.at))
    return max(footing(me.outlook, (*placed, *map(Hero, waiting, starts))) for starts in permutations(free))
