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
from scenes.lessons.lesson import Do, Lesson, Look, Notice, Point
from scenes.match.board import Sight
from scenes.match.director import Director
from scenes.match.picker import Turn
from scenes.match.pointing import callout, places_of, route, spotlight
from scenes.match.prompt import Key

COACH, NEXT, SKIP = "coach", "Next", "Skip the lesson"
FOLLOW_THE_LESSON = "Follow the lesson for now, or skip it."


class Coach:
    """With no lesson, it never speaks. `followed` is called when the last point has been made."""

    def __init__(self, director: Director, lesson: Lesson | None, followed: Callable[[], None]) -> None:
        self.point: Point | None = None
        """What is being pointed out."""
        self._director = director
        self._followed = followed
        self._points = deque(lesson.points if lesson else ())
        self._total = len(self._points)
        self._asides = list(lesson.asides if lesson else ())
        self._narrowed: Turn | None = None
        self._said: tuple[Point | None, bool] = None, False
        director.audience.append(self._see)

    @property
    def guiding(self) -> bool:
        return bool(self._points)

    @property
    def reading(self) -> bool:
        """Whether the game is waiting for the player to read something."""
        return isinstance(self.point, Look) or (isinstance(self.point, Notice) and self._director.lingering)

    def update(self) -> bool:
        """Move on if the player has. Returns whether there is something else to show."""
        director, before = self._director, self._said
        if isinstance(self.point, Do) and director.picker.turn is not self._narrowed:
            self._next()
        while self.point is None and (director.picker.turn or director.live.waiting):
            view = director.host.view(director.hotseat.near)
            self.point = next((p for p in self._coming() if not isinstance(p, Notice) and p.when(view)), None)
            if not isinstance(self.point, Do) or self._narrow(self.point):
                break
            self._next()
        self._said = self.point, self.reading
        return self._said != before

    def dismiss(self) -> None:
        narrowed = isinstance(self.point, Do)
        self._points.clear()
        self.point, self._asides, self._director.holding = None, [], False
        if narrowed:
            self._director.switch_to(self._director.hotseat.near)

    def nodes(self, table: Mapping[Hashable, Node], bounds: FRect) -> Iterator[Node]:
        point, picker = self.point, self._director.picker
        if point is None or not (self.reading or isinstance(point, Do)):
            return
        boxes = [node.box for key, node in table.items() if any(_begins(key, each) for each in point.at)]
        lit = [boxes[0].unionall(boxes).clip(bounds)] if boxes else []
        keys = [Key(SKIP if self.guiding else "No more tips", Control(self.dismiss))]
        if self.reading:
            keys.append(Key(NEXT, Control(self._read, hotkeys=ENTER), primary=True))
            yield from spotlight((COACH, "light"), lit, bounds)
        elif turn := picker.turn:
            moves = [move for move in turn.offer.moves if move.action in turn.legal]
            only = len({move.action for move in moves}) == 1
            subjects = [table[key] for key in places_of(moves[0], picker) if only and key in table]
            places = [table[key].box for move in moves for key in places_of(move, picker) if key in table]
            lit = [*places, *lit, table["prompt"].box]
            yield from route((COACH, "route"), subjects)
        step = f"{self._total - len(self._points) + 1} of {self._total}" if self.guiding else "Tip"
        title, text = (with_names(words, self._director.host.seats) for words in (point.title, point.text))
        yield from callout(COACH, f"{step} · {title}", text, keys, lit, bounds)

    def _coming(self) -> list[Point]:
        return [self._points[0]] if self._points else [*self._asides]

    def _see(self, event: Event, sight: Sight[Any]) -> None:
        if isinstance(self.point, Do):  # Its move has been made, and this is the first that came of it.
            self._next()
        for point in self._coming() if self.point is None else ():
            about = isinstance(point, Notice) and isinstance(event, point.event) and point.where(event)
            if about and point.when(sight.view):
                self.point, self._director.holding = point, True
                return

    def _narrow(self, point: Do) -> bool:
        """Leave only the point's move open, if it is open at all."""
        turn = self._director.picker.turn
        legal = {move.action for move in turn.offer.moves if point.allows(move.action)} if turn else set()
        if not (turn and (legal := legal.intersection(turn.legal))):
            return False

        def refusal(action: Action) -> str:
            return turn.refusal(action) or FOLLOW_THE_LESSON

        self._narrowed = replace(turn, legal=legal, refusal=refusal)
        self._director.picker.open(self._narrowed)
        return True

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
        self.point, self._director.holding = None, False


def _begins(key: Hashable, start: Hashable) -> bool:
    return key == start or (
        isinstance(key, tuple) and isinstance(start, tuple) and key[: len(start)] == start
    )
