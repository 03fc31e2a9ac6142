"""A tribe's position in expected final points: tonight played well, and what that leaves for later."""

from collections.abc import Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.outlive.effect_values import event_value
from game.ai.outlive.night.materials_plan import HARDWARE, Items, MaterialsPlanner, MaterialsState, Stock
from game.ai.outlive.night.supplies_plan import SuppliesPlanner, SuppliesState
from game.ai.outlive.point_values import CACHED_VALUES, EVENTS, PointValues
from game.core.piles import without
from game.core.seats import clockwise
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.tribe import Room, Tribe
from game.rules.outlive.effects import Hunger
from game.rules.outlive.night.event_cards import event_discounts
from game.rules.outlive.night.radiation import wave
from game.rules.outlive.payments.prices import Discount, lacking
from game.rules.outlive.state import PublicState
from game.rules.outlive.view import View

UNCONTESTED = 0.95
"""The odds of getting an event that the tribe can pay for. Short of 1, so that it solves without delay."""
CONTESTED = 0.15
"""The same when a tribe earlier in the order can pay for it too."""

_KINDS = (*SUPPLIES, *HARDWARE)
_counts = itemgetter(*_KINDS)
Discounts = tuple[Discount, ...]


class Holdings(NamedTuple):
    """What a tribe brings to the Night, apart from its stores."""

    rooms: tuple[Room, ...]
    airlock: int
    broken: Items
    fixed: Items
    solved: Items


class Appraisal:
    """Judges variations of one seat's tribe, with the rest of the valley as it stands."""

    def __init__(self, view: View, seat: int, values: PointValues) -> None:
        self._view, self._seat, self._values = view, seat, values
        self._night_estimate = _night_estimate(values, view.crises, view.foreseen[:1], wave(view, seat))
        self._contested = contested(view, seat)
        self._discounts: dict[tuple[Room, ...], Discounts] = {}

    def worth(self, tribe: Tribe, step: int = EVENTS) -> float:
        """With the Night still to be played from `step`. Only differences between worths mean anything."""
        night, prey = self._night_estimate, self._values.content.prey
        banked = sum([night.event_values.get(card, 0.0) for card in tribe.solved])
        banked += sum([prey[each].points for each in tribe.trophies]) - tribe.gauge * self._values.gauge
        holdings = Holdings(tribe.rooms, tribe.airlock, tribe.broken, tribe.fixed, tribe.solved)
        if step > EVENTS or not night.event_values:
            return banked + night.after_events(holdings, _counts(tribe.stores), step)
        if (discounts := self._discounts.get(tribe.rooms)) is None:
            public = with_tribe(self._view, self._seat, tribe)
            discounts = self._discounts[tribe.rooms] = tuple(event_discounts(public, self._seat))
        return banked + night.solving(holdings, _counts(tribe.stores), discounts, self._contested, 0)


def with_tribe(public: PublicState, seat: int, tribe: Tribe) -> PublicState:
    """The valley with this in place of the seat's tribe."""
    tribes = public.tribes.copy()
    tribes[seat] = tribe
    return replace(public, tribes=tribes)


def contested(public: PublicState, seat: int) -> Items:
    """The events that a tribe which solves before this one can pay for."""
    leads = (public.turn if public.step == "events" else None, public.first_aboard, public.first)
    order = clockwise(next(lead for lead in leads if lead is not None), len(public.tribes))
    earlier = [public.tribes[rival].stores for rival in order[: order.index(seat)]]
    costs = public.content.costs
    return tuple([card for card in public.crises if any(not lacking(each, costs[card]) for each in earlier)])


class NightEstimate:
    """One Night, played out for any estate and stores. Search meets the same ones again and again."""

    def __init__(self, values: PointValues, crises: Items, foreseen: Items, wave: int) -> None:
        """Solving an event comes too late to soften the `wave`."""
        self._values, self._crises, self._wave = values, crises, wave
        self.event_values = {card: event_value(values, card) for card in crises}
        self.solving = cache(self._solving)
        self.after_events = cache(self._after_events)
        self._payments = cache(self._ways_to_pay)
        self._plans = cache(SuppliesPlanner(values).plans)
        self._materials_worth = cache(MaterialsPlanner(values, (*crises, *foreseen)).worth)
        hungers = {} if values.sealed else values.content.by_effect[Hunger]
        self._hungers = {card: hungers[card].supplies for card in crises if card in hungers}

    def _solving(
        self, holdings: Holdings, stores: Stock, discounts: Discounts, contested: Items, start: int
    ) -> float:
        """With the best choice among the events from `start` on."""
        passing = best = self.after_events(holdings, stores, EVENTS)
        for index, card, left, unused in self._payments(stores, discounts):
            if index >= start and card not in holdings.solved:
                after = Holdings(*holdings[:-1], (*holdings.solved, card))
                worth = self.event_values[card] + self.solving(after, left, unused, contested, index + 1)
                odds = CONTESTED if card in contested else UNCONTESTED
                best = max(best, passing + odds * (worth - passing))
        return best

    def _ways_to_pay(self, stores: Stock, discounts: Discounts) -> list[tuple[int, str, Stock, Discounts]]:
        """Each affordable way to pay for each event, with the stores and the discounts that it leaves."""
        held, costs = dict(zip(_KINDS, stores, strict=True)), self._values.content.costs
        return [
            (index, card, tuple([held[kind] - paid.count(kind) for kind in _KINDS]), unused)
            for index, card in enumerate(self._crises)
            for paid, unused in _exact_payments(costs[card], lacking(held, costs[card]), discounts)
        ]

    def _after_events(self, holdings: Holdings, stores: Stock, step: int) -> float:
        rooms, airlock, broken, fixed, solved = holdings
        meat, water, cans = stores[: len(SUPPLIES)]
        hunger = sum([supplies for card, supplies in self._hungers.items() if card not in solved])
        owned = MaterialsState(
            stores[len(SUPPLIES) :], broken, fixed, sum([room.built for room in rooms]), solved
        )
        plans = self._plans(SuppliesState(rooms, airlock, meat, water, cans, hunger, self._wave), step)
        return max(
            [
                worth + materials
                for worth, builds, building, fixing in plans
                if (materials := self._materials_worth(owned, builds, building, fixing, step)) is not None
            ]
        )


_night_estimate = lru_cache(CACHED_VALUES)(NightEstimate)


def _exact_payments(cost: Items, short: Items, discounts: Discounts) -> Iterator[tuple[Items, Discounts]]:
    if not short:
        yield cost, discounts
    for off in discounts:
        if len(short) <= off.tokens and all(token in off.kinds for token in short):
            waived = [token for token in (*short, *without(cost, short)) if token in off.kinds][: off.tokens]
            if waived:
                yield without(cost, waived), tuple(each for each in discounts if each.card != off.card)
