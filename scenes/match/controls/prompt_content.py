"""What the prompt bar says and offers at each point of a match."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.seats import mention, with_names
from game.core.words import listed
from game.host.hosted_game import HostedGame
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from scenes.lessons.runner import FOLLOW_THE_LESSON, LessonRunner
from scenes.match.board import BoardContext
from scenes.match.controls.hint import Hint
from scenes.match.controls.prompt_bar import BarButton, move_buttons, prompt_bar
from scenes.match.controls.seat_kinds import cycled
from scenes.match.flow.match_flow import MatchFlow
from scenes.match.overlays.ending import Ending


class PromptContent:
    def __init__(
        self,
        flow: MatchFlow,
        hint: Hint,
        lesson_runner: LessonRunner,
        ending: Ending,
        show_phones: Callable[[], None],
    ) -> None:
        self._show_phones = show_phones
        self._flow = flow
        self._hint = hint
        self._lesson_runner = lesson_runner
        self._ending = ending

    def nodes(
        self, box: FRect, context: BoardContext[Any], worded: Callable[[str], str], *, stopped: bool
    ) -> Iterator[Node]:
        """With `stopped`, a clock is waiting for the player to come back to the window."""
        flow, picker = self._flow, self._flow.picker
        if stopped:
            return prompt_bar(box, "The clock is stopped until you come back to this window.", ())
        if picker.turn:
            text = picker.turn.decision.prompt if picker.held is None else picker.turn.decision.placing
            if picker.turn.decision.for_all:
                return prompt_bar(box, worded(text), [*move_buttons(picker, box)], timed=True)
            buttons = [*self._helper_buttons(context.near), *move_buttons(picker, box)]
            return prompt_bar(box, worded(text), buttons, context.seats[context.near])
        if flow.finished:
            return prompt_bar(box, "The game is over.", self._ending.bar_buttons())
        if cue := flow.board.cue(context):
            return prompt_bar(box, worded(cue), (), timed=True)
        return prompt_bar(box, self._commentary(), [*self._onlooker_buttons(context)])

    def _helper_buttons(self, seat: int) -> Iterator[BarButton]:
        opener, host = self._flow.opener, self._flow.host
        if opener.picker.held is not None:
            return
        yield self._hint.button(FOLLOW_THE_LESSON if self._lesson_runner.awaiting_move else "")
        if opener.may_peek:
            yield BarButton(opener.peek_label, Control(opener.peek, tip="Look at what only you know"))
        if len(waiting := self._flow.waiting_at_screen) > 1:
            other = cycled(waiting, seat, 1)
            tip = f"Let {host.seats[other].name} go first"
            yield BarButton("Next player", Control(partial(opener.ask, other), tip=tip))

    def _commentary(self) -> str:
        """While no human is being asked: the latest thing to happen."""
        if self._flow.skipping:
            return "Skipping ahead…"
        if awaited := self._flow.awaited_phones:
            return with_names(f"Waiting for {listed(map(mention, awaited))}.", self._flow.host.seats)
        latest = next(self._flow.on_screen.log(), None)
        return latest.text if latest else "The game begins."

    def _onlooker_buttons(self, context: BoardContext[Any]) -> Iterator[BarButton]:
        flow, game, humans = self._flow, self._flow.host.game, self._flow.host.humans
        if flow.awaiting_click:
            yield BarButton("Continue", Control(flow.presenter.hurry, hotkeys=ENTER), primary=True)
        elif flow.awaited_phones:
            yield BarButton(
                "Phones", Control(self._show_phones, tip="Invite a phone, or play a seat here instead")
            )
        elif not flow.skipping and all(game.is_out(context.view, seat) for seat in humans):
            yield BarButton(game.skip_label if humans else HostedGame.skip_label, Control(self._skip_to_end))

    def _skip_to_end(self) -> None:
        self._lesson_runner.dismiss()
        self._flow.skip_to_end()
