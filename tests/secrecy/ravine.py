"""Ravine's secrets: the order of the three decks, which cards stayed in the box, and an untold vision.

Hands are open, and so is every action.
"""

from msgspec.structs import replace

from game.rules.ravine.events import VisionSeen

RESCUE_PLACES = 3
"""The Rescue is shuffled in among this many cards at the bottom of the Night pile."""

REVEALS = ()


def change_state(state, seat, chance):
    state.forage_deck = chance.shuffled(state.forage_deck)
    state.madness_deck = chance.shuffled(state.madness_deck)
    _change_nights(state, seat, chance)


def _change_nights(state, seat, chance):
    content = state.content
    last_known = max(state.foretold, 0 if seat is None else state.players[seat].foresight)
    foreseen = max(0, last_known - len(state.nights))
    known, hidden = state.night_deck[:foreseen], state.night_deck[foreseen:]

    def could_be_dealt(card):
        return card in content.night and not (state.options.no_lucky_nights and content.night[card].lucky)

    ordinary = [card for card in hidden if card != content.rescue]
    pool = chance.shuffled((*ordinary, *filter(could_be_dealt, state.box)))
    dealt = list(pool[: len(ordinary)])
    if content.rescue in hidden:
        dealt.insert(len(dealt) - chance.below(min(RESCUE_PLACES, len(hidden))), content.rescue)
    state.night_deck = (*known, *dealt)
    state.box = chance.shuffled((*pool[len(ordinary) :], *(c for c in state.box if not could_be_dealt(c))))


def change_action(state, actor, action, seat, chance):
    return action


def change_event(state, event, seat, chance):
    if isinstance(event, VisionSeen) and event.seat != seat:
        return replace(event, cards=chance.shuffled(state.content.night)[: len(event.cards)])
    return event
