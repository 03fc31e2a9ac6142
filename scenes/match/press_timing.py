"""Arms the press guard whenever a match asks something new, or asks someone else."""

from game.table.press_guard import PressGuard
from scenes.match.director import Director


class PressTiming:
    def __init__(self, director: Director, guard: PressGuard) -> None:
        self._director = director
        self._guard = guard
        self._question: object = None
        self._moment: object = None
        self._addressee: object = None

    def follow(self) -> None:
        """Call after every composing of the screen."""
        director, hotseat = self._director, self._director.hotseat
        question = director.picker.question
        moment = director.awaiting_click, director.finished, director.live.races
        addressee = hotseat.awaited, hotseat.calling_back, hotseat.viewer, hotseat.near
        if addressee != self._addressee and (hotseat.shared or hotseat.handing_over):
            self._guard.arm_until_pause()
        elif (question and question is not self._question) or moment != self._moment:
            self._guard.arm()
        self._question, self._moment, self._addressee = question, moment, addressee
