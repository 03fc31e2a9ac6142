"""One AI seat at one decision: what it sees, what it expects, and how it speaks."""

from collections.abc import Iterable
from typing import TypeVar

from game.ai.policy import Choice, Situation
from game.ai.ravine.forecast import Forecast
from game.ai.ravine.levels import Level
from game.core.chance import Chance
from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count
from game.rules.ravine.content import Effect
from game.rules.ravine.view import View

T = TypeVar("T")

IN_DANGER = 2
"""With this many hearts or fewer, one bad night can kill."""


class Agent:
    def __init__(self, level: Level, situation: Situation[View]) -> None:
        self.level = level
        self.situation = situation
        self.view = situation.view
        self.seat = situation.seat
        self.actions = situation.actions
        self.chance = situation.chance
        self.humans = [seat for seat in situation.humans if seat != self.seat]
        """The teammates that people play."""
        self.forecast = Forecast(self.view, counted=level.counts)

    @property
    def hand(self) -> tuple[str, ...]:
        return self.view.cards_of(self.seat)

    def asked(self, kind: type[T]) -> T:
        """The question being answered."""
        question = self.view.pending[0]
        assert isinstance(question, kind)
        return question

    def options(self, kind: type[T]) -> list[T]:
        """The legal actions of one kind, the most passive first."""
        return [action for action in self.actions if isinstance(action, kind)]

    def may(self, action: Action) -> bool:
        return action in self.actions

    def effect(self, card: str) -> Effect:
        return self.view.content.effects[card]

    def name(self, card: str) -> str:
        return self.view.content.name(card)

    def hearts(self, seat: int) -> int:
        return self.view.players[seat].hearts

    def health(self, seat: int) -> str:
        """A seat's hearts, in words."""
        return count(self.hearts(seat), "heart")

    def whom(self, seat: int) -> str:
        """A seat, as a hint speaks of it."""
        return "you" if seat == self.seat else mention(seat)

    def holding(self, seat: int, *effects: type[Effect]) -> list[str]:
        """The cards in a seat's hand that have one of `effects`."""
        return [card for card in self.view.cards_of(seat) if isinstance(self.effect(card), effects)]

    def weakest(self, seats: Iterable[int]) -> int:
        return min(seats, key=self.hearts)

    def unsaid(self, wordings: Iterable[str]) -> list[str]:
        return [wording for wording in wordings if wording not in self.situation.remarks]

    def say(self, action: Action, wordings: Iterable[str], why: str = "") -> Choice:
        """Take `action`, with a wording not yet heard in this game, or in silence. `why` is for a hint.

        The wording has a stream of its own, so that what has been said never changes what is done.
        """
        fresh = self.unsaid(wordings)
        return Choice(action, Chance.seeded(self.chance.cursor).pick(fresh) if fresh else "", why)
