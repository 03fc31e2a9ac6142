"""The supplies' side of a Night, rehearsed: the meal, the wave, recruiting and filling rooms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.outlive.effect_values import effect_value, output
from game.ai.outlive.point_values import FEED, FIX, RADIATION, RECRUIT, ROOMS, PointValues
from game.rules.outlive import effects as fx
from game.rules.outlive.components.tribe import Room


class SuppliesState(NamedTuple):
    """All that this side of the Night depends on."""

    rooms: tuple[Room, ...]
    airlock: int
    meat: int
    water: int
    cans: int
    hunger: int
    """The supplies that events add to the meal."""
    wave: int


class Plan(NamedTuple):
    worth: float
    builds: int
    """The rooms that must be built tonight to carry it out."""
    build_discounts: tuple[int, ...]
    fix_discounts: tuple[int, ...]


class SpareSupplies(NamedTuple):
    """What is left for recruiting."""

    supplies: int
    cans: int
    water: int
    """As much as will keep."""


class SuppliesPlanner:
    def __init__(self, values: PointValues) -> None:
        self._values = values
        self._tiles = [values.content.room[card] for card in values.rooms]
        self._slots = [tile.slots for tile in self._tiles]
        power = values.weights.room_power * values.nights
        self._powers = [power and power * effect_value(values, tile.effect) for tile in self._tiles]
        self._outputs = [output(values, tile.effect) for tile in self._tiles]
        self._airlocks = [self._airlock_worth(size) for size in range(values.content.shelter.airlock + 1)]
        self._enough = sum(self._slots) - values.nights * values.weights.growth

    def plans(self, home: SuppliesState, step: int) -> list[Plan]:
        """The best plan for each call that it makes on materials."""
        best: dict[tuple[object, ...], Plan] = {}
        for tapped, dose in self._taps(home.rooms):
            living = [room.survivors for room in home.rooms]
            airlock, leftover = self._feed(home, living, tapped, step)
            if step <= RADIATION:
                dose += max(0, home.wave - airlock - self._filtered(living))
            for plan in self._fillings(home.rooms, living, airlock, leftover, step):
                worth, call = plan.worth - dose * self._values.gauge, plan[1:]
                if call not in best or worth > best[call].worth:
                    best[call] = Plan(worth, *call)
        return list(best.values())

    def _taps(self, rooms: Sequence[Room]) -> Iterator[tuple[int, int]]:
        """The water from rooms and the rise of the gauge, without the tainted water and then with it."""
        clean = tainted = dose = 0
        for room, tile in zip(rooms, self._tiles, strict=True):
            if isinstance(tap := tile.effect, fx.Tap) and room.survivors >= tile.slots:
                if tap.radiation and not room.uses:
                    tainted, dose = tainted + tap.water, dose + tap.radiation
                else:
                    clean += tap.water - room.uses
        yield clean, 0
        if tainted:
            yield clean + tainted, dose

    def _feed(
        self, home: SuppliesState, living: list[int], tapped: int, step: int
    ) -> tuple[int, SpareSupplies]:
        """Takes the starved out of `living`, and gives the airlock and the larder after the meal."""
        content = self._values.content
        airlock, water = home.airlock, home.water + tapped
        supplies = home.meat + water + home.cans
        if step <= FEED:
            eaten = home.hunger + sum(tile.upkeep for tile, n in zip(self._tiles, living, strict=True) if n)
            thirst = self._thirst(airlock)
            drunk = max(0, min(thirst, water, supplies - eaten))
            airlock = max(0, airlock - thirst + drunk)
            supplies -= drunk + eaten
            water -= drunk + max(0, eaten - home.meat)
            if supplies < 0:
                self._starve(living, -supplies)
                supplies = 0
        kept = max(0, min(water, home.water, content.shelter.water_kept))
        return airlock, SpareSupplies(supplies, min(home.cans, supplies), kept)

    def _starve(self, living: list[int], missing: int) -> None:
        for index in sorted(range(len(living)), key=lambda index: living[index] >= self._slots[index]):
            if living[index] and missing:
                unfed = min(missing, self._tiles[index].upkeep)
                living[index] = max(0, living[index] - unfed)
                missing -= unfed

    def _filtered(self, living: Sequence[int]) -> int:
        return sum(
            tile.effect.blocks
            for tile, survivors in zip(self._tiles, living, strict=True)
            if isinstance(tile.effect, fx.Filter) and survivors >= tile.slots
        )

    def _places(self, rooms: Sequence[Room], living: Sequence[int], airlock: int, step: int) -> int:
        """How many recruits the airlock can take. Until they come, survivors can leave it for built rooms."""
        if step > RECRUIT:
            return 0
        free = sum(
            room.built * max(0, slots - n) for room, slots, n in zip(rooms, self._slots, living, strict=True)
        )
        return len(self._airlocks) - 1 - airlock + (min(airlock, free) if step < RECRUIT else 0)

    def _fillings(
        self, rooms: Sequence[Room], living: list[int], airlock: int, leftover: SpareSupplies, step: int
    ) -> Iterator[Plan]:
        """Fill no room, then the best one, then the best two, and so on: built rooms only, and then any."""
        slots, capacity = self._slots, len(self._airlocks) - 1
        recruits = min(leftover.supplies, self._places(rooms, living, airlock, step))
        worths = [self._room_worth(index, rooms[index], n, step) for index, n in enumerate(living)]
        gains = {
            index: self._room_worth(index, room, slots[index], step) - worths[index]
            for index, room in enumerate(rooms)
            if 0 < slots[index] - living[index] <= airlock + recruits
            and step <= (FIX if room.built else ROOMS)
        }
        order = sorted(
            gains, key=lambda index: (-gains[index] / (slots[index] - living[index]), slots[index])
        )
        if not self._values.nights:
            order.sort(key=lambda index: slots[index] - living[index])
        built = [index for index in order if rooms[index].built]
        yield self._plan(rooms, living, sum(worths), airlock, leftover, step, recruits)
        for queue in (built, order) if built != order else (built,):
            filled, worth, waiting, queued = living.copy(), sum(worths), airlock, 0
            for index in queue:
                need = slots[index] - living[index]
                # Building follows recruiting, so a new room's survivors must all wait in the airlock.
                late = 0 if rooms[index].built else need
                if need <= waiting + recruits and queued + late <= capacity:
                    filled[index], worth = slots[index], worth + gains[index]
                    waiting, queued = waiting - need, queued + late
                    yield self._plan(rooms, filled, worth, waiting, leftover, step, recruits, queued)

    def _plan(
        self,
        rooms: Sequence[Room],
        living: Sequence[int],
        worth: float,
        waiting: int,
        leftover: SpareSupplies,
        step: int,
        recruits: int,
        queued: int = 0,
    ) -> Plan:
        """`waiting` is the airlock before recruiting. It is negative if the rooms need recruits."""
        builds = full = spare = 0
        building: tuple[int, ...] = ()
        fixing: tuple[int, ...] = ()
        for room, tile, survivors in zip(rooms, self._tiles, living, strict=True):
            if survivors < tile.slots:
                spare += room.built * (tile.slots - survivors)
                continue
            full += 1
            builds += not room.built
            if isinstance(off := tile.effect, fx.BuildDiscount) and room.built and not room.uses:
                building += (off.materials,)
            elif isinstance(off, fx.FixDiscount) and room.uses <= bool(off.draws):
                fixing += (off.materials,)
        values, places = self._values, len(self._airlocks) - 1 - queued
        most = waiting + recruits
        if values.nights:
            sizes = range(max(0, waiting), max(0, waiting, min(most, places)) + 1)
            worth += self._best_airlock(sizes, waiting, leftover, sum(living))
        else:
            points = values.content.shelter.room_points
            worth += points[min(full, len(points) - 1)] + min(most, places + spare) * values.survivor
        return Plan(worth, builds, building, fixing)

    def _best_airlock(self, sizes: range, waiting: int, leftover: SpareSupplies, housed: int) -> float:
        """The worth of the airlock and of what stays in the larder, with the best number of recruits."""
        weights, worths = self._values.weights, []
        for size in sizes:
            left = leftover.supplies - size + waiting
            cans = min(left, leftover.cans)
            kept = cans * weights.can + min(left - cans, leftover.water) * weights.water
            worths.append(
                self._airlocks[size] + kept - weights.surplus * max(0, housed + size + cans - self._enough)
            )
        return max(worths)

    def _room_worth(self, index: int, room: Room, survivors: int, step: int) -> float:
        if not survivors:
            return 0.0
        values, tile = self._values, self._tiles[index]
        worth = survivors * values.survivor - tile.upkeep * values.upkeep
        if survivors >= tile.slots:
            worth += self._powers[index] + (self._outputs[index] if step <= ROOMS and not room.uses else 0)
        return worth

    def _airlock_worth(self, size: int) -> float:
        values = self._values
        worth = size * values.survivor - self._thirst(size) * values.upkeep
        if values.nights:
            blocked = min(size, values.content.hardship.waves[-values.nights])
            worth += blocked * values.gauge * (1 + values.weights.shield * (values.nights - 1))
        return worth

    def _thirst(self, airlock: int) -> int:
        water = self._values.content.hardship.airlock_water
        return water[min(airlock, len(water) - 1)]
