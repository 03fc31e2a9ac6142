"""Arms the press guard whenever a match asks something new, or asks someone else."""

from game.table.input.press_guard import PressGuard
from scenes.match.flow.match_flow import MatchFlow


class PressTiming:
    def __init__(self, flow: MatchFlow, guard: PressGuard) -> None:
        self._flow = flow
        self._guard = guard
        self._question: object = None
        self._moment: object = None
        self._addressee: object = None

    def follow(self) -> None:
        """Call after every composing of the screen."""
        flow, hot_seat = self._flow, self._flow.hot_seat
        question = flow.picker.question
        moment = flow.awaiting_click, flow.finished, flow.host.timed_input.races
        addressee = hot_seat.awaited, hot_seat.calling_back, hot_seat.viewer, hot_seat.near
        if addressee != self._addressee and (hot_seat.shared or hot_seat.handing_over):
            self._guard.arm_until_pause()
        elif (question and question is not self._question) or moment != self._moment:
            self._guard.arm()
        self._question, self._moment, self._addressee = question, moment, addressee
