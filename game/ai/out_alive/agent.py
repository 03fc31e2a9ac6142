"""One AI seat at one decision: what it holds, and how it reads the table."""

from functools import cached_property

from game.ai.out_alive.levels import Level
from game.ai.out_alive.rescue_odds import RescueOdds, Route, rescue_odds_for
from game.ai.out_alive.supply import Supply, counted_supply
from game.ai.policy import Situation
from game.core.piles import kinds, without
from game.rules.out_alive.content import Cards
from game.rules.out_alive.setup import DEALT
from game.rules.out_alive.state import HAND_LIMIT, all_cards
from game.rules.out_alive.view import View

_CARDS_TO_A_HIDDEN_SET = 4
"""A hand that has grown by this many cards is taken to hide a set."""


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
            return counted_supply(self.view, self.unseen, self.view.deck_size)
        return Supply(without(all_cards(self.content, len(self.view.camps)), self.hand))

    @cached_property
    def rescue_odds(self) -> RescueOdds:
        return self.rescue_odds_of(self.seat)

    @cached_property
    def way_out(self) -> Route | None:
        """The route that it can finish this turn, moving the fewest sets, if there is one."""
        laid, survival = set(self.camp.sets), self.content.survival
        stuck = {card for card in laid if survival[card].need in self.view.lifted}
        routes = [route for route in self.rescue_odds.complete() if stuck.issubset(route.sets)]
        return max(routes, key=lambda route: len(laid.intersection(route.sets)), default=None)

    @cached_property
    def dangers(self) -> list[str]:
        """The Injuries that may yet be played on it."""
        shown = (camp.shown for seat, camp in enumerate(self.view.camps) if seat != self.seat)
        return [*kinds(filter(self.content.injury.__contains__, sum(shown, self.unseen)))]

    def threat_to(self, card: str) -> str | None:
        """One of its dangers that would ruin the set of this Survival card."""
        need = self.content.survival[card].need
        return next((injury for injury in self.dangers if self.content.injury[injury].ruins == need), None)

    def has_room(self, more: int = 0) -> bool:
        """Whether it could hold that many more cards without the hand limit costing it a second discard."""
        return not self.view.options.hand_limit or len(self.hand) + more <= HAND_LIMIT + 1

    def rescue_odds_of(self, seat: int) -> RescueOdds:
        """For a rival, from the sets laid and the cards that they were seen to take."""
        return rescue_odds_for(self.content, self.view.camps[seat], self.view.known_hand(seat), self.supply)

    def progress(self, seat: int) -> float:
        """How many sets a rival seems to have, laid or not."""
        hidden = max(0, self.view.hand_sizes[seat] - DEALT) / _CARDS_TO_A_HIDDEN_SET
        return len(self.view.camps[seat].sets) + hidden

    def lapses(self) -> bool:
        return self.chance.fraction() < self.level.lapses

    def remark(self, often: float, *wordings: str) -> str:
        """Sometimes, one of `wordings`. A remark may speak only of what the table can see."""
        return self.chance.pick(wordings) if self.chance.fraction() < often else ""
