"""One AI seat at one decision: what it holds, and how it reads the table."""

from collections import Counter
from functools import cached_property

from game.ai.out_alive.levels import Level
from game.ai.out_alive.outlook import Outlook
from game.ai.policy import Choice, Situation
from game.core.messages import Action
from game.rules.out_alive.content import InjuryCard
from game.rules.out_alive.drawing import DEALT
from game.rules.out_alive.state import HAND_LIMIT, all_cards
from game.rules.out_alive.view import View

_CARDS_TO_A_HIDDEN_SET = 4
"""A hand that has grown by this many cards is taken to hide a set."""


class Hiker:
    def __init__(self, level: Level, situation: Situation[View]) -> None:
        self.level, self.chance, self.actions = level, situation.chance, situation.actions
        self.view, self.seat = situation.view, situation.seat
        self.content = self.view.content
        self.hand, self.camp = self.view.hand, self.view.camps[self.seat]

    @cached_property
    def supply(self) -> Counter[str]:
        """The cards that it supposes may still turn up."""
        if self.level.counts:
            return self.view.unseen()
        return Counter(all_cards(self.content, len(self.view.camps))) - Counter(self.hand)

    @cached_property
    def outlook(self) -> Outlook:
        return self.outlook_of(self.seat)

    @cached_property
    def dangers(self) -> list[InjuryCard]:
        """The Injuries that may yet be played on it."""
        view, injuries = self.view, self.content.injury
        at_large = view.unseen()
        for seat in range(len(view.camps)):
            at_large.update(view.camps[seat].shown if seat != self.seat else ())
        return [injury for card, injury in injuries.items() if at_large[card]]

    @property
    def crowded(self) -> bool:
        """Whether the hand limit is about to cost it more than the one discard."""
        return self.view.options.hand_limit and len(self.hand) > HAND_LIMIT + 1

    def outlook_of(self, seat: int) -> Outlook:
        """For a rival, from the sets laid and the cards that they were seen to take."""
        camp = self.view.camps[seat]
        held = self.view.known_hand(seat) + self.content.with_tools(*camp.sets)
        return Outlook(self.content, held, camp.injuries, self.supply)

    def progress(self, seat: int) -> float:
        """How many sets a rival seems to have, laid or not."""
        hidden = max(0, self.view.hand_sizes[seat] - DEALT) / _CARDS_TO_A_HIDDEN_SET
        return len(self.view.camps[seat].sets) + hidden

    def lapses(self) -> bool:
        return self.chance.fraction() < self.level.lapses

    def say(self, action: Action, often: float, *wordings: str) -> Choice:
        """Take `action`, sometimes with a remark. A remark may speak only of what the table can see."""
        return Choice(action, self.chance.pick(wordings) if self.chance.fraction() < often else "")
