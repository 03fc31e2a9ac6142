"""Plays the real screens by posting mouse and keyboard events, as the self-test and the tests do."""

from collections.abc import Callable, Hashable, Sequence

import esper
import pygame
from pygame import Event, Vector2

from game.core.chance import Chance
from game.host.decision import Move
from game.table.input.focus import control_at
from game.table.nodes import Node
from scenes.app import App
from scenes.match.board import ANSWER, BUZZER, GIVE_UP, PAPER
from scenes.match.overlays.hand_over import CONFIRM
from scenes.match.overlays.slide_show import NEXT
from scenes.match.screen import MatchScreen

FRAME = 1 / 60
INSTANT = 1000
"""A speed at which every animation is over in one frame."""
_PATIENCE = 200_000
"""Frames to wait for something, most of them spent while the AI worker starts or thinks."""
_READING_SECONDS = 1
_PROBES = (0.5, 0.25, 0.1, 0.04, 0.75, 0.9, 0.96)


class StuckError(Exception):
    """The screen does not let a player do what they should be able to."""


class Robot:
    """With `keyboard`, it never touches the mouse: what it would click, it tabs to, and it draws nothing."""

    def __init__(self, app: App, *, keyboard: bool = False) -> None:
        self.app = app
        self.keyboard = keyboard
        self.window = app.window
        self.frames()

    @property
    def match_screen(self) -> MatchScreen:
        if not isinstance(self.window.scene, MatchScreen):
            raise StuckError("the match screen is not showing")
        return self.window.scene

    def frames(self, number: int = 1) -> None:
        for _ in range(number):
            self.window.step(FRAME)

    def wait_until(self, done: Callable[[], object]) -> None:
        for _ in range(_PATIENCE):
            if done():
                return
            self.frames()
            if self.app.ai_worker.busy:
                pygame.time.wait(1)
        raise StuckError("nothing more happens")

    def node(self, key: Hashable) -> Node | None:
        return self.window.current.stage.node(key)

    def find(self, key: Hashable) -> Vector2:
        """A point of the window at which the mouse would be over this node and nothing else."""
        if node := self.node(key):
            box, points = node.box, self.window.native.size[0] / self.window.current.stage.bounds.w
            for spot in (Vector2(box.x + x * box.w, box.y + y * box.h) for y in _PROBES for x in _PROBES):
                under = control_at(spot)
                if under is not None and esper.component_for_entity(under, Node).key == key:
                    return spot * points
        raise StuckError(f"{key!r} cannot be reached with the mouse")

    def take_time(self) -> None:
        """Wait as a person does between reading and pressing. Only the input's clock moves."""
        self.window.current.stage.input.tick(_READING_SECONDS)

    def move_to(self, point: Vector2) -> None:
        self.post(pygame.MOUSEMOTION, pos=tuple(point))

    def button(self, kind: int, point: Vector2, which: int = pygame.BUTTON_LEFT) -> None:
        self.post(kind, pos=tuple(point), button=which)

    def tab_to(self, key: Hashable) -> None:
        """By the legal moves alone if it is one, since each of them must be among those."""
        focus, node = self.window.current.stage.focus, self.node(key)
        step = pygame.K_m if node and node.control and node.control.focus_priority else pygame.K_TAB
        passed: list[Hashable] = []
        while not (focus.visible and focus.key == key):
            if passed.count(focus.key) > 1:
                raise StuckError(f"{key!r} cannot be reached with the keyboard")
            passed.append(focus.key)
            self.tap(step)

    def click(self, key: Hashable) -> None:
        if self.keyboard:
            self.tab_to(key)
            if not ((node := self.node(key)) and node.control and node.control.editor):
                self.press(pygame.K_RETURN)
            return
        point = self.find(key)
        self.take_time()
        self.button(pygame.MOUSEBUTTONDOWN, point)
        self.button(pygame.MOUSEBUTTONUP, point)
        self.frames()  # A change of scene waits for the next frame.

    def drag(self, key: Hashable, onto: Hashable) -> None:
        start = self.find(key)
        self.take_time()
        self.button(pygame.MOUSEBUTTONDOWN, start)
        self.move_to(start + Vector2(0, -40))
        end = self.find(onto)
        self.move_to(end)
        self.button(pygame.MOUSEBUTTONUP, end)

    def press(self, key: int, modifiers: int = 0) -> None:
        self.take_time()
        self.tap(key, modifiers)
        self.frames()

    def tap(self, key: int, modifiers: int = 0) -> None:
        """Press a key and let it go, without first taking time to read."""
        self.send(pygame.KEYDOWN, key=key, mod=modifiers)
        self.post(pygame.KEYUP, key=key, mod=modifiers)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def draw(self, stroke: Sequence[tuple[float, float]]) -> None:
        """One stroke on the paper, whose corners are (0, 0) and (1, 1)."""
        paper, middle = self.node(PAPER), self.find(PAPER)
        assert paper
        side = paper.box.w * middle.x / paper.pose.x
        points = [middle + (Vector2(point) - (0.5, 0.5)) * side for point in stroke]
        self.button(pygame.MOUSEBUTTONDOWN, points[0])
        for point in points[1:]:
            self.move_to(point)
        self.button(pygame.MOUSEBUTTONUP, points[-1])

    def make(self, move: Move, *, dragging: bool = True) -> None:
        """Make a legal move as a player would, through any menu or warning that it brings up."""
        screen = self.match_screen
        picker, before = screen.flow.picker, len(screen.flow.decisions)
        if move.source is not None and dragging and not self.keyboard:
            self.drag(picker.places[move.source], picker.places[move.target])
        elif move.source is not None:
            self.click(picker.places[move.source])
            self.click(picker.places[move.target])
        elif move.target is not None and (dragging or not move.button):
            self.click(picker.places[move.target])
        else:
            self.click(("prompt", move.label))
        for _ in ("the menu", "the warning"):
            if self.node(("menu", move.label)):
                self.click(("menu", move.label))
        if screen.flow.decisions[before:] != [move.action]:
            raise StuckError(f"the input for {move.label!r} did not make that move")

    def wait_for_turn(self, race: Callable[[], None] | None = None) -> list[Move]:
        """The legal moves of the next human decision, through any hand-over. None once the game is over.

        `race` is called whenever a running clock is waiting for the humans.
        """
        screen = self.match_screen
        flow = screen.flow
        while True:
            self.wait_until(
                lambda: (
                    flow.picker.turn
                    or screen.finished
                    or self._continue_button()
                    or (race and flow.host.timed_input.waiting)
                )
            )
            if key := self._continue_button():
                self.click(key)
            elif race and flow.host.timed_input.waiting and not flow.picker.turn:
                race()
            else:
                return self.legal_moves()

    def legal_moves(self) -> list[Move]:
        turn = self.match_screen.flow.picker.turn
        return turn.decision.legal_moves if turn else []

    def play_out(self, chance: Chance) -> None:
        """Play every human seat at random until the results show."""
        while moves := self.wait_for_turn(lambda: self.race(chance)):
            self.make_any(moves, chance)
        while self.node(NEXT):
            self.click(NEXT)

    def make_any(self, moves: Sequence[Move], chance: Chance) -> None:
        """Each kind of action is as likely as any other, however many moves it has."""
        self._scribble(chance)
        kind = chance.pick(list(dict.fromkeys(type(move.action) for move in moves)))
        move = chance.pick([move for move in moves if isinstance(move.action, kind)])
        self.make(move, dragging=chance.below(2) == 0)

    def _scribble(self, chance: Chance) -> None:
        if self.node(PAPER) and not self.keyboard:
            self.draw([(0.1 + chance.below(80) / 100, 0.1 + chance.below(80) / 100) for _ in range(4)])

    def race(self, chance: Chance) -> None:
        """Draw or guess a little, and give up soon: the clock runs in real time."""
        self._scribble(chance)
        buzzers = [(BUZZER, seat) for seat in self.match_screen.host.humans if self.node((BUZZER, seat))]
        if buzzers and chance.below(2):
            self.click(chance.pick(buzzers))
        if self.node(ANSWER) and chance.below(4):
            self.type("rope")
            self.press(pygame.K_RETURN)
        elif self.node(GIVE_UP):
            self.click(GIVE_UP)
        elif not (buzzers or self.node(ANSWER)):
            self.frames()  # There is nothing to press while an automatic move waits for the disk.

    def _continue_button(self) -> Hashable | None:
        return next((key for key in (CONFIRM, ("prompt", "Continue")) if self.node(key)), None)

    def post(self, kind: int, **fields: object) -> None:
        self.send(kind, **fields)
        self.frames()

    def send(self, kind: int, **fields: object) -> None:
        """Queue an event for the next frame."""
        pygame.event.post(Event(kind, fields))
