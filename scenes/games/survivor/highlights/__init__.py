"""The slides between the last vote and the results: who wrote what, the gallery and the awards."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.match import Match
from game.host.games.survivor.highlights import highlights
from game.rules.survivor.state import State
from game.rules.survivor.view import View
from game.table import theme
from game.table.paint.canvas import Canvas
from scenes.games.survivor.cast import cast_members
from scenes.games.survivor.council.hall import Hall
from scenes.games.survivor.highlights.award_slide import AwardSlide
from scenes.games.survivor.highlights.gallery_slide import gallery_slides
from scenes.games.survivor.highlights.vote_slide import VoteSlide
from scenes.match.overlays.slide_show import Slide, Slides


@dataclass(frozen=True)
class _DimHall(Hall):
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.wash(canvas.area, (theme.faded(theme.NIGHT, 0.35), theme.faded(theme.NIGHT, 0.6)))


def _backdrop(bounds: FRect) -> Hall:
    return _DimHall(bounds.inflate(2, 2).size, (bounds.h - theme.BASE_SIZE[1]) / 2)


def slides(match: Match[State, View]) -> Slides:
    """The show opens on the last vote, with any earlier councils behind it."""
    found, view = highlights(match), match.view(None)
    looks = [member.look for member in cast_members(match.state.content, view, match.seats)]
    shown: Sequence[Slide] = [
        *(VoteSlide(found.votes, number, looks) for number in range(len(found.votes))),
        *gallery_slides(found.gallery, looks),
        *([AwardSlide(found.awards, looks)] if found.awards else []),
    ]
    return Slides(shown, max(0, len(found.votes) - 1), _backdrop)
