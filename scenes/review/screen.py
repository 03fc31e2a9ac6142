"""The review screen: the board as a costly decision found it, with both moves marked."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

import pygame
from pygame import FRect

from game.core.letters import isolated
from game.core.match import Match
from game.core.seats import HUMAN
from game.host.games.registry import hosted_game
from game.review.report import Finding, Review
from game.table.nodes import Control, Node
from game.table.theme import Layer
from scenes.app import App
from scenes.match.controls.picker import Picker, Turn
from scenes.match.controls.prompt_bar import BarButton
from scenes.match.overlays.callouts import place_near, places_of, route
from scenes.match.table_screen import TableScreen
from scenes.replay.player import ReplayPlayer
from scenes.replay.recording import Recording
from scenes.review.controls import review_bar
from scenes.review.notes import ADVISED, PLAYED, Note, finding_note, message_note, progress_note
from scenes.review.session import ReviewSession

_DETOUR = 0.1
"""Large, since rings mark the moves wherever the note is, and the player needs to see the table."""


class GoTo(Protocol):
    def __call__(self, match: Match[Any, Any], *, near: int | None = None) -> None:
        """Open a match, or the replay of one that is over. Of several humans, `near` is asked first."""


def open_review(app: App, match: Match[Any, Any], go_to: GoTo, seat: int | None = None) -> None:
    """The review of `seat` if a human played it, or else of the first human's."""
    app.leave(lambda: app.window.go(lambda: ReviewScreen(app, match, go_to, seat)))


class ReviewScreen(TableScreen):
    def __init__(self, app: App, match: Match[Any, Any], go_to: GoTo, seat: int | None) -> None:
        super().__init__(app, match.rules.key, match.rules.content, match.options)
        game = hosted_game(match.rules.key, match.rules.content)
        self.session = ReviewSession(match, seat, app.reviews)
        self.player = ReplayPlayer(Recording(match), game, self.board, self.stage, self.changed)
        self._match = match
        self._go_to = go_to
        self._picker = Picker()
        self._on_board: tuple[int, int] | None = None
        """The seat and the position that the board was last set to."""
        self._note_hidden = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.player.update(seconds)
        if self.session.update():
            self.changed()

    def close(self) -> None:
        self.session.cancel()
        super().close()

    def contents(self, bounds: FRect) -> Iterator[Node]:
        session, finding = self.session, self.session.finding
        self._set_board(finding)
        acting = session.seat if finding else None
        context = replace(self.player.context(bounds), picker=self._picker, acting=acting)
        self.soundtrack.follow(context)
        name, layout = isolated(self._match.seats[session.seat].name), self.board.chrome_layout(context)
        # While a review runs, Escape is its Cancel.
        leave = Control(
            self.app.go_home, tip="To the title screen", hotkeys=() if session.job else (pygame.K_ESCAPE,)
        )
        replay = Control(
            partial(self._go_to, self._match), tip="Watch the whole game (R)", hotkeys=(pygame.K_r,)
        )
        toggle = BarButton(
            "Show note" if self._note_hidden else "Hide note",
            Control(self._toggle_note, tip="The note covers part of the table (N)", hotkeys=(pygame.K_n,)),
        )
        table = [
            *self.corner_buttons(context, {"leave": ("Leave", leave), "replay": ("Replay", replay)}),
            *map(self._for_looking_only, self.board.compose(context)),
            *review_bar(session, name, layout.prompt, toggle, self._play_on),
            *self.player.presenter.nodes(context, self.player.log()),
        ]
        yield from table
        if session.review and finding:
            room = bounds.move_to(w=layout.log.left)  # Outlive keeps the player's stores below the log.
            yield from self._marks_and_note(session.review, finding, {node.key: node for node in table}, room)
        else:
            note = self._status_note(name)
            yield from note.nodes(FRect((0, 0), note.size).move_to(center=bounds.center))

    def _set_board(self, finding: Finding | None) -> None:
        """The board is given the decision too, since it shows some things only while one is open."""
        wanted = self.session.seat, finding.cost.position if finding else len(self._match.steps)
        if wanted == self._on_board:
            return
        self._on_board, self._picker = wanted, Picker()
        self.player.viewer = wanted[0]
        self.player.seek(wanted[1])
        if finding:
            self._picker.open(Turn(finding.decision, lambda action, then: None))
            self.board.decision_opened()

    def _for_looking_only(self, node: Node) -> Node:
        """A piece that could have been played keeps its zoom, and loses its glow and its moves."""
        if node.control and node.control.focus_priority:
            return replace(node, control=Control(zoom=node.control.zoom, tip=node.control.tip), glow="")
        return node

    def _marks_and_note(
        self, review: Review, finding: Finding, table: Mapping[Hashable, Node], bounds: FRect
    ) -> Iterator[Node]:
        marked: list[FRect] = []
        for key, move, colour in (("played", finding.played, PLAYED), ("advised", finding.advised, ADVISED)):
            subjects = [table[place] for place in places_of(move, self._picker) if place in table]
            marked += [subject.box for subject in subjects]
            yield from route(key, subjects, colour)
        if not self._note_hidden:
            note, controls = (
                finding_note(review, finding),
                [table[key].box for key in ("review-bar", "leave", "replay", "rules")],
            )
            busy = [node.box for node in table.values() if node.layer >= Layer.TABLE]
            yield from note.nodes(place_near(note.size, (*marked, *controls), bounds, busy, _DETOUR))

    def _status_note(self, name: str) -> Note:
        session = self.session
        if session.job:
            cancel = BarButton("Cancel", Control(session.cancel, hotkeys=(pygame.K_ESCAPE,)))
            return progress_note(name, session.percent, cancel)
        if session.review:
            return message_note("No costly decision found", session.review.summary)
        again = BarButton("Start again", Control(session.start), primary=True)
        return message_note("No review yet", session.stopped_because, again)

    def _toggle_note(self) -> None:
        self._note_hidden = not self._note_hidden

    def _play_on(self) -> None:
        seat = self.session.seat
        match = self.player.recording.play_on(self.player.position, seat)
        match.reseat(seat, HUMAN)  # The seat may have been handed to the AI later in the game.
        self._go_to(match, near=seat)
