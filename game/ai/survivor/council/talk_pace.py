"""When AI seats speak up. They spread a few rounds over the spell, so that people can follow and join in."""

from game.rules.survivor.council.talk import TICKS_A_BEAT, Talk, speakers, talk_deadline
from game.rules.survivor.state import PublicState

_ROUNDS = 3
"""Any speech beyond these is kept for answering a whisper."""
_BEATS_A_ROUND = 4


def rounds(state: PublicState, talk: Talk) -> int:
    return min(_ROUNDS, talk.most_speeches(state))


def round_ticks(state: PublicState, talk: Talk) -> int:
    """Fewer under a short time limit."""
    deadline = talk_deadline(state)
    room = _BEATS_A_ROUND if deadline is None else deadline // TICKS_A_BEAT // rounds(state, talk)
    return TICKS_A_BEAT * max(1, min(_BEATS_A_ROUND, room))


def rounds_left(state: PublicState, talk: Talk) -> float:
    return max(0, rounds(state, talk) - talk.tick / round_ticks(state, talk))


def turns_to_come(state: PublicState, talk: Talk, seat: int) -> list[int]:
    """The ticks, from this one on, at which `seat` speaks unasked."""
    order, length = speakers(state.council), round_ticks(state, talk)
    first = order.index(seat) * (length // TICKS_A_BEAT) // len(order) * TICKS_A_BEAT
    return [tick for tick in range(first, rounds(state, talk) * length, length) if tick >= talk.tick]
