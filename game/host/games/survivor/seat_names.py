"""The names that AI seats take from their castaways."""

from collections.abc import Sequence

from game.core.letters import first_letters
from game.core.seats import NAME_LIMIT, Seat, default_seats
from game.rules.survivor.content import Content
from game.rules.survivor.view import View


def castaway_names(content: Content, view: View, seats: Sequence[Seat]) -> list[str]:
    """An AI seat that still has its stock name takes its castaway's, unless another seat has that."""
    item_count, taken = default_seats([seat.kind for seat in seats]), {"", *(seat.name for seat in seats)}
    own = (first_letters(content.castaway[key].name, NAME_LIMIT) for key in view.castaways)
    return [
        name if name not in taken and not seat.is_human and seat.name == usual.name else seat.name
        for seat, usual, name in zip(seats, item_count, own, strict=True)
    ]
