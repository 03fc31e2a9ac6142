"""Each seat's name, portrait and biography. An AI seat has its castaway's."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.core.seats import Seat
from game.rules.survivor.content import Castaway, Content
from game.rules.survivor.view import View
from game.table.nodes import Control
from game.table.paint.tokens import person
from game.table.theme import seat_colour
from game.table.widgets.tooltip import Note, note_size
from scenes.game_ui import Persona
from scenes.games.survivor.recent_cards import recent_faces
from scenes.match.board import PlayerLook


class CastMember(NamedTuple):
    look: PlayerLook
    about: str
    biography: str = ""

    @property
    def control(self) -> Control:
        """The biography is an enlargement, so that it still shows beside a move's own tip."""
        return Control(zoom=Note(note_size(self.about), self.about))


def _about(castaway: Castaway) -> str:
    return f"{castaway.name}, {castaway.job.lower()}.\n{castaway.biography}"


def personas(content: Content) -> list[Persona]:
    """In an order that changes with each game played."""
    dealt = Chance.seeded("castaways", *recent_faces()[-2:]).shuffled(content.castaway.items())
    return [Persona(key, each.name, each.art, _about(each)) for key, each in dealt]


def cast_members(content: Content, view: View, seats: Sequence[Seat]) -> list[CastMember]:
    def member(number: int, seat: Seat) -> CastMember:
        castaway, colour = content.castaway[view.castaways[number]], seat_colour(seat.colour)
        if seat.is_human:
            return CastMember(PlayerLook(seat.name, colour, person("portrait", number)), seat.name)
        return CastMember(PlayerLook(seat.name, colour, castaway.art), _about(castaway), castaway.biography)

    return [member(number, seat) for number, seat in enumerate(seats)]
