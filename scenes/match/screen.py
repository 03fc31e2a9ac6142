"""The match screen: a game's board, with the shared controls round it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, FRect

from game.core.match import Match
from game.storage.autosave import Autosave
from game.storage.library import is_listed
from game.table.nodes import Control, Node
from game.table.sound.names import Sting
from game.table.theme import Layer
from scenes.app import App
from scenes.games import LISTINGS
from scenes.lessons.coach import FOLLOW_THE_LESSON, Coach
from scenes.lessons.lesson import Lesson
from scenes.match.board import Sight
from scenes.match.curtain import call_back, hand_over
from scenes.match.director import Director
from scenes.match.ending import Ending
from scenes.match.hint import Hint
from scenes.match.host import Host
from scenes.match.pause import pause_menu
from scenes.match.press_timing import PressTiming
from scenes.match.prompter import Prompter
from scenes.match.table_screen import TableScreen
from scenes.match.thumbnail import photograph
from scenes.replay.screen import ReplayScreen


def open_match(
    app: App, match: Match[Any, Any], path: Path | None = None, lesson: Lesson | None = None
) -> None:
    """Go to the table, or to the replay of a match that is over.

    `path` is the save that the match came from; a new match gets a file of its own.
    """
    app.leave(partial(enter_match, app, match, path, lesson))


def enter_match(
    app: App, match: Match[Any, Any], path: Path | None = None, lesson: Lesson | None = None
) -> None:
    """As `open_match`, for a caller that has left the present screen already."""
    if match.outcome():
        app.window.go(lambda: ReplayScreen(app, match, partial(open_match, app)))
        return
    autosave = Autosave(match, path, LISTINGS[match.rules.key].scoring.notes)
    app.notices += filter(None, [autosave.notice])
    host = Host(match, app.thinker, autosave)
    if path is None:
        host.save()
    app.thinker.start()
    app.window.go(lambda: MatchScreen(app, host, lesson))


def open_lesson(app: App, lesson: Lesson) -> None:
    open_match(app, lesson.start(), lesson=lesson)


class MatchScreen(TableScreen):
    def __init__(self, app: App, host: Host[Any], lesson: Lesson | None = None) -> None:
        super().__init__(app, host.game, host.content)
        self.host = host
        host.rename(self.board.names(host.view(None), host.seats))
        self.director = Director(host, self.board, self.stage, self.changed)
        self.director.presenter.audience.append(self.soundtrack.show)
        self.hint = Hint(self.director)
        self.coach = Coach(self.director, lesson, partial(self._pass, lesson))
        host.scripted = self.coach.rival_move
        self._ending = Ending(self, host, partial(open_match, app))
        self._prompter = Prompter(self.director, self.hint, self.coach, self._ending)
        self._paused = self._curtain_drawn = False
        self.autosave = app.last_autosave = host.autosave
        self._press_timing = PressTiming(self.director, self.stage.input.guard)

    @property
    def finished(self) -> bool:
        return self.director.finished

    @property
    def working(self) -> bool:
        idle = self._halted or self.finished or self.director.picker.turn or self.director.awaiting_click
        return not idle or self.hint.awaited

    @property
    def _halted(self) -> bool:
        waiting = self.coach.reading or self.director.hotseat.handing_over
        return self._paused or self.interrupted or waiting or self._clock_stopped

    @property
    def _clock_stopped(self) -> bool:
        return self.app.window.unattended and self.director.timed

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.director.live.stretch = self.app.settings.timers
        self.save_is_final = self.finished
        if not self._halted:
            self.director.update(seconds)
        if self.hint.update() | self.coach.update():
            self.changed()

    def refresh(self) -> None:
        super().refresh()
        self._press_timing.follow()
        hotseat = self.director.hotseat
        was_drawn, self._curtain_drawn = self._curtain_drawn, hotseat.handing_over
        if self._curtain_drawn and not was_drawn:
            self.stage.settle()  # Nothing private may still be turning over when the curtain lifts.
            self.stage.focus.forget()
            self.app.window.centre_pointer()
            if hotseat.calling_back:
                self.app.speaker.play(Sting.TURN)

    def unhandled(self, event: Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if not self._halted and (clicked or (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE)):
            self.director.presenter.hurry()
            self.director.picker.put_down()
            self.changed()

    def flush(self) -> None:
        self._ending.remember()
        self.host.flush()

    def close(self) -> None:
        self._ending.remember()
        self.host.close()
        if (path := self.host.save_path) and is_listed(path):
            self._photograph(path)
        super().close()

    def contents(self, bounds: FRect) -> Iterator[Node]:
        director, seats = self.director, self.host.seats
        sight = director.sight(bounds)
        cast, worded = self.board.cast(sight), self.stage.focus.worded
        self.soundtrack.follow(sight)
        corner = list(self._corner_keys(sight))
        table = [
            *self.board.compose(sight),
            *self._prompter.nodes(
                self.board.furniture(sight).prompt, sight, worded, stopped=self._clock_stopped
            ),
            *director.presenter.nodes(sight, director.hotseat.viewer),
        ]
        shown = {node.key: node for node in (*corner, *table)}
        if not self.coach.reading:
            yield from corner  # First, so that the table's own Escape and Z come before theirs.
        yield from table
        yield from self.hint.nodes(shown, bounds)
        yield from self.coach.nodes(shown, bounds, worded)
        if self.coach.reading:  # The menu and the rules stay within reach above a lesson's shade.
            yield from (replace(key, layer=Layer.SPOTLIGHT) for key in corner)
        yield from director.picker.menu(bounds)
        if self._paused:
            yield from pause_menu(
                self, seats, cast, bounds, self._reseat, self._toggle_pause, saved=self.host.saved
            )
        elif (awaited := director.hotseat.awaited) is not None:
            yield from hand_over(cast[awaited], bounds, director.hotseat.confirm)
        elif director.hotseat.calling_back:
            yield from call_back([cast[seat] for seat in self.host.humans], bounds, director.hotseat.confirm)
        elif self.finished:
            yield from self._ending.nodes(sight)

    def _corner_keys(self, sight: Sight[Any]) -> Iterator[Node]:
        refusal = FOLLOW_THE_LESSON if self.coach.bars_undo else self.director.undo_refusal()
        menu = Control(self._toggle_pause, hotkeys=(pygame.K_ESCAPE,))
        undo = Control(self._undo, refusal or "", "Take back your last move (Z)", hotkeys=(pygame.K_z,))
        return self.corner_keys(sight, {"pause-key": ("Menu", menu), "undo": ("Undo", undo)})

    def _undo(self) -> None:
        self._ending.forget()
        self.director.undo()

    def _reseat(self, seat: int, kind: str) -> None:
        self.coach.dismiss()  # The lesson was written for the table as it was dealt.
        self.director.reseat(seat, kind)

    def _pass(self, lesson: Lesson | None) -> None:
        done = self.app.settings.lessons_done
        if lesson and lesson.key not in done:
            self.app.change(lessons_done=(*done, lesson.key))

    def _photograph(self, save: Path) -> None:
        """The bare board as it now stands, with no secret that a second human could not see."""
        self.director.clear_table()
        photograph(self.app.window, self.board.compose(self.director.sight(self.stage.bounds)), save)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self.host.flush()
