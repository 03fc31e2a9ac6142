"""Moving along the rings."""

from game.rules.survivor.actions import Party
from game.rules.survivor.events import ImmunityWon, Moved, TeamPlayWon
from game.rules.survivor.state import State, replaced_at


def place(state: State, party: Party, space: int) -> None:
    if (start := state.space(party)) != space:
        state.spaces = replaced_at(state.spaces, state.slot(party), space)
        state.emit(Moved(party, start, space))


def move(state: State, party: Party, spaces: int) -> None:
    """Move on, or back for a negative number. The goal needs no exact count, and nobody leaves it again."""
    start, goal = state.space(party), state.ring(party).length
    if start == goal:
        return
    place(state, party, max(0, min(goal, start + spaces)))
    if start + spaces < goal:
        return
    if not isinstance(party, int):
        state.victors = party
        state.emit(TeamPlayWon(party))
    elif state.chief is None:
        state.chief = party
        state.emit(ImmunityWon(party))
