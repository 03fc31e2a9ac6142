"""Fills in what positions saved under version 1 of the rules lack."""

from msgspec.structs import replace

from game.rules.outlive.components.decks import decks
from game.rules.outlive.components.piles import in_play
from game.rules.outlive.horde.turn import PickHordeHero, orders_for
from game.rules.outlive.state import State


def upgraded(state: State) -> State:
    """Changes `state` in place. A position of today's rules is left as it is."""
    _add_characters(state)
    if state.pending and isinstance(pick := state.pending[0], PickHordeHero) and not pick.orders:
        state.pending = (replace(pick, orders=orders_for(state, pick.entry)), *state.pending[1:])
    return state


def _add_characters(state: State) -> None:
    """The cities shared one set of characters, and now each has its own."""
    if characters := decks(state).characters:
        held = sum(card in characters for card in (*in_play(state), *state.box))
        if held == len(characters):
            state.box += characters * (len(state.content.cities) - 1)
