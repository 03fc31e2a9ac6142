"""Takes a player through a lesson."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.core.messages import Action, Event
from game.core.seats import with_names
from game.table.input import ENTER
from game.table.nodes import Control, Node
from game.table.paint.picture import Picture
from game.table.theme import Layer
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice, Point, TakeBack
from scenes.lessons.subjects import nodes_at
from scenes.match.board import Sight
from scenes.match.director import Director
from scenes.match.picker import Turn
from scenes.match.pointing import callout, places_of, rings, route, spotlight
from scenes.match.prompt import Key

COACH, NEXT, SKIP, NO_TIPS = "coach", "Next", "Skip the lesson", "No more tips"
FOLLOW_THE_LESSON = "Follow the lesson for now, or skip it."


class Coach:
    """With no lesson, it never speaks. `followed` is called when the last point has been made."""

    def __init__(self, director: Director, lesson: Lesson | None, followed: Callable[[], None]) -> None:
        self.point: Point | None = None
        """What is being pointed out."""
        self._director = director
        self._lesson = lesson
        self._followed = followed
        self._points = deque(lesson.points if lesson else ())
        self._total = len(self._points)
        self._asides = list(lesson.asides if lesson else ())
        self._made = 0
        """How many of the point's moves are behind."""
        self._narrowed: Turn | None = None
        self._note: FRect | None = None
        self._said: tuple[Point | None, bool] = None, False
        director.audience.append(self._see)

    @property
    def guiding(self) -> bool:
        return bool(self._points)

    @property
    def reading(self) -> bool:
        """Whether the game is waiting for the player to read something."""
        return isinstance(self.point, Look) or (isinstance(self.point, Notice) and self._director.lingering)

    @property
    def insisting(self) -> bool:
        """Whether the player is being told what to do."""
        return isinstance(self.point, Do | TakeBack)

    @property
    def bars_undo(self) -> bool:
        return bool(self.guiding or self.point) and not isinstance(self.point, TakeBack)

    def update(self) -> bool:
        """Move on if the player has. Returns whether there is something else to show."""
        director, before = self._director, self._said
        self._follow()
        while director.picker.turn or director.live.waiting:
            self.point = self.point or self._due()
            if not self.insisting or self._narrowed or self._narrow():
                break
            self._step()
        self._said = self.point, self.reading
        return self._said != before

    def rival_move(self, seat: int) -> Action | None:
        host = self._director.host
        move = self._lesson.next_for(seat, host.history) if self._lesson and self.guiding else None
        return None if move is None or host.refusal(seat, move) else move

    def dismiss(self) -> None:
        narrowed = self._narrowed is not None and self._narrowed is self._director.picker.turn
        self._points.clear()
        self._asides = []
        self._next()
        if narrowed:
            self._director.switch_to(PLAYER)

    def nodes(self, table: Mapping[Hashable, Node], bounds: FRect) -> Iterator[Node]:
        point = self.point
        if point is None or not (self.reading or self.insisting):
            return
        subjects = nodes_at(point.at, table, self._director.picker)
        clear_of = [_around(subjects).clip(bounds)] if subjects else []
        keys = [Key(SKIP if self.guiding else NO_TIPS, Control(self.dismiss))]
        if self.reading:
            keys.append(Key(NEXT, Control(self._read, hotkeys=ENTER), primary=True))
            yield from spotlight((COACH, "light"), clear_of, bounds)
            yield from _explainers(subjects)
        else:
            ways = self._ways(table)
            if len(ways) == 1:
                yield from route((COACH, "route"), ways[0])
            elif isinstance(point, TakeBack):
                yield from rings((COACH, "route"), subjects)
            places = [node.box for way in ways for node in way]
            arrows = [_around(way) for way in ways[:1]]
            clear_of = [*clear_of, *places, *arrows, table["prompt"].box]
        step = f"{self._total - len(self._points) + 1} of {self._total}" if self.guiding else "Tip"
        title, text = (with_names(words, self._director.host.seats) for words in (point.title, point.text))
        note = list(callout(COACH, f"{step} · {title}", text, keys, clear_of, bounds, was=self._note))
        self._note = note[0].box
        yield from note

    def _ways(self, table: Mapping[Hashable, Node]) -> list[list[Node]]:
        """For each open action, the nodes by which it is made: with one click, if it can be."""
        picker, ways = self._director.picker, {}
        if (turn := picker.turn) is None:
            return []
        for move in sorted(turn.offer.moves, key=lambda move: move.source is not None):
            if move.action in turn.legal and move.action not in ways:
                ways[move.action] = [table[key] for key in places_of(move, picker) if key in table]
        return [way for way in ways.values() if way]

    def _coming(self) -> list[Point]:
        return [self._points[0]] if self._points else [*self._asides]

    def _due(self) -> Point | None:
        view = self._director.host.view
        return next((p for p in self._coming() if not isinstance(p, Notice) and p.when(view(PLAYER))), None)

    def _see(self, event: Event, sight: Sight[Any]) -> None:
        self._follow()
        for point in self._coming() if self.point is None else ():
            about = isinstance(point, Notice) and isinstance(event, point.event) and point.where(event)
            if about and point.when(sight.view):
                self.point, self._director.holding = point, True
                return

    def _narrow(self) -> bool:
        """Leave only the point's next move open, if it is open at all."""
        if (turn := self._director.picker.turn) is None:
            return False
        legal = set()
        if isinstance(self.point, Do):
            wanted = self.point.moves[self._made]
            if not (legal := {action for action in turn.legal if wanted in (action, type(action))}):
                return False

        def refusal(action: Action) -> str:
            return turn.refusal(action) or FOLLOW_THE_LESSON

        self._narrowed = replace(turn, legal=legal, refusal=refusal)
        self._director.picker.open(self._narrowed)
        return True

    def _follow(self) -> None:
        if self._narrowed and self._narrowed is not self._director.picker.turn:
            self._step()

    def _step(self) -> None:
        self._narrowed, self._made = None, self._made + 1
        if not isinstance(self.point, Do) or self._made == len(self.point.moves):
            self._next()

    def _read(self) -> None:
        self._next()
        self.update()  # At once, so that the table does not flash between two points.

    def _next(self) -> None:
        if self._points:
            self._points.popleft()
            if not self._points:
                self._followed()
        else:
            self._asides = [aside for aside in self._asides if aside is not self.point]
        self.point = self._narrowed = self._note = None
        self._made, self._director.holding = 0, False


def _around(nodes: list[Node]) -> FRect:
    return nodes[0].box.unionall([node.box for node in nodes])


def _explainers(subjects: list[Node]) -> Iterator[Node]:
    """Above the shade, so that what is lit can still be enlarged, though not used."""
    for index, node in enumerate(subjects):
        if (control := node.control) and (control.zoom or control.tip):
            looking = Control(tip="" if control.activate else control.tip, zoom=control.zoom)
            yield Node((COACH, "lit", index), Picture(node.picture.size), node.pose, Layer.SPOTLIGHT, looking)
