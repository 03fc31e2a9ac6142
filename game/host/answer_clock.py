"""The time that a human has to type an answer, while the game's own clock stands still."""

from game.core.letters import length
from game.host.typed_inputs import TypingLimit


class AnswerClock:
    """One seat's, for one answer. Abandoning the answer and starting again gives no time back."""

    def __init__(self, limit: TypingLimit) -> None:
        self._limit = limit
        self._spent = 0.0
        self._letters = 0

    @property
    def seconds_left(self) -> float:
        return max(0, self._limit.seconds + self._limit.seconds_a_letter * self._letters - self._spent)

    def run(self, seconds: float, typed: str) -> None:
        if self.seconds_left:
            self._letters = min(self._limit.most_letters, max(self._letters, length(typed)))
        self._spent += seconds
