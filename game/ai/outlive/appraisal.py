"""A tribe's position in expected final points: tonight played well, and what that leaves for later."""

from collections.abc import Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.outlive.housing import Household, Housing
from game.ai.outlive.outlook import EVENTS, OUTLOOKS, Outlook
from game.ai.outlive.perks import prize
from game.ai.outlive.works import HARDWARE, Items, Stock, Works, Yard
from game.core.piles import without
from game.core.seats import clockwise
from game.rules.outlive.crises import event_discounts
from game.rules.outlive.effects import Hunger
from game.rules.outlive.prices import Discount, lacking
from game.rules.outlive.radiation import wave
from game.rules.outlive.resources import SUPPLIES
from game.rules.outlive.state import Valley
from game.rules.outlive.tribe import Room, Tribe
from game.rules.outlive.view import View

UNCONTESTED = 0.95
"""The odds of getting an event that the tribe can pay for. Short of 1, so that it solves without delay."""
CONTESTED = 0.15
"""The same when a tribe earlier in the order can pay for it too."""

_KINDS = (*SUPPLIES, *HARDWARE)
_counts = itemgetter(*_KINDS)
Discounts = tuple[Discount, ...]


class Estate(NamedTuple):
    """What a tribe brings to the Night, apart from its stores."""

    rooms: tuple[Room, ...]
    airlock: int
    broken: Items
    fixed: Items
    solved: Items


class Appraisal:
    """Judges variations of one seat's tribe, with the rest of the valley as it stands."""

    def __init__(self, view: View, seat: int, outlook: Outlook) -> None:
        self._view, self._seat, self._outlook = view, seat, outlook
        self._rehearsal = _rehearsal(outlook, view.crises, view.foreseen[:1], wave(view, seat))
        self._contested = contested(view, seat)
        self._discounts: dict[tuple[Room, ...], Discounts] = {}

    def worth(self, tribe: Tribe, step: int = EVENTS) -> float:
        """With the Night still to be played from `step`. Only differences between worths mean anything."""
        rehearsal, prey = self._rehearsal, self._outlook.content.prey
        banked = sum([rehearsal.prizes.get(card, 0.0) for card in tribe.solved])
        banked += sum([prey[each].points for each in tribe.trophies]) - tribe.gauge * self._outlook.gauge
        estate = Estate(tribe.rooms, tribe.airlock, tribe.broken, tribe.fixed, tribe.solved)
        if step > EVENTS or not rehearsal.prizes:
            return banked + rehearsal.after_events(estate, _counts(tribe.stores), step)
        if (discounts := self._discounts.get(tribe.rooms)) is None:
            valley = imagine(self._view, self._seat, tribe)
            discounts = self._discounts[tribe.rooms] = tuple(event_discounts(valley, self._seat))
        return banked + rehearsal.solving(estate, _counts(tribe.stores), discounts, self._contested, 0)


def imagine(valley: Valley, seat: int, tribe: Tribe) -> Valley:
    """The valley with this in place of the seat's tribe."""
    tribes = valley.tribes.copy()
    tribes[seat] = tribe
    return replace(valley, tribes=tribes)


def contested(valley: Valley, seat: int) -> Items:
    """The events that a tribe which solves before this one can pay for."""
    leads = (valley.turn if valley.step == "events" else None, valley.first_aboard, valley.first)
    order = clockwise(next(lead for lead in leads if lead is not None), len(valley.tribes))
    earlier = [valley.tribes[rival].stores for rival in order[: order.index(seat)]]
    costs = valley.content.costs
    return tuple([card for card in valley.crises if any(not lacking(each, costs[card]) for each in earlier)])


class Rehearsal:
    """One Night, played out for any estate and stores. Search meets the same ones again and again."""

    def __init__(self, outlook: Outlook, crises: Items, foreseen: Items, wave: int) -> None:
        """Solving an event comes too late to soften the `wave`."""
        self._outlook, self._crises, self._wave = outlook, crises, wave
        self.prizes = {card: prize(outlook, card) for card in crises}
        self.solving = cache(self._solving)
        self.after_events = cache(self._after_events)
        self._payments = cache(self._ways_to_pay)
        self._plans = cache(Housing(outlook).plans)
        self._works = cache(Works(outlook, (*crises, *foreseen)).worth)
        hungers = {} if outlook.sealed else outlook.content.by_effect[Hunger]
        self._hungers = {card: hungers[card].supplies for card in crises if card in hungers}

    def _solving(
        self, estate: Estate, stores: Stock, discounts: Discounts, contested: Items, start: int
    ) -> float:
        """With the best choice among the events from `start` on."""
        passing = best = self.after_events(estate, stores, EVENTS)
        for index, card, left, unused in self._payments(stores, discounts):
            if index >= start and card not in estate.solved:
                after = Estate(*estate[:-1], (*estate.solved, card))
                worth = self.prizes[card] + self.solving(after, left, unused, contested, index + 1)
                odds = CONTESTED if card in contested else UNCONTESTED
                best = max(best, passing + odds * (worth - passing))
        return best

    def _ways_to_pay(self, stores: Stock, discounts: Discounts) -> list[tuple[int, str, Stock, Discounts]]:
        """Each affordable way to pay for each event, with the stores and the discounts that it leaves."""
        held, costs = dict(zip(_KINDS, stores, strict=True)), self._outlook.content.costs
        return [
            (index, card, tuple([held[kind] - paid.count(kind) for kind in _KINDS]), unused)
            for index, card in enumerate(self._crises)
            for paid, unused in _tenders(costs[card], lacking(held, costs[card]), discounts)
        ]

    def _after_events(self, estate: Estate, stores: Stock, step: int) -> float:
        rooms, airlock, broken, fixed, solved = estate
        meat, water, cans = stores[: len(SUPPLIES)]
        hunger = sum([supplies for card, supplies in self._hungers.items() if card not in solved])
        yard = Yard(stores[len(SUPPLIES) :], broken, fixed, sum([room.built for room in rooms]), solved)
        plans = self._plans(Household(rooms, airlock, meat, water, cans, hunger, self._wave), step)
        return max(
            [
                worth + works
                for worth, builds, building, fixing in plans
                if (works := self._works(yard, builds, building, fixing, step)) is not None
            ]
        )


_rehearsal = lru_cache(OUTLOOKS)(Rehearsal)


def _tenders(cost: Items, short: Items, discounts: Discounts) -> Iterator[tuple[Items, Discounts]]:
    if not short:
        yield cost, discounts
    for off in discounts:
        if len(short) <= off.tokens and all(token in off.kinds for token in short):
            waived = [token for token in (*short, *without(cost, short)) if token in off.kinds][: off.tokens]
            if waived:
                yield without(cost, waived), tuple(each for each in discounts if each.card != off.card)
