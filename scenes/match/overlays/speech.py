"""What AI seats say, shown beside them for a few seconds."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.core.seats import Seat, with_names
from game.table import theme
from game.table.nodes import Node, centre_of, fading
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.tooltip import Note, note_size

_SECONDS = 4.5
_TAIL_FROM_LEFT = 22
_ECHOES = ("Same here.", "Me too.", "Likewise.")


class Speech:
    def __init__(self) -> None:
        self._said: dict[int, tuple[str, float]] = {}
        self._clock = 0.0

    def say(self, seat: int, text: str) -> None:
        """A seat agrees with a bubble that is still on show, rather than repeat it."""
        self._said.pop(seat, None)  # The latest speaker comes last.
        if any(text == shown for shown, _ in self._said.values()):
            text = _ECHOES[seat % len(_ECHOES)]
        self._said[seat] = text, self._clock + _SECONDS

    def clear(self) -> None:
        self._said.clear()

    def tick(self, seconds: float) -> bool:
        """Returns whether anyone has finished."""
        self._clock += seconds
        speakers = len(self._said)
        self._said = {seat: said for seat, said in self._said.items() if said[1] > self._clock}
        return len(self._said) < speakers

    def nodes(
        self, seats: Sequence[Seat], speech_anchor: Callable[[int], FRect], keep_clear: FRect | None = None
    ) -> Iterator[Node]:
        """Of two bubbles that would overlap, only the later shows."""
        taken: list[FRect] = []
        for seat, (remark, _) in reversed(self._said.items()):
            text, room = with_names(remark, seats), speech_anchor(seat)
            wanted = FRect((0, 0), note_size(text, grown(room.w))).move_to(bottomleft=room.bottomleft)
            left = min(wanted.x, max(theme.GAP, room.right - wanted.w))  # Larger text spreads to the left.
            box = wanted.move_to(x=left, y=max(0, wanted.y))
            if keep_clear and box.colliderect(keep_clear):
                box.top = keep_clear.bottom
            if box.collidelist(taken) >= 0:
                continue
            taken.append(box)
            tail = _TAIL_FROM_LEFT - 4 + wanted.x - box.x
            bubble = Note(box.size, text, edge=theme.seat_colour(seats[seat].colour), tail=tail)
            yield fading(("speech", seat, text), bubble, centre_of(box), Layer.AIR, 0.2)
