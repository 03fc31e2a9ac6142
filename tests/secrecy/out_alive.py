"""Out Alive's secrets: the deck, and the other hands but for the cards that were seen to go into them.

Every action is made openly.
"""

from collections import Counter
from itertools import islice

from msgspec.structs import replace

from game.core.piles import without
from game.rules.out_alive.events import Saw

REVEALS = ()


def change_state(state, seat, chance):
    shown = {other: camp.shown for other, camp in enumerate(state.camps) if other != seat}
    held = [card for other, cards in shown.items() for card in without(state.hands[other], cards)]
    pool = Counter((*state.deck, *held))
    # Everyone saw which discards were shuffled to make the deck.
    drawable = pool & Counter(state.reshuffled) if state.reshuffled else pool
    state.deck = chance.shuffled(drawable.elements())[: len(state.deck)]
    rest = iter(chance.shuffled((pool - Counter(state.deck)).elements()))
    for other, cards in shown.items():
        state.hands[other] = tuple(sorted((*cards, *islice(rest, len(state.hands[other]) - len(cards)))))


def change_action(state, actor, action, seat, chance):
    return action


def change_event(state, event, seat, chance):
    if isinstance(event, Saw) and event.seat != seat:
        return replace(event, cards=chance.shuffled(state.content.deck)[: len(event.cards)])
    return event
