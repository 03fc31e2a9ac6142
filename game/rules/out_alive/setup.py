"""Dealing the hands and starting the first turn."""

from game.core.chance import Chance
from game.core.task_stack import push
from game.rules.out_alive.content import Content
from game.rules.out_alive.rounds import FIRST_TURN
from game.rules.out_alive.state import Camp, Options, State, all_cards

DEALT = 7


def deal(content: Content, options: Options, seats: int, chance: Chance) -> State:
    cards, dealt, first = chance.shuffled(all_cards(content, seats)), seats * DEALT, chance.below(seats)
    state = State(
        content=content,
        options=options,
        camps=(Camp(),) * seats,
        hands=[tuple(sorted(cards[seat:dealt:seats])) for seat in range(seats)],
        discards=cards[dealt : dealt + 1],
        deck=cards[dealt + 1 :],
        first=first,
        turn=first,
        chance=chance,
    )
    push(state, *FIRST_TURN)
    return state
