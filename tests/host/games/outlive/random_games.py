"""Random games that meet every decision and every event."""

from functools import cache

from game.core.chance import Chance
from game.core.piles import without
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.tribe import Room
from game.rules.outlive.options import Options
from game.rules.outlive.state import Hand
from tests.rules.outlive.builder import CONTENT, RULES

OPTIONS = Options(expansions=("all",))
GAMES = ((1, 0), (1, 1), (1, 2), (2, 3), (2, 4), (3, 5), (4, 6))
"""Seats and seeds."""
RARE_ROOMS = ("war-room", "trading-post", "map-room", "bunker-seal", "scrapyard", "rain-catcher", "workshop")


def enrich(state, chance):
    """Random play builds and fixes too little to meet the rare decisions."""
    for city in CONTENT.cities:
        set_pile(state, city, ("merchant", *state.piles[city][1:]))
    for seat, tribe in enumerate(state.tribes[: state.seats]):
        tribe.stores = dict.fromkeys(tribe.stores, 6)
        rooms = chance.shuffled(RARE_ROOMS)[:4]
        tribe.rooms = (*(Room(card, True, CONTENT.room[card].slots) for card in rooms), *tribe.rooms[:3])
        tribe.fixed = tuple(dict.fromkeys(item for item in state.equipment_deck if not tribe.owns(item)))[:14]
        tribe.leader = ("charles", "bob", "jeanne", "gaia")[seat]
        state.equipment_deck = without(state.equipment_deck, tribe.fixed)


@cache
def decisions():
    """Each as its state, the seat, and the events that followed."""
    found = []
    for seats, seed in GAMES:
        state, chance, rich = RULES.setup(OPTIONS, seats, seed), Chance.seeded(seed), False
        if seed == 0:  # Only Mary has search tiles to discard.
            state.hands = (Hand(("mary",), state.hands[0].rooms),)
        while not state.over:
            if state.round and not rich:
                enrich(state, chance)
                rich = True
            seat, before = RULES.to_act(state)[0], state.copy()
            found.append((before, seat, RULES.apply(state, seat, chance.pick(RULES.actions(state, seat)))))
    return found
