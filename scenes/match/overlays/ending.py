"""The end of a match: any highlights, then the results, with a replay, a rematch or the title screen."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.host.host import Host
from game.review.decisions import REVIEW_TIP, review_refusal
from game.storage.write_queue import Write
from game.table.nodes import Control, Node
from scenes.challenges.result_rows import ResultRows
from scenes.match.board import BoardContext
from scenes.match.controls.prompt_bar import BarButton
from scenes.match.overlays import highlights
from scenes.match.overlays.results import ResultsSummary, results, score_lines
from scenes.match.table_screen import TableScreen
from scenes.review.screen import GoTo, open_review

_LINE_SECONDS = 0.7


class Ending:
    """`go_to` opens a match, or the replay of one that is over."""

    def __init__(self, screen: TableScreen, host: Host[Any], go_to: GoTo) -> None:
        self._screen = screen
        self._host = host
        self._go_to = go_to
        self._open = True
        self._highlights = self._new_highlights()
        self._review: ResultsSummary | None = None
        self._rows: ResultRows | None = None
        self._counting_for: float | None = None
        """The seconds since the game ended, at the chosen speed. A still picture has none, and no count."""

    def update(self, seconds: float) -> bool:
        """Let time pass in a finished game. Returns whether there is more to see."""
        if self._counting_for is None and not self._host.conceded:
            self._counting_for = seconds
            self._highlights.open()
            return True
        if self._highlights.show:
            return self._highlights.update(seconds)
        before = self._counted
        self._counting_for = (self._counting_for or 0) + seconds
        return self._counted != before

    @property
    def animating(self) -> bool:
        return self._counting or self._highlights.revealing

    @property
    def _counting(self) -> bool:
        return self._counted is not None

    @property
    def _counted(self) -> int | None:
        """How many lines of the score sheet show, or `None` once the whole result does."""
        if self._review is None or self._counting_for is None:
            return None
        lines, counted = len(score_lines(self._review.epilogue.scores)), self._counting_for / _LINE_SECONDS
        return int(counted) if lines and counted < lines + 1 else None

    def forget(self) -> None:
        """The last move may have been taken back."""
        self._review = self._rows = self._counting_for = None
        self._highlights = self._new_highlights()

    def bar_buttons(self) -> list[BarButton]:
        """For the prompt bar, while the results are put aside."""
        return [] if self._open else [BarButton("Results", Control(self._toggle)), *self._next_buttons()]

    def nodes(self, context: BoardContext[Any]) -> Iterator[Node]:
        if self._highlights.show:
            yield from self._highlights.nodes(context.bounds)
        elif self._open:
            board = self._screen.board
            self._review = self._review or self._conclude(context)
            self._rows = self._rows or ResultRows(self._screen.app, self._host, self._go_to)
            buttons = [BarButton("Look at the table", Control(self._toggle)), *self._next_buttons()]
            centre = board.chrome_layout(context).results
            looks, dismiss = board.player_looks(context), self._end_count if self._counting else self._toggle
            if not self._counting and (outcome := self._host.outcome()):
                self._screen.soundtrack.conclude(outcome, self._host.humans)
            yield from results(
                self._review, looks, centre, context.bounds, buttons, dismiss, self._rows, self._counted
            )

    def remember(self) -> None:
        """Let the game note what this match used, so that the next can be different."""
        if self._host.save_path:
            write_queue = self._screen.app.write_queue
            write_queue.put(
                Write(
                    "the cards played lately", partial(self._screen.game_ui.remember, self._host.view(None))
                )
            )
            write_queue.wait()

    def _new_highlights(self) -> highlights.Highlights:
        return highlights.Highlights(self._screen, self._host.finished_match, "Results")

    def _conclude(self, context: BoardContext[Any]) -> ResultsSummary:
        screen, match, events = self._screen, self._host.finished_match(), context.events()
        epilogue = self._host.epilogue(context.view, events)
        return ResultsSummary.of(epilogue, screen.game_ui.scoring, match, events, self._host.save_path)

    def _next_buttons(self) -> list[BarButton]:
        show = self._highlights.control
        return [
            *([BarButton(highlights.LABEL, show)] if show else []),
            *self._review_button(),
            BarButton("Replay", Control(lambda: self._go_to(self._host.finished_match()))),
            BarButton("Title screen", Control(self._screen.app.go_home)),
            BarButton("Play again", Control(self.play_again), primary=True),
        ]

    def _review_button(self) -> Iterator[BarButton]:
        match = self._host.finished_match()
        if not review_refusal(match):
            review = partial(open_review, self._screen.app, match, self._go_to)
            yield BarButton("Review", Control(review, tip=REVIEW_TIP))

    def play_again(self) -> None:
        self.remember()
        host, game_ui, options = self._host, self._screen.game_ui, self._host.options
        if persona_option := game_ui.persona_option:
            options = replace(
                options, **{persona_option.option: getattr(host.view(None), persona_option.option)}
            )
        self._go_to(host.rematch(game_ui.freshen(options)))

    def _end_count(self) -> None:
        self._counting_for = math.inf

    def _toggle(self) -> None:
        self._open = not self._open
