"""Someone who does as a lesson says, by the mouse or by the keyboard alone."""

import pygame

from game.ai import decide
from game.ai.policy import situation
from scenes.games import LISTINGS
from scenes.lessons.coach import GOT_IT, NEXT
from scenes.lessons.lantern import NOTE
from scenes.lessons.lesson import PLAYER, TakeBack
from scenes.lessons.subjects import nodes_at
from scenes.match.host import Host
from scenes.match.live import ANSWER, GIVE_UP
from scenes.match.pointing import places_of
from scenes.match.screen import MatchScreen, open_match
from scenes.robot import Robot

LESSONS = {lesson.key: lesson for listing in LISTINGS.values() for lesson in listing.lessons}


class Pupil(Robot):
    def __init__(self, app, lesson, *, keyboard=False, answer=None, saved=False):
        """`answer` is what they say to a riddle. With none, they pass."""
        self.match, self.answer = lesson.start(), answer
        if saved:
            open_match(app, self.match, lesson=lesson)
        else:
            app.window.go(lambda: MatchScreen(app, Host(self.match, app.thinker, None), lesson))
        app.window.painting = False
        super().__init__(app, keyboard=keyboard)
        self.screen = self.match_screen
        self.coach, self.director = self.screen.coach, self.screen.director

    @property
    def view(self):
        """As the table shows it."""
        return self.director.sight(self.screen.stage.bounds).view

    def moves(self):
        turn = self.director.picker.turn
        return [move for move in turn.offer.moves if move.action in turn.legal] if turn else []

    def subjects(self):
        table = {node.key: node for node in self.screen.contents(self.screen.stage.bounds)}
        return nodes_at(self.coach.point.at, table, self.director.picker)

    def needed(self):
        """The nodes by which the open moves are made."""
        keys = (key for move in self.moves() for key in places_of(move, self.director.picker))
        return [node for key in keys if (node := self.node(key))] if self.coach.insisting else []

    def notes(self, *, freely=False):
        """Yields each point while it waits for them, and then acts on it. `freely` goes on to the end."""
        director, coach = self.director, self.coach
        while not self.screen.finished and (freely or coach.guiding):
            self.wait_until(
                lambda: (
                    coach.reading
                    or director.picker.turn
                    or director.live.waiting
                    or director.awaiting_click
                    or self.screen.finished
                )
            )
            if coach.reading or coach.insisting:
                yield coach.point
                self.obey()
            else:
                self._play_on()

    def go_to(self, title):
        return next(point for point in self.notes() if point.title == title)

    def obey(self):
        if self.coach.reading and self.keyboard:
            self.press(pygame.K_RETURN)
        elif self.coach.reading:
            self.click((NOTE, NEXT if self.node((NOTE, NEXT)) else GOT_IT))
        elif isinstance(self.coach.point, TakeBack):
            self.click("undo")
        else:
            self.make(self.moves()[0])

    def hand_over(self):
        self.press(pygame.K_ESCAPE)
        self.click(("kind", PLAYER))
        self.click("resume")

    def _play_on(self):
        director = self.director
        if director.picker.turn:
            director.picker.commit(decide("easy", situation(self.match, PLAYER)).action)
        elif director.awaiting_click:
            self.click(("prompt", "Continue"))
        elif self.answer and self.node(ANSWER):
            self.type(self.answer)
            self.press(pygame.K_RETURN)
            self.answer = None
        elif self.node(GIVE_UP):
            self.click(GIVE_UP)
        self.frames()
