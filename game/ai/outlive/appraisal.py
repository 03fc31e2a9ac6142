"""A tribe's position in expected final points: tonight played well, and what that leaves for later."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from game.ai.outlive.housing import Household, Housing
from game.ai.outlive.outlook import EVENTS, Outlook
from game.ai.outlive.perks import harm
from game.ai.outlive.works import HARDWARE, Works, Yard
from game.core.piles import without
from game.rules.outlive.crises import event_discounts
from game.rules.outlive.effects import Hunger
from game.rules.outlive.powers import suffered
from game.rules.outlive.prices import Discount, lacking
from game.rules.outlive.radiation import wave
from game.rules.outlive.resources import CAN, MEAT, WATER
from game.rules.outlive.tribe import Room, Tribe

UNCONTESTED = 0.95
"""The odds of getting an event that the tribe can pay for. Short of 1, so that it solves without delay."""
CONTESTED = 0.15
"""The same when a tribe earlier in the order can pay for it too."""


class Appraisal:
    """Judges the variations of one seat's tribe that come up in one decision, and remembers their parts."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        valley = outlook.valley
        self._prizes = {card: self._prize(card) for card in valley.crises}
        self._odds = {card: CONTESTED if self._contested(card) else UNCONTESTED for card in valley.crises}
        self._discounts = cache(self._event_discounts)
        self._plans = cache(Housing(outlook).plans)
        self._works = cache(Works(outlook, self._prizes).worth)
        self._hardships = cache(self._hardships_after)

    def worth(self, tribe: Tribe, step: int = EVENTS) -> float:
        """With the Night still to be played from `step`. Only differences between worths mean anything."""
        prey = self.outlook.content.prey
        banked = sum(self._prizes.get(card, 0.0) for card in tribe.solved)
        banked += sum(prey[each].points for each in tribe.trophies) - tribe.gauge * self.outlook.gauge
        if step > EVENTS or not self._prizes:
            return banked + self._after_events(tribe, tribe.stores, tribe.solved, step)
        events = without(self._prizes, tribe.solved)
        return banked + self._solving(tribe, tribe.stores, tribe.solved, events, self._discounts(tribe.rooms))

    def _solving(
        self,
        tribe: Tribe,
        stores: dict[str, int],
        solved: tuple[str, ...],
        events: tuple[str, ...],
        discounts: list[Discount],
    ) -> float:
        passing = best = self._after_events(tribe, stores, solved, EVENTS)
        for index, card in enumerate(events):
            for left, unused in self._payments(stores, card, discounts):
                worth = self._prizes[card] + self._solving(
                    tribe, left, (*solved, card), events[index + 1 :], unused
                )
                best = max(best, passing + self._odds[card] * (worth - passing))
        return best

    def _payments(
        self, stores: dict[str, int], event: str, discounts: list[Discount]
    ) -> Iterator[tuple[dict[str, int], list[Discount]]]:
        """The stores and the discounts that each affordable way to pay would leave."""
        cost = self.outlook.content.costs[event]
        short = lacking(stores, cost)
        if not short:
            yield _spent(stores, cost), discounts
        for off in discounts:
            waived = [token for token in (*short, *without(cost, short)) if token in off.kinds][: off.tokens]
            if waived and not without(short, waived):
                yield (
                    _spent(stores, without(cost, waived)),
                    [each for each in discounts if each.card != off.card],
                )

    def _after_events(
        self, tribe: Tribe, stores: dict[str, int], solved: tuple[str, ...], step: int
    ) -> float:
        supplies = stores[MEAT], stores[WATER], stores[CAN]
        home = Household(tribe.rooms, tribe.airlock, *supplies, *self._hardships(solved))
        built = sum([room.built for room in tribe.rooms])
        yard = Yard(tuple([stores[kind] for kind in HARDWARE]), tribe.broken, tribe.fixed, built, solved)
        return max(
            plan.worth + works
            for plan in self._plans(home, step)
            if (works := self._works(yard, *plan[1:], step)) is not None
        )

    def _hardships_after(self, solved: tuple[str, ...]) -> tuple[int, int]:
        """The extra supplies that tonight takes, and its wave, which solving comes too late to soften."""
        seat = self.outlook.seat
        valley = replace(self.outlook.valley, crises=without(self.outlook.valley.crises, solved))
        return sum(each.supplies for each in suffered(valley, seat, Hunger)), wave(self.outlook.valley, seat)

    def _event_discounts(self, rooms: tuple[Room, ...]) -> list[Discount]:
        outlook = self.outlook
        return event_discounts(outlook.imagine(replace(outlook.tribe, rooms=rooms)), outlook.seat)

    def _prize(self, event: str) -> float:
        outlook = self.outlook
        card = outlook.content.event[event]
        relief = outlook.weights.relief * outlook.nights * harm(outlook, card.effect)
        return card.points * (1 + outlook.spite) + relief

    def _contested(self, event: str) -> bool:
        valley = self.outlook.valley
        order = valley.order()
        earlier = order[: order.index(self.outlook.seat)] if valley.phase == "day" else []
        return any(not lacking(valley.tribes[rival].stores, valley.content.costs[event]) for rival in earlier)


def _spent(stores: dict[str, int], tokens: tuple[str, ...]) -> dict[str, int]:
    left = stores.copy()
    for token in tokens:
        left[token] -= 1
    return left
