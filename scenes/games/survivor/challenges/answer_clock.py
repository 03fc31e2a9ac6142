"""The time that a human has to type an answer, while the race's own clock stands still."""

SECONDS = 8
SECONDS_A_LETTER = 0.5
MOST_LETTERS = 20
"""Letters past this many earn no more time."""


class AnswerClock:
    """One seat's, for one answer. Putting the answer down and starting again gives no time back."""

    def __init__(self) -> None:
        self._spent = 0.0
        self._letters = 0

    @property
    def seconds_left(self) -> float:
        return max(0, SECONDS + SECONDS_A_LETTER * self._letters - self._spent)

    def run(self, seconds: float, typed: str) -> None:
        if self.seconds_left:
            self._letters = min(MOST_LETTERS, max(self._letters, len(typed.strip())))
        self._spent += seconds
