"""The match screen: a game's board, with the shared controls round it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import pygame
from pygame import Event, FRect

from game.core.match import Match
from game.storage.autosave import Autosave
from game.storage.library import is_listed
from game.table.input import ENTER
from game.table.nodes import Control, Node
from game.table.theme import Layer
from scenes.app import App
from scenes.games import LISTINGS
from scenes.lessons.coach import FOLLOW_THE_LESSON, Coach
from scenes.lessons.lesson import Lesson
from scenes.match.board import Board, Sight
from scenes.match.director import Director
from scenes.match.hint import Hint
from scenes.match.host import Host
from scenes.match.hotseat import curtain
from scenes.match.pause import pause_menu
from scenes.match.prompt import Key, move_keys, prompt_bar
from scenes.match.results import Review, results
from scenes.match.seating import cycled
from scenes.match.table_screen import TableScreen
from scenes.match.thumbnail import keep_thumbnail
from scenes.replay.screen import ReplayScreen


def open_match(
    app: App, match: Match[Any, Any], path: Path | None = None, lesson: Lesson | None = None
) -> None:
    """Go to the table, or to the replay of a match that is over.

    `path` is the save that the match came from; a new match gets a file of its own.
    """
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
        self.director.audience.append(self.soundtrack.show)
        self.hint = Hint(self.director)
        self.coach = Coach(self.director, lesson, partial(self._pass, lesson))
        host.scripted = self.coach.rival_move
        self._paused = self._curtain_drawn = False
        self._results_open = True
        self._review: Review | None = None
        self._save_failure: str | None = None

    @property
    def finished(self) -> bool:
        return not self.director.playing and self.host.outcome() is not None

    @property
    def working(self) -> bool:
        idle = self._halted or self.finished or self.director.picker.turn or self.director.awaiting_click
        return not idle or self.hint.awaited

    @property
    def _halted(self) -> bool:
        waiting = self.coach.reading or self.director.hotseat.awaited is not None
        return self._paused or self.interrupted or waiting

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.director.live.stretch = self.app.settings.timers
        if (failure := self.host.save_failure) != self._save_failure:
            self._save_failure = failure
            self.app.notices += filter(None, [failure])
            self.changed()
        if not self._halted:
            self.director.update(seconds)
        if self.hint.update() | self.coach.update():
            self.changed()

    def refresh(self) -> None:
        super().refresh()
        was_drawn, self._curtain_drawn = self._curtain_drawn, self.director.hotseat.awaited is not None
        if self._curtain_drawn and not was_drawn:
            self.stage.settle()  # Nothing private may still be turning over when the curtain lifts.
            self.app.window.centre_pointer()  # Where it was left would give away a secret vote.

    def unhandled(self, event: Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if not self._halted and (clicked or (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE)):
            self.director.hurry()
            self.director.picker.put_down()
            self.changed()

    def close(self) -> None:
        self._remember()
        self.host.close()
        if (path := self.host.save_path) and is_listed(path):
            self._photograph(path)
        super().close()

    def contents(self, bounds: FRect) -> Iterator[Node]:
        director, seats = self.director, self.host.seats
        sight = director.sight(bounds)
        furniture, cast = self.board.furniture(sight), self.board.cast(sight)
        self.soundtrack.follow(sight)
        corner = list(self._corner_keys(sight))
        table = [
            *self.board.compose(sight),
            *self._prompt(furniture.prompt, sight),
            *director.speech.nodes(seats, partial(self.board.mouth, sight)),
            *director.log.nodes(furniture.log, bounds, seats, director.hotseat.viewer),
        ]
        shown = {node.key: node for node in (*corner, *table)}
        if not self.coach.reading:
            yield from corner  # First, so that the table's own Escape and Z come before theirs.
        yield from table
        yield from self.hint.nodes(shown, bounds)
        yield from self.coach.nodes(shown, bounds)
        if self.coach.reading:  # The menu and the rules stay within reach above a lesson's shade.
            yield from (replace(key, layer=Layer.SPOTLIGHT) for key in corner)
        yield from director.picker.menu(bounds)
        if self._paused:
            yield from pause_menu(self, seats, cast, bounds, self._reseat, self._toggle_pause)
        elif (awaited := director.hotseat.awaited) is not None:
            yield from curtain(cast[awaited], bounds, director.hotseat.confirm)
        elif self.finished and self._results_open:
            keys = [Key("Look at the table", Control(self._toggle_results)), *self._parting_keys()]
            yield from results(
                self._reviewed(sight), cast, furniture.results, bounds, keys, self._toggle_results
            )

    def _corner_keys(self, sight: Sight[Any]) -> Iterator[Node]:
        refusal = FOLLOW_THE_LESSON if self.coach.bars_undo else self.director.undo_refusal()
        menu = Control(self._toggle_pause, hotkeys=(pygame.K_ESCAPE,))
        undo = Control(self._undo, refusal or "", "Take back your last move (Z)", hotkeys=(pygame.K_z,))
        return self.corner_keys(sight, {"pause-key": ("Menu", menu), "undo": ("Undo", undo)})

    def _prompt(self, box: FRect, sight: Sight[Any]) -> Iterator[Node]:
        director, seats = self.director, self.host.seats
        if turn := director.picker.turn:
            text = turn.offer.prompt if director.picker.held is None else turn.offer.placing
            keys = [*self._aids(sight.near), *move_keys(director.picker, box)]
            return prompt_bar(box, text, keys, seats[sight.near])
        if self.finished:
            keys = [Key("Results", Control(self._toggle_results)), *self._parting_keys()]
            return prompt_bar(box, "The game is over.", () if self._results_open else keys)
        if cue := self.board.cue(sight):
            return prompt_bar(box, cue, (), live=True)
        keys = []
        if director.awaiting_click:
            keys.append(Key("Continue", Control(director.hurry, hotkeys=ENTER), primary=True))
        elif not director.skipping and all(self.board.is_out(sight.view, seat) for seat in self.host.humans):
            label = self.board.skip_label if self.host.humans else Board.skip_label
            keys.append(Key(label, Control(self._skip_to_end)))
        return prompt_bar(box, self._commentary(sight), keys)

    def _commentary(self, sight: Sight[Any]) -> str:
        """While no human is being asked: the latest thing to happen."""
        if self.director.skipping:
            return "Skipping ahead…"
        latest = next(self.director.log.lines(sight.seats, self.director.hotseat.viewer), None)
        if latest:
            return latest[0]
        return "The game begins."

    def _aids(self, seat: int) -> Iterator[Key]:
        if self.director.picker.held is not None:
            return
        yield self.hint.key(FOLLOW_THE_LESSON if self.coach.insisting else "")
        if self.director.may_peek:
            yield Key(self.director.peek_label, Control(self.director.peek, tip="Look at what only you know"))
        if len(waiting := self.host.humans_to_act()) > 1:
            other = cycled(waiting, seat, 1)
            tip = f"Let {self.host.seats[other].name} go first"
            yield Key("Next player", Control(partial(self.director.switch_to, other), tip=tip))

    def _parting_keys(self) -> list[Key]:
        return [
            Key("Replay", Control(partial(open_match, self.app, self.host.finished_match()))),
            Key("Title screen", Control(self.app.go_home)),
            Key("Play again", Control(self._play_again), primary=True),
        ]

    def _reviewed(self, sight: Sight[Any]) -> Review:
        if self._review is None:
            match, events = self.host.finished_match(), sight.events()
            outcome = match.outcome()
            assert outcome
            self.soundtrack.conclude(outcome, self.host.humans)
            views = [match.rules.view(state, None) for state in match.states]
            epilogue = self.board.epilogue(sight.view, outcome, events)
            self._review = Review.of(epilogue, self.listing.scoring, views, events, match.rules.content)
        return self._review

    def _play_again(self) -> None:
        self._remember()
        options = self.host.options
        if troupe := self.listing.troupe:
            cast = {troupe.option: getattr(self.host.view(None), troupe.option)}
            options = msgspec.structs.replace(options, **cast)
        open_match(self.app, self.host.rematch(self.listing.freshen(options)))

    def _undo(self) -> None:
        self._review = None
        self.director.undo()

    def _reseat(self, seat: int, kind: str) -> None:
        self.coach.dismiss()  # The lesson was written for the table as it was dealt.
        self.director.reseat(seat, kind)

    def _skip_to_end(self) -> None:
        self.coach.dismiss()
        self.director.skip_to_end()

    def _pass(self, lesson: Lesson | None) -> None:
        done = self.app.settings.lessons_done
        if lesson and lesson.key not in done:
            self.app.change(lessons_done=(*done, lesson.key))

    def _remember(self) -> None:
        if self.host.save_path:
            self.listing.remember(self.host.view(None))

    def _photograph(self, save: Path) -> None:
        """The bare board as it now stands, with no secret that a second human could not see."""
        self.director.clear_table()
        self.stage.show(self.board.compose(self.director.sight(self.stage.bounds)))
        self.stage.input.handle(Event(pygame.WINDOWLEAVE))
        self.stage.advance(0)
        self.stage.settle()
        self.stage.draw()
        keep_thumbnail(self.app.window.frame, save)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _toggle_results(self) -> None:
        self._results_open = not self._results_open
