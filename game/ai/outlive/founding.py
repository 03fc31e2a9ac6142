"""The draft and the set-up: a leader, rooms, the first survivors and where the heroes start."""

from itertools import permutations

from game.ai.outlive.chief import Chief
from game.ai.outlive.footing import footing
from game.ai.outlive.perks import SEARCH_TILE, SELDOM, perk, room_merit
from game.ai.policy import Choice
from game.core.piles import without
from game.rules.outlive.actions import Assign, Build, KeepLeader, Move, Proceed, ReturnRoom
from game.rules.outlive.settling import leader_of
from game.rules.outlive.tribe import Hero


def draft(me: Chief) -> Choice:
    """It says nothing, since the draft is secret."""
    if leaders := me.offered(KeepLeader):
        return Choice(me.favourite(leaders, lambda keep: _leader_worth(me, keep.card)))
    return Choice(me.favourite(me.offered(ReturnRoom), lambda back: -_plan_worth(me, back.card)))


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
    rooms = me.tribe.rooms
    build = me.favourite(me.offered(Build), lambda each: room_merit(me.outlook, rooms[each.room].card))
    return Choice(build, f"I'll start with the {me.content.name(rooms[build.room].card)}.")


def move_in(me: Chief) -> Choice:
    """A room works only when full, so it gets all that it needs or nobody."""
    assign = me.offered(Assign)[0]
    return Choice(assign if _homeliness(me, me.tribe.rooms[assign.room].card) > 0 else Proceed())


def place_hero(me: Chief) -> Choice:
    return Choice(me.favourite(me.offered(Move), lambda move: _best_footing(me, move)))


def _best_footing(me: Chief, move: Move) -> float:
    """With the heroes still waiting placed as well as they can be."""
    heroes = list(me.tribe.heroes)
    heroes[move.hero] = Hero(heroes[move.hero].strength, move.to)
    placed = [hero for hero in heroes if hero.at]
    waiting = [hero.strength for hero in heroes if not hero.at]
    free = without(leader_of(me.view, me.seat).starts, (hero.at for hero in placed if hero.at))
    return max(footing(me.outlook, (*placed, *map(Hero, waiting, starts))) for starts in permutations(free))
