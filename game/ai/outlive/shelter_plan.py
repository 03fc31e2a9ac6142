"""Plans the shelter to the end of the game: when to recruit, when to save supplies, and which rooms to fill.

Dynamic programming works back from the final score. A shelter is a set of occupied rooms, an airlock and
a stock of supplies. Each Day's supplies cost more the more of them are needed, which is what weighs a room's
upkeep against its power, and steady recruiting against a rush at the end.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.ai.outlive.day.hero_positions import usual_supplies
from game.ai.outlive.effect_values import effect_value, works_when_filled
from game.ai.outlive.point_values import CACHED_VALUES, PointValues
from game.rules.outlive.components.tribe import Tribe

Table = NDArray[np.float32]

MOST_MISSING = 3
"""An airlock below 0 stands for rooms that are occupied but lack this many survivors."""
MOST_STOCK = 8
MOST_SAVED = 2
"""The supplies that a Day can be expected to add to the stock, since meat spoils."""
DEAREST_SUPPLY = 4.0
"""No supply costs more than this, since going without loses only a survivor."""
IMPOSSIBLE = -1000.0
"""Finite, since a pack's airlock may be too small to make up `MOST_MISSING` in a Night."""
SURPLUS_SUPPLY = 0.4
"""Each one in stock beyond `MOST_STOCK`."""


def room_set(rooms: Iterable[int]) -> int:
    """The indexes of rooms, as the bits of a number."""
    return sum([1 << index for index in rooms])


class ShelterPlan:
    """What each shelter at the end of a Night will score, less what it will cost until then."""

    def __init__(self, values: PointValues) -> None:
        self._values, self._places = values, values.content.shelter.airlock
        tiles = [values.content.room[card] for card in values.rooms]
        powers = [values.weights.room_power * effect_value(values, tile.effect) for tile in tiles]
        late = [power * works_when_filled(tile.effect) for power, tile in zip(powers, tiles, strict=True)]
        self._sizes = _totals([1] * len(tiles)).astype(int)
        self._slots = _totals([tile.slots for tile in tiles]).astype(int)
        self._upkeeps = _totals([tile.upkeep for tile in tiles]).astype(int)
        self._late_powers = _totals(late)
        self._early_powers = _totals(powers) - self._late_powers
        self._airlocks = np.arange(-MOST_MISSING, self._places + 1)
        self._tables = [self._final_scores()]
        for nights in range(1, values.nights + 1):
            self._tables.append(self._a_round_earlier(nights))
        self._rows = cache(self._rows_of)

    def worth(self, nights: int, rooms: int, airlock: int, stock: int) -> float:
        """With that many Nights to come, and that `room_set` occupied."""
        rows = self._rows(nights, rooms)
        worth = rows[max(0, min(airlock, self._places) + MOST_MISSING)][min(stock, MOST_STOCK)]
        worth += min(0, airlock + MOST_MISSING) * DEAREST_SUPPLY
        return worth + max(0, stock - MOST_STOCK) * SURPLUS_SUPPLY

    def _rows_of(self, nights: int, rooms: int) -> list[list[float]]:
        rows: list[list[float]] = self._tables[nights][rooms].tolist()
        return rows

    def _final_scores(self) -> Table:
        """By rooms, airlock and stock. Each room is charged the materials that building it takes."""
        values = self._values
        rooms = np.array([values.room_points(size) - size * values.weights.room for size in self._sizes])
        rooms += _totals([values.goals.card(card) for card in values.rooms])
        scores = rooms[:, None] + (self._slots[:, None] + self._airlocks) * values.survivor
        return np.repeat(scores[:, :, None], MOST_STOCK + 1, axis=2).astype(np.float32)

    def _a_round_earlier(self, nights: int) -> Table:
        """The table for the Dawn that has that many Nights to come, from the table for the next Dawn."""
        values, airlocks = self._values, self._airlocks
        gains = self._late_powers + self._sizes * (values.weights.early_room if nights > 1 else 0)
        ends = self._with_best_rooms(self._tables[-1] + gains[:, None, None].astype(np.float32))
        recruits = np.arange(self._places + 1)
        after_recruiting = ends[:, airlocks[:, None] + MOST_MISSING + recruits]
        meals = self._upkeeps[:, None] + np.array([values.thirst(airlock) for airlock in airlocks.tolist()])
        costs = self._supply_costs(int(meals.max()), nights)
        at_nightfall = (after_recruiting.reshape(*meals.shape, 1, -1) - costs[meals]).max(axis=3)
        unblocked = np.maximum(0, values.content.hardship.waves[-nights] - np.maximum(0, airlocks))
        at_nightfall += (self._early_powers[:, None] - unblocked * values.gauge)[:, :, None].astype(
            np.float32
        )
        with_newcomer = at_nightfall[:, np.minimum(airlocks + 1, self._places) + MOST_MISSING]
        at_dawn: Table = at_nightfall + np.float32(values.weights.newcomers) * (with_newcomer - at_nightfall)
        return at_dawn

    def _with_best_rooms(self, table: Table) -> Table:
        """By rooms, survivors outside them and stock: the best of filling any further rooms with those."""
        sets, outside = np.arange(len(table))[:, None], np.arange(-MOST_MISSING, 2 * self._places + 1)
        by_survivors = np.full(
            (len(table), self._slots[-1] + len(outside), MOST_STOCK + 1), IMPOSSIBLE, np.float32
        )
        columns = self._slots[:, None] + outside + MOST_MISSING
        by_survivors[sets, columns[:, MOST_MISSING : len(self._airlocks)]] = table[:, MOST_MISSING:]
        for room in range(len(self._values.rooms)):
            halves = by_survivors.reshape(-1, 2, 1 << room, *by_survivors.shape[1:])
            np.maximum(halves[:, 0], halves[:, 1], out=halves[:, 0])
        best: Table = by_survivors[sets, columns]
        return best

    def _supply_costs(self, largest_meal: int, nights: int) -> Table:
        """By meal and stock, and then for each number of recruits and stock that is kept."""
        weights, usual = self._values.weights, usual_supplies(self._values)
        meal, stock, recruits, kept = np.ogrid[
            : largest_meal + 1, : MOST_STOCK + 1, : self._places + 1, : MOST_STOCK + 1
        ]
        needed = np.maximum(0, meal + recruits + kept - stock)
        shares = np.arange(1, needed.max() + 1) / usual
        prices = weights.first_supply + weights.supply_rise * shares * shares
        prices = np.minimum(DEAREST_SUPPLY, prices * (weights.last_day_supply if nights == 1 else 1))
        costs = np.where(kept > stock + MOST_SAVED, np.inf, np.append(0, prices.cumsum())[needed])
        return costs.reshape(largest_meal + 1, MOST_STOCK + 1, -1).astype(np.float32)


def _totals(amounts: Sequence[float]) -> NDArray[np.float64]:
    """The sum of the rooms' amounts, for every `room_set`."""
    totals = np.zeros(1)
    for amount in amounts:
        totals = np.append(totals, totals + amount)
    return totals


_shelter_plan = lru_cache(CACHED_VALUES)(ShelterPlan)


def shelter_plan(values: PointValues) -> ShelterPlan:
    """One plan serves a tribe for the whole game."""
    return _shelter_plan(values.before_the_game)


def next_room_worth(values: PointValues, tribe: Tribe, room: int) -> float:
    """Ranks the empty rooms by how good it would be to have filled each by the end of the next Night."""
    slots = values.content.room[tribe.rooms[room].card].slots
    if values.nights <= 1:
        return slots  # The rooms that are built on the last Night must all be filled from one airlock.
    rooms = room_set([index for index, each in enumerate(tribe.rooms) if each.survivors or index == room])
    return shelter_plan(values).worth(values.nights - 1, rooms, values.content.shelter.airlock - slots, 0)
