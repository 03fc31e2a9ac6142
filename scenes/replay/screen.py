"""The replay screen: a game's board, with the controls of a player under it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pygame
from pygame import Event, FRect

from game.core.match import Match
from game.host.games.registry import hosted_game
from game.review.decisions import REVIEW_TIP, review_refusal
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.app import App
from scenes.match.overlays import highlights
from scenes.match.table_screen import TableScreen
from scenes.replay.controls import SCRUBBER, replay_bar
from scenes.replay.periods import Periods
from scenes.replay.player import ReplayPlayer
from scenes.replay.recording import Recording
from scenes.replay.secrets import secrets_panel

_HIGHLIGHTS = FRect(12, 45, 104, 32)
"""Under the corner buttons, where the panel of secrets may also go."""
_PERIOD_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class ReplayScreen(TableScreen):
    """`play` goes to the table with a new match, and `review` opens this one's review for a seat."""

    def __init__(
        self,
        app: App,
        match: Match[Any, Any],
        play: Callable[[Match[Any, Any]], None],
        review: Callable[[int], None],
    ) -> None:
        super().__init__(app, match.rules.key, match.rules.content, match.options)
        game = hosted_game(match.rules.key, match.rules.content)
        self.player = ReplayPlayer(Recording(match), game, self.board, self.stage, self.changed)
        self.player.presenter.listeners.append(self.soundtrack.show)
        self.stage.focus.key = SCRUBBER  # So that the arrow keys step from the start.
        self._periods = Periods(
            self.game_ui.scoring.progress_of(match), self.player.recording, self.player.stops
        )
        self._play = play
        self._review = review
        self._review_refusal = review_refusal(match) or ""
        self._printed = game.cards()
        self._highlights = highlights.Highlights(self, lambda: match, "Replay")

    @property
    def working(self) -> bool:
        return (self.player.busy and not self._halted) or self._highlights.revealing

    @property
    def _halted(self) -> bool:
        return self.interrupted or self._highlights.show is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._highlights.update(seconds * self.stage.speed):
            self.changed()
        if not self._halted:
            self.player.update(seconds)

    def unhandled(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _PERIOD_KEYS and not self._halted:
            player = self.player
            player.seek(player.stops[self._periods.neighbour(player.stop, _PERIOD_KEYS[event.key])])

    def contents(self, bounds: FRect) -> Iterator[Node]:
        player, recording = self.player, self.player.recording
        context = player.context(bounds)
        leave = Control(self.app.go_home, tip="To the title screen (Escape)", hotkeys=(pygame.K_ESCAPE,))
        self.soundtrack.follow(context)
        review = Control(
            partial(self._review, player.viewer),
            self._review_refusal,
            f"{REVIEW_TIP} (R)",
            hotkeys=(pygame.K_r,),
        )
        yield from self.corner_buttons(context, {"leave": ("Leave", leave), "review": ("Review", review)})
        if not player.revealing and (show := self._highlights.control):
            yield button("highlights", highlights.LABEL, _HIGHLIGHTS, Layer.CONTROLS, show)
        yield from self.board.compose(context)
        yield from self.goals_panel(context)
        yield from replay_bar(player, self._periods, self.board.chrome_layout(context).prompt, self._play_on)
        yield from player.presenter.nodes(context, player.log())
        if player.revealing:
            yield from secrets_panel(
                self.game_ui.secrets, recording.states[player.position], context, self._printed
            )
        yield from self._highlights.nodes(bounds)

    def _play_on(self) -> None:
        self._play(self.player.recording.play_on(self.player.position, self.player.viewer))
