"""Writing something down in secret."""

from collections.abc import Iterable

from game.rules.survivor.events import Sealed
from game.rules.survivor.records import Slip
from game.rules.survivor.state import State


def yet_to_write(state: State, seats: Iterable[int]) -> list[int]:
    written = {slip.seat for slip in state.slips}
    return [seat for seat in seats if seat not in written]


def seal(state: State, seat: int, mark: int) -> None:
    state.slips += (Slip(seat, mark),)
    state.emit(Sealed(seat))


def unseal(state: State) -> dict[int, int]:
    """Gather what each seat wrote, in seat order, so that nothing depends on who wrote first."""
    marks, state.slips = sorted((slip.seat, slip.mark) for slip in state.slips), ()
    return dict(marks)
