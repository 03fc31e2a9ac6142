"""The match screen: a game's board, with the shared controls round it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, FRect

from game.core.match import Match
from game.host.host import Host
from game.setups.daily import mark_if_daily
from game.storage.saves.autosave import Autosave
from game.storage.saves.library import is_listed
from game.table.nodes import Control, Node
from game.table.sound.names import Jingle
from game.table.theme import Layer
from scenes.app import App
from scenes.games.registry import GAME_UIS
from scenes.lessons.lesson import Lesson
from scenes.lessons.runner import FOLLOW_THE_LESSON, LessonRunner
from scenes.match.board import BoardContext
from scenes.match.controls.hint import Hint
from scenes.match.controls.prompt_content import PromptContent
from scenes.match.controls.seat_kinds import USUAL_AI
from scenes.match.flow.match_flow import MatchFlow
from scenes.match.flow.press_timing import PressTiming
from scenes.match.overlays.ending import Ending
from scenes.match.overlays.game_row import GameRow
from scenes.match.overlays.hand_over import call_back, hand_over
from scenes.match.overlays.pause_menu import pause_menu
from scenes.match.table_screen import TableScreen
from scenes.match.thumbnail import save_thumbnail
from scenes.phones.entry import request_alert, show_phones
from scenes.phones.match_side import MatchSide
from scenes.replay.screen import ReplayScreen
from scenes.review.screen import open_review


def open_match(
    app: App,
    match: Match[Any, Any],
    path: Path | None = None,
    lesson: Lesson | None = None,
    near: int | None = None,
) -> None:
    """Go to the table, or to the replay of a match that is over.

    `path` is the save that the match came from; a new match gets a file of its own. Of several humans
    who could act, `near` is asked first.
    """
    app.leave(partial(enter_match, app, match, path, lesson, near))


def enter_match(
    app: App,
    match: Match[Any, Any],
    path: Path | None = None,
    lesson: Lesson | None = None,
    near: int | None = None,
) -> None:
    """As `open_match`, for a caller that has left the present screen already."""
    if match.outcome():
        play = partial(open_match, app)
        app.window.go(lambda: ReplayScreen(app, match, play, partial(open_review, app, match, play)))
        return
    if path is None and not match.steps:
        mark_if_daily(match, date.today())
    autosave = Autosave(match, path, GAME_UIS[match.rules.key].scoring.notes)
    app.notices += filter(None, [autosave.notice, app.phones.reopen_for(path) if path else None])
    host = Host(match, app.ai_worker, autosave)
    if path is None:
        host.save()
    app.ai_worker.start()
    app.window.go(lambda: MatchScreen(app, host, lesson, near))


def open_lesson(app: App, lesson: Lesson) -> None:
    open_match(app, lesson.start(), lesson=lesson)


class MatchScreen(TableScreen):
    def __init__(
        self, app: App, host: Host[Any], lesson: Lesson | None = None, near: int | None = None
    ) -> None:
        super().__init__(app, host.key, host.content, host.options)
        self.host = host
        self.flow = MatchFlow(host, self.board, self.stage, self.changed)
        if near is not None:
            self.flow.hot_seat.near = near
        self.flow.presenter.listeners.append(self.soundtrack.show)
        self.hint = Hint(self.flow)
        self.lesson_runner = LessonRunner(self.flow, lesson, partial(self._pass, lesson))
        host.scripted = self.lesson_runner.rival_move
        self._ending = Ending(self, host, partial(open_match, app))
        same_deal = partial(open_lesson, app, lesson) if lesson else lambda: open_match(app, host.same_deal())
        self._game_row = GameRow(self, host, self._concede, same_deal, self._ending.play_again)
        host.on_cut.append(self._ending.forget)
        self._prompt_content = PromptContent(
            self.flow, self.hint, self.lesson_runner, self._ending, self._show_phones
        )
        self._paused = self._hand_over_shown = False
        self.autosave = app.last_autosave = host.autosave
        self._press_timing = PressTiming(self.flow, self.stage.input.guard)
        side = MatchSide(
            self.game_ui.cover.title, self.flow, app.phones, lambda: self._paused or self.interrupted
        )
        app.phones.offer_seats(side.seating, host.save_path)
        if app.phones.gathering:
            self._show_phones()

    @property
    def finished(self) -> bool:
        return self.flow.finished

    @property
    def working(self) -> bool:
        idle = self._halted or self.finished or self.flow.picker.turn or self.flow.awaiting_click
        return not idle or self.hint.awaited or self.app.phones.room is not None or self._ending.animating

    @property
    def _halted(self) -> bool:
        waiting = self.lesson_runner.reading or self.flow.hot_seat.handing_over
        return self._paused or self.interrupted or waiting or self._clock_stopped

    @property
    def _clock_stopped(self) -> bool:
        return self.app.window.unattended and self.flow.timed

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.flow.host.timed_input.stretch = self.app.settings.timers
        self.save_is_final = self.finished
        if not self._halted:
            self.flow.update(seconds)
        if self.finished and self._ending.update(seconds * self.stage.speed):
            self.changed()
        if self.hint.update() | self.lesson_runner.update():
            self.changed()

    def refresh(self) -> None:
        super().refresh()
        self._press_timing.follow()
        hot_seat = self.flow.hot_seat
        was_shown, self._hand_over_shown = self._hand_over_shown, hot_seat.handing_over
        if self._hand_over_shown and not was_shown:
            self.stage.settle()  # Nothing private may still be turning over when the hand-over ends.
            self.stage.focus.forget()
            self.app.window.centre_pointer()
            if hot_seat.calling_back:
                self.app.speaker.play(Jingle.TURN)

    def unhandled(self, event: Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if not self._halted and (clicked or (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE)):
            self.flow.presenter.hurry()
            self.flow.picker.put_down()
            self.changed()

    def flush(self) -> None:
        self._ending.remember()
        self.host.flush()

    def close(self) -> None:
        self._ending.remember()
        self.app.phones.withdraw_seats(finished=self.host.outcome() is not None)
        self.host.close()
        if (path := self.host.save_path) and is_listed(path):
            self._save_thumbnail(path)
        super().close()

    def contents(self, bounds: FRect) -> Iterator[Node]:
        flow, seats = self.flow, self.host.seats
        context = flow.context(bounds)
        looks, worded = self.board.player_looks(context), self.stage.focus.worded
        self.soundtrack.follow(context)
        corner = list(self._corner_buttons(context))
        table = [
            *self.board.compose(context),
            *self.goals_panel(context),
            *self._prompt_content.nodes(
                self.board.chrome_layout(context).prompt, context, worded, stopped=self._clock_stopped
            ),
            *flow.presenter.nodes(context, flow.on_screen.log()),
        ]
        shown = {node.key: node for node in (*corner, *table)}
        if not self.lesson_runner.reading:
            yield from corner  # First, so that the table's own Escape and Z come before theirs.
        yield from table
        yield from self.hint.nodes(shown, bounds)
        yield from self.lesson_runner.nodes(shown, bounds, worded)
        if self.lesson_runner.reading:  # The menu and the rules stay within reach above a lesson's shade.
            yield from (replace(key, layer=Layer.SPOTLIGHT) for key in corner)
        yield from request_alert(self, bounds, self._to_ai)
        yield from flow.picker.menu(bounds)
        if self._paused:
            yield from pause_menu(
                self,
                seats,
                looks,
                bounds,
                self._reseat,
                self._toggle_pause,
                self._game_row.nodes,
                saved=self.host.saved,
            )
        elif (awaited := flow.hot_seat.awaited) is not None:
            missed = flow.on_screen.public_log_since_move_of(awaited)
            yield from hand_over(looks[awaited], missed, bounds, flow.hot_seat.confirm)
        elif flow.hot_seat.calling_back:
            yield from call_back([looks[seat] for seat in self.host.humans], bounds, flow.hot_seat.confirm)
        elif self.finished:
            yield from self._ending.nodes(context)

    def _corner_buttons(self, context: BoardContext[Any]) -> Iterator[Node]:
        refusal = FOLLOW_THE_LESSON if self.lesson_runner.bars_undo else self.flow.undo_refusal()
        menu = Control(self._toggle_pause, hotkeys=(pygame.K_ESCAPE,))
        undo = Control(self.flow.undo, refusal or "", "Take back your last move (Z)", hotkeys=(pygame.K_z,))
        return self.corner_buttons(context, {"pause-key": ("Menu", menu), "undo": ("Undo", undo)})

    def _concede(self) -> None:
        self.lesson_runner.dismiss()
        self.flow.concede()
        self._paused = False

    def _reseat(self, seat: int, kind: str) -> None:
        self.lesson_runner.dismiss()  # The lesson was written for the table as it was dealt.
        self.flow.reseat(seat, kind)

    def _to_ai(self, seat: int) -> None:
        self._reseat(seat, USUAL_AI)

    def _show_phones(self) -> None:
        show_phones(self, self._to_ai)

    def _pass(self, lesson: Lesson | None) -> None:
        done = self.app.settings.lessons_done
        if lesson and lesson.key not in done:
            self.app.change(lessons_done=(*done, lesson.key))

    def _save_thumbnail(self, save: Path) -> None:
        """The bare board as it now stands, with no secret that a second human could not see."""
        self.flow.clear_table()
        save_thumbnail(self.app.window, self.board.compose(self.flow.context(self.stage.bounds)), save)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self.host.flush()
