"""What the prompt bar says and offers at each point of a match."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.table.input import ENTER
from game.table.nodes import Control, Node
from scenes.lessons.coach import FOLLOW_THE_LESSON, Coach
from scenes.match.board import Board, Sight
from scenes.match.director import Director
from scenes.match.ending import Ending
from scenes.match.hint import Hint
from scenes.match.prompt import Key, move_keys, prompt_bar
from scenes.match.seating import cycled


class Prompter:
    def __init__(self, director: Director, hint: Hint, coach: Coach, ending: Ending) -> None:
        self._director = director
        self._hint = hint
        self._coach = coach
        self._ending = ending

    def nodes(
        self, box: FRect, sight: Sight[Any], worded: Callable[[str], str], *, stopped: bool
    ) -> Iterator[Node]:
        """With `stopped`, a clock is waiting for the player to come back to the window."""
        director, picker = self._director, self._director.picker
        if stopped:
            return prompt_bar(box, "The clock is stopped until you come back to this window.", ())
        if picker.turn:
            text = picker.turn.offer.prompt if picker.held is None else picker.turn.offer.placing
            keys = [*self._aids(sight.near), *move_keys(picker, box)]
            return prompt_bar(box, worded(text), keys, sight.seats[sight.near])
        if director.finished:
            return prompt_bar(box, "The game is over.", self._ending.bar_keys())
        if cue := director.board.cue(sight):
            return prompt_bar(box, worded(cue), (), live=True)
        return prompt_bar(box, self._commentary(sight), [*self._onlookers_keys(sight)])

    def _aids(self, seat: int) -> Iterator[Key]:
        asker, host = self._director.asker, self._director.host
        if asker.picker.held is not None:
            return
        yield self._hint.key(FOLLOW_THE_LESSON if self._coach.insisting else "")
        if asker.may_peek:
            yield Key(asker.peek_label, Control(asker.peek, tip="Look at what only you know"))
        if len(waiting := host.humans_to_act()) > 1:
            other = cycled(waiting, seat, 1)
            tip = f"Let {host.seats[other].name} go first"
            yield Key("Next player", Control(partial(asker.ask, other), tip=tip))

    def _commentary(self, sight: Sight[Any]) -> str:
        """While no human is being asked: the latest thing to happen."""
        if self._director.skipping:
            return "Skipping ahead…"
        latest = next(self._director.log.lines(sight.seats, self._director.hotseat.viewer), None)
        return latest[0] if latest else "The game begins."

    def _onlookers_keys(self, sight: Sight[Any]) -> Iterator[Key]:
        director, board, humans = self._director, self._director.board, self._director.host.humans
        if director.awaiting_click:
            yield Key("Continue", Control(director.presenter.hurry, hotkeys=ENTER), primary=True)
        elif not director.skipping and all(board.is_out(sight.view, seat) for seat in humans):
            yield Key(board.skip_label if humans else Board.skip_label, Control(self._skip_to_end))

    def _skip_to_end(self) -> None:
        self._coach.dismiss()
        self._director.skip_to_end()
