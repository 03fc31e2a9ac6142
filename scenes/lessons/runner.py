"""Runs a lesson: shows each step, and restricts the player to the move that it asks for."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.core.messages import Action, Event
from game.core.seats import with_names
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from scenes.lessons.highlight import Highlight, NoteContent
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice, Point, TakeBack
from scenes.match.board import BoardContext
from scenes.match.controls.picker import Turn
from scenes.match.controls.prompt_bar import BarButton
from scenes.match.flow.match_flow import MatchFlow

NEXT, GOT_IT, SKIP, NO_TIPS = "Next", "Got it", "Skip the lesson", "No more tips"
FOLLOW_THE_LESSON = "Follow the lesson for now, or skip it."


class LessonRunner:
    """With no lesson, it does nothing. `followed` is called when the last point has been made."""

    def __init__(self, flow: MatchFlow, lesson: Lesson | None, followed: Callable[[], None]) -> None:
        self.point: Point | None = None
        """What is being pointed out."""
        self._flow = flow
        self._lesson = lesson
        self._followed = followed
        self._points = deque(lesson.points if lesson else ())
        self._total = len(self._points)
        self._asides = list(lesson.asides if lesson else ())
        self._made = 0
        """How many of the point's moves are behind."""
        self._narrowed: Turn | None = None
        self._highlight = Highlight(flow.picker)
        self._said: tuple[Point | None, bool] = None, False
        flow.presenter.listeners.append(self._see)

    @property
    def guiding(self) -> bool:
        return bool(self._points)

    @property
    def reading(self) -> bool:
        """Whether the game is waiting for the player to read something."""
        return isinstance(self.point, Look) or (isinstance(self.point, Notice) and self._flow.paused_on_event)

    @property
    def awaiting_move(self) -> bool:
        """Whether the player is being told what to do."""
        return isinstance(self.point, Do | TakeBack)

    @property
    def bars_undo(self) -> bool:
        return bool(self.guiding or self.point) and not isinstance(self.point, TakeBack)

    def update(self) -> bool:
        """Move on if the player has. Returns whether there is something else to show."""
        self._move_on()
        before, self._said = self._said, (self.point, self.reading)
        return self._said != before

    def rival_move(self, seat: int) -> Action | None:
        host = self._flow.host
        move = self._lesson.next_for(seat, host.history) if self._lesson and self.guiding else None
        return None if move is None or host.refusal(seat, move) else move

    def dismiss(self) -> None:
        narrowed = self._narrowed is not None and self._narrowed is self._flow.picker.turn
        self._points.clear()
        self._asides = []
        self._next()
        if narrowed:
            self._flow.opener.ask(PLAYER)

    def nodes(
        self, table: Mapping[Hashable, Node], bounds: FRect, worded: Callable[[str], str]
    ) -> Iterator[Node]:
        if (point := self.point) is None or not (self.reading or self.awaiting_move):
            return
        step = f"{self._total - len(self._points) + 1} of {self._total}" if self.guiding else "Tip"
        title, text = (with_names(words, self._flow.host.seats) for words in (point.title, point.text))
        onward = NEXT if len(self._points) > 1 else GOT_IT
        next_button = (
            BarButton(onward, Control(self._read, hotkeys=ENTER), primary=True) if self.reading else None
        )
        exit_button = BarButton(SKIP if self.guiding else NO_TIPS, Control(self.dismiss))
        words = NoteContent(f"{step} · {title}", worded(text), next_button, exit_button)
        yield from self._highlight.nodes(point, words, table, bounds)

    def _move_on(self) -> None:
        flow = self._flow
        self._follow()
        while flow.picker.turn or flow.host.timed_input.waiting:
            self.point = self.point or self._due()
            if not self.awaiting_move or self._narrowed or self._narrow():
                break
            self._step()
        if self.reading:
            flow.presenter.speech.clear()  # A bubble would hang there, perhaps over what is lit.

    def _coming(self) -> list[Point]:
        return [self._points[0]] if self._points else [*self._asides]

    def _due(self) -> Point | None:
        view = self._flow.connections[PLAYER].view
        return next((p for p in self._coming() if not isinstance(p, Notice) and p.when(view())), None)

    def _see(self, event: Event, context: BoardContext[Any]) -> None:
        self._follow()
        for point in self._coming() if self.point is None else ():
            about = isinstance(point, Notice) and isinstance(event, point.event) and point.where(event)
            if about and point.when(context.view):
                self.point, self._flow.holding = point, True
                return

    def _narrow(self) -> bool:
        """Leave only the point's next move open, if it is open at all."""
        if (turn := self._flow.picker.turn) is None:
            return False
        offered, legal = turn.decision.moves, set()
        if isinstance(self.point, Do):
            wanted, allowed = self.point.moves[self._made], turn.decision.legal_moves
            if not (legal := {move.action for move in allowed if wanted in (move.action, type(move.action))}):
                return False
        # A lesson goes a step at a time, so it has no short cuts.
        longest_first = sorted(offered, key=lambda move: -len(move.then))
        fewest = {move.action: len(move.then) for move in longest_first}
        moves = [
            replace(
                move,
                primary=move.button and legal == {move.action},
                then=(),
                refusal="" if move.action in legal else move.refusal or FOLLOW_THE_LESSON,
            )
            for move in offered
            if len(move.then) == fewest[move.action]
        ]
        self._narrowed = replace(turn, decision=replace(turn.decision, moves=moves))
        self._flow.picker.open(self._narrowed)
        return True

    def _follow(self) -> None:
        if self._narrowed and self._narrowed is not self._flow.picker.turn:
            self._step()

    def _step(self) -> None:
        self._narrowed, self._made = None, self._made + 1
        if not isinstance(self.point, Do) or self._made == len(self.point.moves):
            self._next()

    def _read(self) -> None:
        self._next()
        self._move_on()  # At once, so that the table does not flash between two points.

    def _next(self) -> None:
        if self._points:
            self._points.popleft()
            if not self._points:
                self._followed()
        else:
            self._asides = [aside for aside in self._asides if aside is not self.point]
        self.point = self._narrowed = None
        self._made, self._flow.holding = 0, False
