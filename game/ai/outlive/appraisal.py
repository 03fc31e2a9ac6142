"""A tribe's position in expected final points: tonight played well, and what that leaves for later."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.outlive.effect_values import event_value
from game.ai.outlive.night.materials_plan import HARDWARE, Items, MaterialsPlanner, MaterialsState, Stock
from game.ai.outlive.night.supplies_plan import Plans, SuppliesPlanner, SuppliesState
from game.ai.outlive.point_values import CACHED_VALUES, EVENTS, PointValues
from game.core.piles import without
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.tribe import Room, Tribe
from game.rules.outlive.effects import Blast, Hunger
from game.rules.outlive.night.event_cards import event_discounts
from game.rules.outlive.night.radiation import wave
from game.rules.outlive.payments.prices import Discount, lacking
from game.rules.outlive.state import PublicState

_KINDS = (*SUPPLIES, *HARDWARE)
_counts = itemgetter(*_KINDS)
Discounts = tuple[Discount, ...]
Odds = tuple[float, ...]
"""For each unsolved event, the chance that no rival takes it first."""


class Holdings(NamedTuple):
    """What a tribe brings to the Night, apart from its stores."""

    rooms: tuple[Room, ...]
    airlock: int
    broken: Items
    fixed: Items
    solved: Items


class Appraisal:
    """Judges variations of one seat's tribe, with the rest of the public state as it stands."""

    def __init__(
        self, public: PublicState, seat: int, values: PointValues, odds: Odds, foreseen: Items = ()
    ) -> None:
        self._public, self._seat, self._values, self._odds = public, seat, values, odds
        self._night = _night_estimate(values, public.crises, foreseen[:1], wave(public, seat))
        self._discounts: dict[tuple[Room, ...], Discounts] = {}

    def worth(self, tribe: Tribe, step: int = EVENTS) -> float:
        """With the Night still to be played from `step`. Only differences between worths mean anything."""
        night = self._night
        banked = night.banked(tribe.solved, tribe.trophies) - tribe.gauge * self._values.gauge
        holdings = Holdings(tribe.rooms, tribe.airlock, tribe.broken, tribe.fixed, tribe.solved)
        if step > EVENTS or not night.event_values:
            return banked + night.after_events(holdings, _counts(tribe.stores), step)
        if (discounts := self._discounts.get(tribe.rooms)) is None:
            public = with_tribe(self._public, self._seat, tribe)
            discounts = self._discounts[tribe.rooms] = tuple(event_discounts(public, self._seat))
        return banked + night.solving(holdings, _counts(tribe.stores), discounts, self._odds, 0)


def with_tribe(public: PublicState, seat: int, tribe: Tribe) -> PublicState:
    """The public state with this in place of the seat's tribe."""
    tribes = public.tribes.copy()
    tribes[seat] = tribe
    return replace(public, tribes=tribes)


class NightEstimate:
    """The worth of one Night for any holdings and stores. It is cached, since a search repeats them."""

    def __init__(self, values: PointValues, crises: Items, foreseen: Items, wave: int) -> None:
        """`wave` is tonight's if no event is solved."""
        self._values, self._crises, self._wave = values, crises, wave
        self.event_values = {card: event_value(values, card) for card in crises}
        self.banked = cache(self._banked)
        self.solving = cache(self._solving)
        self.after_events = cache(self._after_events)
        self._payments = cache(self._ways_to_pay)
        self._hardships = cache(self._hunger_and_wave)
        self._plans = _supplies_plans(values)
        self._materials_worth = cache(MaterialsPlanner(values, (*crises, *foreseen)).worth)

    def _banked(self, solved: Items, trophies: Items) -> float:
        values, content = self._values, self._values.content
        points = sum(self.event_values.get(card) or values.event_points(card) for card in solved)
        points += sum(content.prey[prey].points for prey in trophies) + values.goals.for_kills(len(trophies))
        for prey in dict.fromkeys(trophies):
            meat = content.prey[prey].meat
            more = meat[min(trophies.count(prey), len(meat) - 1)] - meat[0]
            points += more * values.weights.trophy * values.nights + values.goals.card(prey)
        return points

    def _solving(
        self, holdings: Holdings, stores: Stock, discounts: Discounts, odds: Odds, start: int
    ) -> float:
        """With the best choice among the events from `start` on."""
        passing = best = self.after_events(holdings, stores, EVENTS)
        for index, card, left, unused in self._payments(stores, discounts):
            if index >= start and card not in holdings.solved:
                after = Holdings(*holdings[:-1], (*holdings.solved, card))
                worth = self.event_values[card] + self.solving(after, left, unused, odds, index + 1)
                best = max(best, passing + odds[index] * (worth - passing))
        return best

    def _ways_to_pay(self, stores: Stock, discounts: Discounts) -> list[tuple[int, str, Stock, Discounts]]:
        """Each affordable way to pay for each event, with the stores and the discounts that it leaves."""
        held, costs = dict(zip(_KINDS, stores, strict=True)), self._values.content.costs
        return [
            (index, card, tuple([held[kind] - paid.count(kind) for kind in _KINDS]), unused)
            for index, card in enumerate(self._crises)
            for paid, unused in _exact_payments(costs[card], lacking(held, costs[card]), discounts)
        ]

    def _hunger_and_wave(self, solved: Items) -> tuple[int, int]:
        """The supplies that events add to the meal, and the wave."""
        hunger, wave = 0, self._wave
        for card in () if self._values.sealed else self._crises:
            match self._values.content.event[card].effect:
                case Hunger(supplies) if card not in solved:
                    hunger += supplies
                case Blast(factor) if card in solved:
                    wave //= factor
        return hunger, wave

    def _after_events(self, holdings: Holdings, stores: Stock, step: int) -> float:
        rooms, airlock, broken, fixed, solved = holdings
        meat, water, cans = stores[: len(SUPPLIES)]
        built = sum([room.built for room in rooms])
        owned = MaterialsState(stores[len(SUPPLIES) :], broken, fixed, built, solved)
        plans = self._plans(SuppliesState(rooms, airlock, meat, water, cans, *self._hardships(solved)), step)
        return max(
            [
                worth + materials
                for worth, needs in plans
                if (materials := self._materials_worth(owned, needs, step)) is not None
            ]
        )


_night_estimate = lru_cache(CACHED_VALUES)(NightEstimate)


@lru_cache(CACHED_VALUES)
def _supplies_plans(values: PointValues) -> Callable[[SuppliesState, int], Plans]:
    return cache(SuppliesPlanner(values).plans)


def _exact_payments(cost: Items, short: Items, discounts: Discounts) -> Iterator[tuple[Items, Discounts]]:
    if not short:
        yield cost, discounts
    for off in discounts:
        if len(short) <= off.tokens and all(token in off.kinds for token in short):
            waived = [token for token in (*short, *without(cost, short)) if token in off.kinds][: off.tokens]
            if waived:
                yield without(cost, waived), tuple(each for each in discounts if each.card != off.card)
