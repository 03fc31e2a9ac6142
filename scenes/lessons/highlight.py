"""Draws a lesson step: its spotlight or arrow, and the note beside it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.table.nodes import Control, Node
from game.table.paint.picture import Picture
from game.table.theme import Layer
from scenes.lessons.lesson import Point, TakeBack
from scenes.lessons.targets import nodes_at
from scenes.match.controls.picker import Picker
from scenes.match.controls.prompt_bar import BarButton
from scenes.match.overlays.callouts import note, note_size, place_near, places_of, rings, route, spotlight

NOTE = "lesson-note"
_DETOUR = 0.012
"""Small, since a note speaks of what is beside it."""


class NoteContent(NamedTuple):
    title: str
    text: str
    next_button: BarButton | None
    """There is none while the player has a move to make."""
    exit_button: BarButton


class Highlight:
    def __init__(self, picker: Picker) -> None:
        self._picker = picker
        self._about: tuple[Point, tuple[float, ...]] | None = None
        self._box = FRect()

    def nodes(
        self, point: Point, words: NoteContent, table: Mapping[Hashable, Node], bounds: FRect
    ) -> Iterator[Node]:
        subjects, busy = nodes_at(point.at, table, self._picker), []
        if words.next_button:
            clear_of = [_around(subjects).clip(bounds)] if subjects else []
            yield from spotlight((NOTE, "light"), clear_of, bounds)
            yield from _explainers(subjects)
        else:
            turn, ways = self._picker.turn, self._ways(table)
            if isinstance(point, TakeBack):
                yield from rings((NOTE, "route"), subjects)
            elif turn and len({move.action for move in turn.decision.legal_moves}) == 1 and ways:
                yield from route((NOTE, "route"), ways[0])
            clear_of = [*map(_around, ways[:1]), *(node.box for way in (*ways, subjects) for node in way)]
            clear_of.append(table["prompt"].box)
            busy = [node.box for node in table.values() if node.control and node.layer >= Layer.TABLE]
        keys = [words.next_button] if words.next_button else []
        size = note_size(words.title, words.text, keys)
        # Through a point of several moves, the note stays put unless it gets in the way.
        about = point, (*size, *bounds.size)
        if about != self._about or self._box.collidelist(clear_of) >= 0:
            self._about, self._box = about, place_near(size, clear_of, bounds, busy, _DETOUR)
        yield from note(NOTE, words.title, words.text, keys, self._box, words.exit_button)

    def _ways(self, table: Mapping[Hashable, Node]) -> list[list[Node]]:
        """The nodes by which each open move is made. Those that take one click come first."""
        if (turn := self._picker.turn) is None:
            return []
        moves = sorted(turn.decision.moves, key=lambda move: move.source is not None)
        places = (places_of(move, self._picker) for move in moves if not move.refusal)
        return [way for keys in places if (way := [table[key] for key in keys if key in table])]


def _around(nodes: Sequence[Node]) -> FRect:
    return nodes[0].box.unionall([node.box for node in nodes])


def _explainers(subjects: Sequence[Node]) -> Iterator[Node]:
    """Above the shade, so that what is lit can still be enlarged, though not used."""
    for index, node in enumerate(subjects):
        if (control := node.control) and (control.zoom or control.tip):
            tip = (
                "" if control.focus_priority else control.tip
            )  # A legal move's tip is an invitation to make it.
            looking = Control(tip=tip, zoom=control.zoom)
            yield Node((NOTE, "lit", index), Picture(node.picture.size), node.pose, Layer.SPOTLIGHT, looking)
