"""Follows a lesson with real input, by mouse or by keyboard alone."""

import pygame

from game.ai import decide
from game.ai.policy import situation
from game.host.host import Host
from scenes.games.registry import GAME_UIS
from scenes.lessons.highlight import NOTE
from scenes.lessons.lesson import PLAYER, TakeBack
from scenes.lessons.runner import GOT_IT, NEXT
from scenes.lessons.targets import nodes_at
from scenes.match.board import ANSWER, GIVE_UP
from scenes.match.overlays.callouts import places_of
from scenes.match.screen import MatchScreen, open_match
from scenes.robot import Robot

LESSONS = {lesson.key: lesson for game_ui in GAME_UIS.values() for lesson in game_ui.lessons}


class LessonPlayer(Robot):
    def __init__(self, app, lesson, *, keyboard=False, answer=None, saved=False):
        """`answer` is what they say to a riddle. With none, they pass."""
        self.match, self.answer = lesson.start(), answer
        if saved:
            open_match(app, self.match, lesson=lesson)
        else:
            app.window.go(lambda: MatchScreen(app, Host(self.match, app.ai_worker, None), lesson))
        app.window.painting = False
        super().__init__(app, keyboard=keyboard)
        self.screen = self.match_screen
        self.lesson_runner, self.flow = self.screen.lesson_runner, self.screen.flow

    @property
    def view(self):
        """As the table shows it."""
        return self.flow.context(self.screen.stage.bounds).view

    def moves(self):
        turn = self.flow.picker.turn
        return turn.decision.legal_moves if turn else []

    def subjects(self):
        table = {node.key: node for node in self.screen.contents(self.screen.stage.bounds)}
        return nodes_at(self.lesson_runner.point.at, table, self.flow.picker)

    def needed(self):
        """The nodes by which the open moves are made."""
        keys = (key for move in self.moves() for key in places_of(move, self.flow.picker))
        return [node for key in keys if (node := self.node(key))] if self.lesson_runner.awaiting_move else []

    def notes(self, *, freely=False):
        """Yields each point while it waits for them, and then acts on it. `freely` goes on to the end."""
        flow, lesson_runner = self.flow, self.lesson_runner
        while not self.screen.finished and (freely or lesson_runner.guiding):
            self.wait_until(
                lambda: (
                    lesson_runner.reading
                    or flow.picker.turn
                    or flow.host.timed_input.waiting
                    or flow.awaiting_click
                    or self.screen.finished
                )
            )
            if lesson_runner.reading or lesson_runner.awaiting_move:
                yield lesson_runner.point
                self.obey()
            else:
                self._play_on()

    def go_to(self, title):
        return next(point for point in self.notes() if point.title == title)

    def obey(self):
        if self.lesson_runner.reading and self.keyboard:
            self.press(pygame.K_RETURN)
        elif self.lesson_runner.reading:
            self.click((NOTE, NEXT if self.node((NOTE, NEXT)) else GOT_IT))
        elif isinstance(self.lesson_runner.point, TakeBack):
            self.click("undo")
        else:
            self.make(self.moves()[0])

    def hand_over(self):
        self.press(pygame.K_ESCAPE)
        self.click(("kind", PLAYER))
        self.click("resume")

    def _play_on(self):
        flow = self.flow
        if flow.picker.turn:
            flow.picker.commit(decide("easy", situation(self.match, PLAYER)).action)
        elif flow.awaiting_click:
            self.click(("prompt", "Continue"))
        elif self.answer and self.node(ANSWER):
            self.type(self.answer)
            self.press(pygame.K_RETURN)
            self.answer = None
        elif self.node(GIVE_UP):
            self.click(GIVE_UP)
        self.frames()
