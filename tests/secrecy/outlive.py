"""Outlive's secrets: the other draft hands and picks, and all that is face down or stayed in the box.

That is the events to come, the equipment pile, the Horde's deck, the search piles, and each prey pile beneath
its top tile. A seat knows a pile that it has looked through, and a leader with foresight knows the events.
Everyone knows the events that a scenario names.
"""

from collections import Counter
from itertools import islice

from game.core.piles import without
from game.rules.outlive.actions import KeepLeader, ReturnRoom
from game.rules.outlive.challenges.in_force import scripted_events
from game.rules.outlive.effects import Foresight
from game.rules.outlive.events import FutureSeen, PileSeen, TribeRevealed
from game.rules.outlive.state import Hand

REVEALS = (TribeRevealed,)


def change_state(state, seat, chance):
    content, tribe = state.content, None if seat is None else state.tribes[seat]
    looked = tribe.looked if tribe else ()
    state.equipment_deck = chance.shuffled(state.equipment_deck)
    state.horde_deck = chance.shuffled(state.horde_deck)
    if not (tribe and tribe.leader and isinstance(content.leader[tribe.leader].effect, Foresight)):
        known = scripted_events(state)
        state.future = known + _exchange(state, state.future[len(known) :], content.event, chance)
    state.hands = tuple(
        hand if holder == seat else _change_hand(state, hand, chance)
        for holder, hand in enumerate(state.hands)
    )
    _change_prey(state, [ground for ground in content.grounds if ground not in looked], chance)
    for city in content.cities:
        if city not in looked:
            _change_search_pile(state, city, chance)
    state.box = chance.shuffled(state.box)


def _exchange(state, cards, kind, chance):
    """Put `cards` in the box, and draw as many of that kind from it."""
    box = (*state.box, *cards)
    drawn = chance.shuffled(card for card in box if card in kind)[: len(cards)]
    state.box = without(box, drawn)
    return drawn


def _change_hand(state, hand, chance):
    leaders = _exchange(state, hand.leaders, state.content.leader, chance)
    advanced = [key for key, room in state.content.room.items() if not room.standard]
    return Hand(leaders, _exchange(state, hand.rooms, advanced, chance))


def _change_prey(state, grounds, chance):
    """The predators are all dealt, so they only change places."""
    game = [key for key, prey in state.content.prey.items() if not prey.expansion]
    hidden = [tile for ground in grounds for tile in state.piles[ground][1:]]
    predators = [tile for tile in hidden if tile not in game]
    tiles = iter(chance.shuffled((*predators, *_exchange(state, without(hidden, predators), game, chance))))
    for ground in grounds:
        if pile := state.piles[ground]:
            state.piles[ground] = (pile[0], *islice(tiles, len(pile) - 1))


def _change_search_pile(state, city, chance):
    """Each city has its own set of tiles, and at most one of the characters."""
    search, pile = state.content.search, state.piles[city]
    characters = [key for key, tile in search.items() if tile.character]
    people = _exchange(state, [tile for tile in pile if tile in characters], characters, chance)
    ordinary = [tile for tile in pile if tile not in characters]
    box = Counter((*state.box, *ordinary))
    undrawn = Counter({key: tile.copies for key, tile in search.items() if not tile.character})
    undrawn -= Counter(state.sites[city].drawn)
    tiles = chance.shuffled((box & (undrawn | Counter(ordinary))).elements())[: len(ordinary)]
    state.box = without(box.elements(), tiles)
    state.piles[city] = chance.shuffled((*tiles, *people))


def change_action(state, actor, action, seat, chance):
    match action:
        case KeepLeader():
            return KeepLeader(chance.pick(state.hands[actor].leaders))
        case ReturnRoom():
            return ReturnRoom(chance.pick(state.hands[actor].rooms))
    return action


def change_event(state, event, seat, chance):
    match event:
        case PileSeen(looker, location, tiles) if looker != seat:
            kind = state.content.search if location in state.content.cities else state.content.prey
            return PileSeen(looker, location, tuple(chance.pick([*kind]) for _ in tiles))
        case FutureSeen(looker, cards) if looker != seat:
            return FutureSeen(looker, chance.shuffled(state.content.event)[: len(cards)])
    return event
