"""Estimates tonight's best use of materials: repairs first, then rooms, and what is left in store."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.outlive.effect_values import USUALLY, effect_value, event_value
from game.ai.outlive.point_values import REPAIRS, ROOMS, PointValues
from game.core.piles import without
from game.rules.outlive.components.resources import AMMUNITION, MATERIALS
from game.rules.outlive.night.equipment import pairs, partner

HARDWARE = (*MATERIALS, AMMUNITION)
Stock = tuple[int, ...]
"""How much there is of each `HARDWARE`."""
Items = tuple[str, ...]

CACHE_SIZE = 4096
SPARE_ROOMS = 2
"""A full airlock can move into this many empty rooms."""
SPARE_TILE = 0.35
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


class RoomNeeds(NamedTuple):
    """What a plan for the supplies and survivors means for the materials."""

    builds: int
    """The rooms that must be built tonight to carry it out."""
    empty: int
    """The built rooms that it leaves empty, up to `SPARE_ROOMS`."""
    build_discounts: tuple[int, ...]
    later_discount: int
    """On one room in each later round."""
    fix_discounts: tuple[int, ...]
    """The largest first."""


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
        self._repaired = cache(self._repair)
        self._rooms = cache(self._rooms_worth)
        self._tolls = {each.toll for each in values.content.location.values()}

    def worth(self, owned: MaterialsState, needs: RoomNeeds, step: int) -> float | None:
        """With the best use of the materials and discounts, or `None` if it cannot pay for the rooms."""
        cost = self._values.content.shelter.room_cost
        unbuilt = len(self._values.rooms) - owned.built if step <= ROOMS else 0
        prices = [*[max(0, cost - off) for off in needs.build_discounts], *[cost] * unbuilt][:unbuilt]
        owed = sum(prices[: needs.builds])
        if owed > sum(owned.stock[: len(MATERIALS)]):
            return None
        if step <= REPAIRS and owned.broken:
            owned = self._repaired(owned, needs.fix_discounts, owed)
        stock, built, empty = _less_any(owned.stock, owed), owned.built + needs.builds, needs.empty
        best = self._stores(stock, owned.solved) + self._rooms(built, empty, needs.later_discount)
        for price in prices[needs.builds :] if self._values.nights else ():
            if price > sum(stock[: len(MATERIALS)]):
                break
            stock, built, empty = _less_any(stock, price), built + 1, empty + 1
            best = max(
                best, self._stores(stock, owned.solved) + self._rooms(built, empty, needs.later_discount)
            )
        return best + self._kit(owned.broken, owned.fixed)

    def _repair(self, owned: MaterialsState, discounts: tuple[int, ...], owed: int) -> MaterialsState:
        """Makes the repair that gains most, then the next, keeping back the materials `owed` for rooms."""
        discount = discounts[0] if discounts else 0
        best, most = owned, self._stores(_less_any(owned.stock, owed), owned.solved)
        for cost, broken, fixed, gain in self._repairs(owned.broken, owned.fixed):
            stock = less(owned.stock, cost, discount)
            if stock is None or sum(stock[: len(MATERIALS)]) < owed:
                continue
            if (worth := gain + self._stores(_less_any(stock, owed), owned.solved)) > most:
                best, most = MaterialsState(stock, broken, fixed, owned.built, owned.solved), worth
        return owned if best is owned else self._repaired(best, discounts[1:], owed)

    def _repairs_among(self, broken: Items, fixed: Items) -> list[tuple[Stock, Items, Items, float]]:
        """What each repair costs, what is then broken and fixed, and what that gains."""
        kits = {item: (without(broken, (item,)), tuple(sorted((*fixed, item)))) for item in broken}
        before = self._kit(broken, fixed)
        return [(self._cost(item), *kit, self._kit(*kit) - before) for item, kit in kits.items()]

    def _rooms_worth(self, built: int, empty: int, later_discount: int) -> float:
        """The shelter plan counts on a discount in every round, so rounds with nothing to build come off."""
        values, weights = self._values, self._values.weights
        if not values.nights:
            return 0.0
        spare = weights.eve_spare_room if values.nights == 1 else weights.spare_room
        idle = max(0, values.nights - (len(values.rooms) - built))
        unused = idle * later_discount * USUALLY * weights.material * weights.room_power
        return built * weights.room + min(empty, SPARE_ROOMS) * spare - unused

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
        worth = pairs(content, fixed) * values.pair_points
        worth += sum(values.item_points(item) + self._power(item) * values.nights for item in fixed)
        if values.nights:
            worths = sorted((self._broken_item_worth(item, broken, fixed) for item in broken), reverse=True)
            worth += sum(each * BACKLOG**place for place, each in enumerate(worths))
            unpaired = sum(not partner(content, item, fixed) for item in fixed)
            worth += values.weights.pairing * values.pair_points * unpaired
        return worth

    def _broken_item_worth(self, item: str, broken: Items, fixed: Items) -> float:
        """What a broken equipment may yet bring, if it is fixed tomorrow."""
        values, content = self._values, self._values.content
        paired = 1.0 if partner(content, item, fixed) else 0.5 if partner(content, item, broken) else 0.0
        gain = values.item_points(item) + self._power(item) * (values.nights - 1)
        gain += max(paired, values.weights.pairing) * values.pair_points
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
