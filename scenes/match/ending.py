"""What follows the last move: the results, and the ways on from them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.match import Match
from game.storage.outbox import Write
from game.table.nodes import Control, Node
from scenes.match.board import Sight
from scenes.match.host import Host
from scenes.match.prompt import Key
from scenes.match.results import Review, results
from scenes.match.table_screen import TableScreen


class Ending:
    """`go_to` opens a match, or the replay of one that is over."""

    def __init__(
        self, screen: TableScreen, host: Host[Any], go_to: Callable[[Match[Any, Any]], None]
    ) -> None:
        self._screen = screen
        self._host = host
        self._go_to = go_to
        self._open = True
        self._review: Review | None = None

    def forget(self) -> None:
        """The last move has been taken back."""
        self._review = None

    def bar_keys(self) -> list[Key]:
        """For the prompt bar, while the results are put aside."""
        return [] if self._open else [Key("Results", Control(self._toggle)), *self._ways_on()]

    def nodes(self, sight: Sight[Any]) -> Iterator[Node]:
        if self._open:
            board = self._screen.board
            self._review = self._review or self._conclude(sight)
            keys = [Key("Look at the table", Control(self._toggle)), *self._ways_on()]
            centre = board.furniture(sight).results
            yield from results(self._review, board.cast(sight), centre, sight.bounds, keys, self._toggle)

    def remember(self) -> None:
        """Let the game note what this match used, so that the next can be different."""
        if self._host.save_path:
            outbox = self._screen.app.outbox
            outbox.put(
                Write(
                    "the cards played lately", partial(self._screen.listing.remember, self._host.view(None))
                )
            )
            outbox.wait()

    def _conclude(self, sight: Sight[Any]) -> Review:
        screen, match, events = self._screen, self._host.finished_match(), sight.events()
        outcome = match.outcome()
        assert outcome
        screen.soundtrack.conclude(outcome, self._host.humans)
        epilogue = screen.board.epilogue(sight.view, outcome, events)
        return Review.of(epilogue, screen.listing.scoring, match, events)

    def _ways_on(self) -> list[Key]:
        return [
            Key("Replay", Control(lambda: self._go_to(self._host.finished_match()))),
            Key("Title screen", Control(self._screen.app.go_home)),
            Key("Play again", Control(self._play_again), primary=True),
        ]

    def _play_again(self) -> None:
        self.remember()
        host, listing, options = self._host, self._screen.listing, self._host.options
        if troupe := listing.troupe:
            options = replace(options, **{troupe.option: getattr(host.view(None), troupe.option)})
        self._go_to(host.rematch(listing.freshen(options)))

    def _toggle(self) -> None:
        self._open = not self._open
