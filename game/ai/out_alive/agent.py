"""One AI seat at one decision: what it holds, and how it reads the table."""

from functools import cached_property

from game.ai.out_alive.levels import Level
from game.ai.out_alive.rescue_odds import RescueOdds, rescue_odds_for
from game.ai.out_alive.supply import Supply, counted_supply
from game.ai.policy import Situation
from game.core.piles import without
from game.rules.out_alive.content import Cards
from game.rules.out_alive.state import HAND_LIMIT, all_cards
from game.rules.out_alive.view import View

_DRAWS_WHEN_LEVEL, _DRAWS_FOR_A_SET = 4, 1.5


class Agent:
    def __init__(self, level: Level, situation: Situation[View]) -> None:
        self.level, self.situation = level, situation
        self.chance, self.actions = situation.chance, situation.actions
        self.view, self.seat = situation.view, situation.seat
        self.content = self.view.content
        self.hand, self.camp = self.view.hand, self.view.camps[self.seat]
        self.next_seat = (self.seat + 1) % len(self.view.camps)
        """The one player who can take its discard."""

    @cached_property
    def unseen(self) -> Cards:
        return self.view.unseen()

    @cached_property
    def supply(self) -> Supply:
        """The cards that it supposes may still turn up."""
        if self.level.counts:
            return counted_supply(self.view, self.unseen, self.view.deck_size, self._draws_ahead)
        return Supply(without(all_cards(self.content, len(self.view.camps)), self.hand))

    @property
    def _draws_ahead(self) -> float:
        """A player who is behind has time only for the quickest way out."""
        leader = max(len(camp.sets) for seat, camp in enumerate(self.view.camps) if seat != self.seat)
        return max(1, _DRAWS_WHEN_LEVEL + _DRAWS_FOR_A_SET * (len(self.camp.sets) - leader))

    @cached_property
    def rescue_odds(self) -> RescueOdds:
        return rescue_odds_for(self.content, self.camp, self.hand, self.supply)

    @cached_property
    def dangers(self) -> list[str]:
        """The Injuries that may yet be played on it."""
        shown = (camp.shown for seat, camp in enumerate(self.view.camps) if seat != self.seat)
        return [*filter(self.content.injury.__contains__, sum(shown, self.unseen))]

    def has_room(self) -> bool:
        """Whether it can keep its hand without the hand limit costing it a second discard."""
        return not self.view.has_hand_limit or len(self.hand) <= HAND_LIMIT + 1

    def lapses(self) -> bool:
        return self.chance.fraction() < self.level.lapses

    def remark(self, often: float, *wordings: str) -> str:
        """Sometimes, one of `wordings`. A remark may speak only of what the table can see."""
        return self.chance.pick(wordings) if self.chance.fraction() < often else ""
