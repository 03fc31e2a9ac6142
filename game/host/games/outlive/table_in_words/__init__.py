"""All that the board shows, in words. The seat's own things come first."""

from game.host.games.outlive.table_in_words import horde, tribes, valley
from game.host.narration import Section
from game.rules.outlive.view import View


def table(view: View, seat: int | None) -> list[Section]:
    sections = [
        *(() if seat is None else tribes.own_sections(view, seat)),
        valley.round_section(view),
        *(() if view.horde is None else horde.sections(view)),
        *valley.locations(view, seat),
        *(tribes.rival_section(view, other) for other in range(view.seats) if other != seat),
    ]
    return [section for section in sections if section.entries]
