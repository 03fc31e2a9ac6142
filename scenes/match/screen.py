"""The match screen: a game's board, with the shared controls round it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from game.core.match import Match
from game.storage.autosave import Autosave
from game.table import theme
from game.table.arrange import split
from game.table.input import ENTER
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.app import App, Screen
from scenes.games import LISTINGS
from scenes.match.board import Board, Sight
from scenes.match.director import Director
from scenes.match.host import Host
from scenes.match.hotseat import curtain
from scenes.match.pause import pause_menu
from scenes.match.prompt import Key, move_keys, prompt_bar
from scenes.match.results import results
from scenes.match.seating import cycled
from scenes.match.soundtrack import Soundtrack
from scenes.reference.book import Book

_CORNER_KEYS = FRect(theme.GAP, 9, 148, 32)


def open_match(app: App, match: Match[Any, Any], path: Path | None = None) -> None:
    """Go to the table. `path` is the save that the match came from; a new match gets a file of its own."""
    host = Host(match, app.thinker, Autosave(match, path))
    if path is None:
        host.save()
    app.thinker.start()
    app.window.go(lambda: MatchScreen(app, host))


class MatchScreen(Screen):
    def __init__(self, app: App, host: Host[Any]) -> None:
        super().__init__(app)
        self.host = host
        self.board = LISTINGS[host.game].board(host.content, self.stage)
        host.rename(self.board.names(host.view(None), host.seats))
        self.director = Director(host, self.board, self.stage, self._changed)
        self._soundtrack = Soundtrack(app.speaker, LISTINGS[host.game].soundscape)
        self.director.audience.append(self._soundtrack.show)
        self._paused = self._curtain_drawn = False
        self._results_open = True
        self._save_failure: str | None = None

    @property
    def finished(self) -> bool:
        return not self.director.playing and self.host.outcome() is not None

    @property
    def working(self) -> bool:
        idle = self._halted or self.finished or self.director.picker.turn or self.director.awaiting_click
        return not idle

    @property
    def _halted(self) -> bool:
        return (
            bool(self._paused or self.overlay or self.app.notices)
            or self.director.hotseat.awaited is not None
        )

    def update(self, seconds: float) -> None:
        self.stage.speed = self.app.settings.speed
        if (failure := self.host.save_failure) != self._save_failure:
            self._save_failure = failure
            self.app.notices += filter(None, [failure])
            self._changed()
        if not self._halted:
            self.director.update(seconds)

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
            self._changed()

    def close(self) -> None:
        self._remember()
        self._soundtrack.close()
        self.host.close()
        super().close()

    def contents(self, bounds: FRect) -> Iterator[Node]:
        director, seats = self.director, self.host.seats
        sight = director.sight(bounds)
        furniture, cast = self.board.furniture(sight), self.board.cast(sight)
        self._soundtrack.follow(sight)
        yield from self._corner_keys(sight)
        yield from self.board.compose(sight)
        yield from self._prompt(furniture.prompt, sight)
        yield from director.speech.nodes(seats, partial(self.board.mouth, sight))
        yield from director.log.nodes(furniture.log, bounds, seats, director.hotseat.viewer)
        yield from director.picker.menu(bounds)
        if self._paused:
            yield from pause_menu(self, seats, cast, bounds, director.reseat, self._toggle_pause)
        elif (awaited := director.hotseat.awaited) is not None:
            yield from curtain(cast[awaited], bounds, director.hotseat.confirm)
        elif self.finished and self._results_open and (outcome := self.host.outcome()):
            keys = [Key("Look at the table", Control(self._toggle_results)), *self._parting_keys()]
            epilogue = self.board.epilogue(sight.view, outcome, director.log.events(director.hotseat.viewer))
            yield from results(epilogue, cast, furniture.results, bounds, keys, self._toggle_results)

    def _corner_keys(self, sight: Sight[Any]) -> Iterator[Node]:
        menu, undo, rules = split(_CORNER_KEYS, 56, 56, 0, gap=4)
        yield button(
            "pause-key", "Menu", menu, Layer.CONTROLS, Control(self._toggle_pause, hotkeys=(pygame.K_ESCAPE,))
        )
        refusal = self.director.undo_refusal() or ""
        control = Control(self.director.undo, refusal, "Take back your last move (Z)", hotkeys=(pygame.K_z,))
        yield button("undo", "Undo", undo, Layer.CONTROLS, control)
        control = Control(partial(self._open_book, sight), tip="Rules and cards (F1)", hotkeys=(pygame.K_F1,))
        yield button("rules", "?", rules, Layer.CONTROLS, control)

    def _open_book(self, sight: Sight[Any]) -> None:
        self.open_overlay(Book(self, self.host.game, self.host.content, sight.view))

    def _prompt(self, box: FRect, sight: Sight[Any]) -> Iterator[Node]:
        director, seats = self.director, self.host.seats
        if turn := director.picker.turn:
            text = turn.offer.prompt if director.picker.held is None else turn.offer.placing
            keys = [*self._hotseat_keys(sight.near), *move_keys(director.picker, box)]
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
            keys.append(Key(label, Control(director.skip_to_end)))
        return prompt_bar(box, self._commentary(sight), keys)

    def _commentary(self, sight: Sight[Any]) -> str:
        """While no human is being asked: the latest thing to happen."""
        if self.director.skipping:
            return "Skipping ahead…"
        latest = next(self.director.log.lines(sight.seats, self.director.hotseat.viewer), None)
        if latest:
            return latest[0]
        return "The game begins."

    def _hotseat_keys(self, seat: int) -> Iterator[Key]:
        if self.director.picker.held is not None:
            return
        if self.director.may_peek:
            yield Key("Peek", Control(self.director.peek, tip="Look at what only you know"))
        if len(waiting := self.host.humans_to_act()) > 1:
            other = cycled(waiting, seat, 1)
            tip = f"Let {self.host.seats[other].name} go first"
            yield Key("Next player", Control(partial(self.director.switch_to, other), tip=tip))

    def _parting_keys(self) -> list[Key]:
        again = Control(self._play_again)
        return [Key("Title screen", Control(self.app.go_home)), Key("Play again", again, primary=True)]

    def _play_again(self) -> None:
        self._remember()
        listing, options = LISTINGS[self.host.game], self.host.options
        if troupe := listing.troupe:
            options = replace(options, **{troupe.option: getattr(self.host.view(None), troupe.option)})
        open_match(self.app, self.host.rematch(listing.freshen(options)))

    def _remember(self) -> None:
        if self.host.save_path:
            LISTINGS[self.host.game].remember(self.host.view(None))

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _toggle_results(self) -> None:
        self._results_open = not self._results_open

    def _changed(self) -> None:
        self.stale = True
