"""The materials' side of a Night, rehearsed: fixing, building, and what is left in store."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.outlive.effect_values import effect_value, event_value
from game.ai.outlive.point_values import FIX, ROOMS, PointValues
from game.core.piles import without
from game.rules.outlive.components.resources import AMMUNITION, MATERIALS
from game.rules.outlive.night.equipment import pairs, partner

HARDWARE = (*MATERIALS, AMMUNITION)
Stock = tuple[int, ...]
"""How much there is of each `HARDWARE`."""
Items = tuple[str, ...]

CACHE_SIZE = 4096
LAST_BUILDS = 2
"""A full airlock fills this many rooms that are built only on the last Night."""
SPARE_TILE = 0.1
"""Even a broken equipment that does not repay fixing may meet a discount or its pair."""
BACKLOG = 0.7
"""How likely each broken equipment is to be fixed, beside the one before it."""


class MaterialsState(NamedTuple):
    """All that this side of the Night depends on."""

    stock: Stock
    broken: Items
    fixed: Items
    built: int
    solved: Items


class MaterialsPlanner:
    def __init__(self, values: PointValues, events: Items) -> None:
        """`events` are those to save up for."""
        self._values = values
        self._profits = {event: profit for event in events if (profit := self._profit(event)) > 0}
        self._cost = cache(self._hardware_cost)
        self._stores = cache(self._stores_worth)
        self._kit = cache(self._kit_worth)
        self._power = cache(self._item_power)
        self._repairs = cache(self._repairs_among)
        self._rooms = [self._rooms_worth(built) for built in range(len(values.rooms) + 1)]
        self._tolls = {each.toll for each in values.content.location.values()}

    def worth(
        self, owned: MaterialsState, builds: int, building: Stock, fixing: Stock, step: int
    ) -> float | None:
        """With the best use of the materials and discounts, or `None` if `builds` rooms are too many."""
        cost = self._values.content.shelter.room_cost
        unbuilt = len(self._values.rooms) - owned.built if step <= ROOMS else 0
        prices = [*(max(0, cost - off) for off in building), *[cost] * unbuilt][:unbuilt]
        owed = sum(prices[:builds])
        if owed > sum(owned.stock[: len(MATERIALS)]):
            return None
        if step <= FIX:
            owned = self._repair(owned, sorted(fixing, reverse=True), owed)
        stock, built = _less_any(owned.stock, owed), owned.built + builds
        best = self._stores(stock, owned.solved) + self._rooms[built]
        for price in prices[builds:] if self._values.nights else ():
            if price > sum(stock[: len(MATERIALS)]):
                break
            stock, built = _less_any(stock, price), built + 1
            best = max(best, self._stores(stock, owned.solved) + self._rooms[built])
        return best + self._kit(owned.broken, owned.fixed)

    def _repair(self, owned: MaterialsState, discounts: list[int], owed: int) -> MaterialsState:
        """Fix whatever gains most, again and again, keeping back the materials `owed` for rooms."""
        while True:
            best, most = owned, self._stores(_less_any(owned.stock, owed), owned.solved)
            for cost, broken, fixed, gain in self._repairs(owned.broken, owned.fixed):
                stock = less(owned.stock, cost, discounts[0] if discounts else 0)
                if stock is None or sum(stock[: len(MATERIALS)]) < owed:
                    continue
                if (worth := gain + self._stores(_less_any(stock, owed), owned.solved)) > most:
                    best, most = MaterialsState(stock, broken, fixed, owned.built, owned.solved), worth
            if best is owned:
                return owned
            owned, discounts = best, discounts[1:]

    def _repairs_among(self, broken: Items, fixed: Items) -> list[tuple[Stock, Items, Items, float]]:
        """What each repair costs, what is then broken and fixed, and what that gains."""
        kits = {item: (without(broken, (item,)), tuple(sorted((*fixed, item)))) for item in broken}
        before = self._kit(broken, fixed)
        return [(self._cost(item), *kit, self._kit(*kit) - before) for item, kit in kits.items()]

    def _rooms_worth(self, built: int) -> float:
        values = self._values
        needed_early = min(built, len(values.rooms) - LAST_BUILDS) if values.nights == 1 else 0
        return built * values.weights.room + needed_early * values.weights.late_room if values.nights else 0.0

    def _stores_worth(self, stock: Stock, solved: Items) -> float:
        values, weights = self._values, self._values.weights
        if not values.nights:
            return 0.0
        worth = 0.0
        for resource, held in zip(HARDWARE, stock, strict=True):
            worth += values.price[resource] * _tapered(held, weights.hoarding)
            worth += weights.toll if held and resource in self._tolls else 0.0
        savings = [self._saved_for(card, stock) for card in self._profits if card not in solved]
        return worth + weights.saving * max(savings, default=0.0)

    def _saved_for(self, event: str, stock: Stock) -> float:
        """The event's profit, as far as its cost is in hand."""
        share = sum(map(min, stock, self._cost(event))) / len(self._values.content.costs[event])
        return self._profits[event] * share**2

    def _profit(self, event: str) -> float:
        values = self._values
        return event_value(values, event) - sum(values.price[token] for token in values.content.costs[event])

    def _kit_worth(self, broken: Items, fixed: Items) -> float:
        values, content = self._values, self._values.content
        worth = float(pairs(content, fixed) * content.shelter.pair_points)
        worth += sum(content.equipment[item].points + self._power(item) * values.nights for item in fixed)
        if values.nights:
            worths = sorted((self._broken_item_worth(item, broken, fixed) for item in broken), reverse=True)
            worth += sum(each * BACKLOG**place for place, each in enumerate(worths))
            worth += values.weights.pairing * sum(not partner(content, item, fixed) for item in fixed)
        return worth

    def _broken_item_worth(self, item: str, broken: Items, fixed: Items) -> float:
        """What a broken equipment may yet bring, if it is fixed tomorrow."""
        values, content = self._values, self._values.content
        paired = 1.0 if partner(content, item, fixed) else 0.5 if partner(content, item, broken) else 0.0
        gain = content.equipment[item].points + self._power(item) * (values.nights - 1)
        gain += max(paired, values.weights.pairing) * content.shelter.pair_points
        cost = len(content.costs[item]) * values.weights.material * BACKLOG
        return SPARE_TILE + values.weights.repair * max(0.0, gain - cost)

    def _item_power(self, item: str) -> float:
        values = self._values
        return values.weights.item_power * effect_value(values, values.content.equipment[item].effect)

    def _hardware_cost(self, card: str) -> Stock:
        return tuple(map(self._values.content.costs[card].count, HARDWARE))


@lru_cache(CACHE_SIZE)
def _tapered(tokens: int, taper: float) -> float:
    return sum(taper**place for place in range(tokens))


@lru_cache(CACHE_SIZE)
def less(stock: Stock, cost: Stock, discount: int) -> Stock | None:
    """`stock` after paying, or `None` if it cannot. The discount goes on whatever is scarcest."""
    left, due = [held - price for held, price in zip(stock, cost, strict=True)], list(cost)
    for _ in range(min(discount, sum(cost))):
        scarcest = min((kind for kind, price in enumerate(due) if price), key=left.__getitem__)
        left[scarcest] += 1
        due[scarcest] -= 1
    return tuple(left) if min(left) >= 0 else None


@lru_cache(CACHE_SIZE)
def _less_any(stock: Stock, materials: int) -> Stock:
    """`stock` after paying with whichever materials are most plentiful."""
    left = list(stock)
    for _ in range(materials):
        left[max(range(len(MATERIALS)), key=left.__getitem__)] -= 1
    return tuple(left)
