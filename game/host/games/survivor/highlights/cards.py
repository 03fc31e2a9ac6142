"""What happened on each card that was played to its end."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.match import Match
from game.core.messages import Action, Event
from game.rules.survivor import events as e
from game.rules.survivor.actions import Award
from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.rules.survivor.content import Kind
from game.rules.survivor.records import Canvas
from game.rules.survivor.state import State
from game.rules.survivor.view import View


class Answer(NamedTuple):
    seat: int
    text: str
    clue: int
    """How many clues had been read: 0 for a drawing."""
    seconds: int | None
    """Since the clock started, unless it was only claimed after the reveal."""


@dataclass
class PlayedCard:
    reader: int
    kind: Kind
    start: State
    """A position in which it is in play."""
    events: list[Event] = field(default_factory=list)
    canvases: dict[int, Canvas] = field(default_factory=dict)
    """By artist. Of a paper that ended up wiped, the last drawing that it had."""
    answer: str = ""
    wrong: list[Answer] = field(default_factory=list)
    solution: Answer | None = None
    near_miss: bool = False
    """The solution was judged wrong, and then allowed."""
    _clue: int = 0
    _seconds: int = 1

    def artist_for(self, seat: int) -> int:
        """Whose paper `seat` guessed from."""
        tribe_of = self.start.tribe_of
        return next((each for each in self.canvases if tribe_of(each) == tribe_of(seat)), self.reader)

    def follow(self, event: Event, cause: Action) -> None:
        self.events.append(event)
        match event:
            case e.ClueRead(number):
                self._clue, self._seconds = number, 1
            case e.Ticked(_, to):
                self._seconds = to // TICKS_PER_SECOND + 1
            case e.AnswerRevealed(answer):
                self.answer = answer
            case e.Guessed(seat, text, True) if isinstance(cause, Award):
                self.solution = Answer(seat, text, cause.clue, None if self.answer else self._seconds)
            case e.Guessed(seat, text, right) if text:
                guess = Answer(seat, text, self._clue, self._seconds)
                if right:
                    self.solution = self.solution or guess
                else:
                    self.wrong.append(guess)
            case e.NearMissAllowed(seat, text):
                self.solution = next((each for each in self.wrong if each[:2] == (seat, text)), None)
                self.wrong = [each for each in self.wrong if each is not self.solution]
                self.near_miss = True

    def look_at(self, state: State) -> None:
        for canvas in state.canvases:
            if canvas.drawing or not self.canvases.get(canvas.artist, canvas).drawing:
                self.canvases[canvas.artist] = canvas


def played_cards(match: Match[State, View]) -> Iterator[PlayedCard]:
    """A card that was in play when the game was conceded is left out, and keeps its secrets."""
    card = None
    for step, after in zip(match.steps, match.states[1:], strict=True):
        for event in step.events:
            if isinstance(event, e.CardDrawn):
                card = PlayedCard(event.seat, event.kind, after)
            elif card and isinstance(event, e.CardPutAway):
                yield card
                card = None
            elif card:
                card.follow(event, step.action)
        if card:
            card.look_at(after)
