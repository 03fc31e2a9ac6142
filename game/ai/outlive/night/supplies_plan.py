"""Estimates tonight's best use of supplies: the meal, the wave, recruiting and filling rooms."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.ai.outlive.effect_values import effect_value, output, works_when_filled
from game.ai.outlive.night.materials_plan import SPARE_ROOMS, RoomNeeds
from game.ai.outlive.point_values import (
    FEED,
    FIX,
    RADIATION,
    RECRUIT,
    RECRUITING,
    REPAIRS,
    ROOMS,
    PointValues,
)
from game.ai.outlive.shelter_plan import room_set, shelter_plan
from game.rules.outlive import effects as fx
from game.rules.outlive.components.tribe import Room

MOST_FILLED = 4
"""The most empty rooms that one Night is tried with."""
MARGIN = 3.5
"""A plan that trails one that builds no more by this many points cannot make it up in materials."""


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


class SpareSupplies(NamedTuple):
    """What the meal leaves."""

    supplies: int
    keeping: int
    """Those of them that would last the Night."""


class Filling(NamedTuple):
    """Some rooms that could be filled tonight, and the shelter that they make."""

    moved: int
    """The survivors that they take."""
    vacancies: int
    """The places that can be filled before recruiting, which makes way in the airlock."""
    occupied: int
    """A `room_set`."""
    missing: int
    """The survivors that occupied rooms still lack."""
    points: float
    """For all that the shelter plan leaves out. On the last Night, for the rooms and those in them."""
    needs: RoomNeeds


Plans = list[tuple[float, RoomNeeds]]


class SuppliesPlanner:
    def __init__(self, values: PointValues) -> None:
        self._values, self._shelter = values, shelter_plan(values)
        self._places = values.content.shelter.airlock
        self._tiles = [values.content.room[card] for card in values.rooms]
        self._slots = [tile.slots for tile in self._tiles]
        self._powers = [values.weights.room_power * effect_value(values, tile.effect) for tile in self._tiles]
        self._outputs = [output(values, tile.effect) for tile in self._tiles]
        self._fillings = cache(self._best_fillings)
        self._after_meal = cache(self._plans_after_meal)

    def plans(self, home: SuppliesState, step: int) -> Plans:
        """The worth of the best plan for each demand that it could make on the materials."""
        plans: Plans = []
        for tapped, dose in self._taps(home.rooms):
            rooms, airlock, spare = self._feed(home, tapped, step)
            if step <= RADIATION:
                dose += max(0, home.wave - airlock - self._filtered(rooms))
            harm = dose * self._values.gauge
            after = self._after_meal(rooms, airlock, spare, max(step, RECRUIT))
            plans += [(worth - harm, needs) for worth, needs in after]
        return plans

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
        self, home: SuppliesState, tapped: int, step: int
    ) -> tuple[tuple[Room, ...], int, SpareSupplies]:
        """The rooms, the airlock and the supplies after the meal."""
        rooms, airlock, water = home.rooms, home.airlock, home.water + tapped
        supplies = home.meat + water + home.cans
        if step <= FEED:
            upkeeps = [tile.upkeep for tile, room in zip(self._tiles, rooms, strict=True) if room.survivors]
            eaten, thirst = home.hunger + sum(upkeeps), self._values.thirst(airlock)
            drunk = max(0, min(thirst, water, supplies - eaten))
            airlock = max(0, airlock - thirst + drunk)
            supplies -= drunk + eaten
            water -= drunk + max(0, eaten - home.meat)
            if supplies < 0:
                rooms, supplies = self._starved(rooms, -supplies), 0
        if not self._values.nights:
            return rooms, airlock, SpareSupplies(min(supplies, self._places), 0)
        kept = max(0, min(water, home.water, self._values.content.shelter.water_kept))
        return rooms, airlock, SpareSupplies(supplies, min(home.cans + kept, supplies))

    def _starved(self, rooms: tuple[Room, ...], short: int) -> tuple[Room, ...]:
        """Full rooms are the last to go short."""
        left = list(rooms)
        for index in sorted(
            range(len(rooms)), key=lambda index: rooms[index].survivors >= self._slots[index]
        ):
            card, built, survivors, uses = (room := rooms[index]).card, room.built, room.survivors, room.uses
            if survivors and (unfed := min(short, self._tiles[index].upkeep)):
                left[index], short = Room(card, built, max(0, survivors - unfed), uses), short - unfed
        return tuple(left)

    def _filtered(self, rooms: Sequence[Room]) -> int:
        return sum(
            tile.effect.blocks
            for tile, room in zip(self._tiles, rooms, strict=True)
            if isinstance(tile.effect, fx.Filter) and room.survivors >= tile.slots
        )

    def _plans_after_meal(
        self, rooms: tuple[Room, ...], airlock: int, spare: SpareSupplies, step: int
    ) -> Plans:
        plans: Plans = []
        affordable = min(spare.supplies, self._places) if step <= RECRUITING else 0
        for filling in self._fillings(rooms, step):
            cleared = min(airlock, filling.vacancies) if step <= RECRUIT else 0
            most, waiting = min(affordable, self._places - airlock + cleared), airlock - filling.moved
            if waiting + most >= 0:
                plans.append((self._with_best_recruits(filling, waiting, most, spare), filling.needs))
        plans.sort(reverse=True)
        kept: Plans = []
        for worth, needs in plans:
            if not any(
                better.builds <= needs.builds and (better == needs or worth < its - MARGIN)
                for its, better in kept
            ):
                kept.append((worth, needs))
        return kept

    def _with_best_recruits(self, filling: Filling, waiting: int, most: int, spare: SpareSupplies) -> float:
        """`waiting` is the airlock without recruits. It is negative if the rooms need some."""
        values = self._values
        if not values.nights:
            return filling.points + (waiting + most) * values.survivor
        worths = []
        perishable = spare.supplies - spare.keeping
        for recruits in range(max(0, -waiting, min(perishable, most, 2 - waiting)), most + 1):
            airlock = waiting + recruits
            stock = min(spare.supplies - recruits, spare.keeping)
            if values.raid and airlock < values.raid.guards:
                stock = max(0, stock - values.raid.amount)
            worth = self._shelter.worth(values.nights, filling.occupied, airlock - filling.missing, stock)
            if filling.missing:
                worth += self._airlock_points(airlock) - self._airlock_points(airlock - filling.missing)
            worths.append(worth - stock * values.weights.storage)
        return filling.points + max(worths)

    def _airlock_points(self, airlock: int) -> float:
        """What those in the airlock block and drink tomorrow."""
        values = self._values
        blocked = max(0, min(airlock, values.content.hardship.waves[-values.nights]))
        return blocked * values.gauge - values.thirst(airlock) * values.weights.supply

    def _best_fillings(self, rooms: tuple[Room, ...], step: int) -> list[Filling]:
        """Of the sets of rooms that take the same survivors and building, only the best."""
        vacant = [
            index
            for index, room in enumerate(rooms)
            if room.survivors < self._slots[index] and step <= (FIX if room.built else ROOMS)
        ]
        gaps = {index: self._slots[index] - rooms[index].survivors for index in vacant}
        occupied = room_set([index for index, room in enumerate(rooms) if room.survivors])
        begun = sum([bool(rooms[index].survivors) for index in vacant])
        best: dict[tuple[int, ...], tuple[float, tuple[int, ...]]] = {}
        for number in range(min(len(vacant), begun + MOST_FILLED) + 1):
            for chosen in combinations(vacant, number):
                late = [gaps[index] for index in chosen if not rooms[index].built]
                # Building follows recruiting, so a new room's survivors must all wait in the airlock.
                if sum(late) <= self._places:
                    kind = sum([gaps[index] for index in chosen]), sum(late), len(late), number
                    rank = self._rank(occupied, chosen)
                    if kind not in best or rank > best[kind][0]:
                        best[kind] = rank, chosen
        return [self._filling(rooms, chosen, step) for _, chosen in best.values()]

    def _rank(self, occupied: int, chosen: Sequence[int]) -> float:
        """For comparing sets of rooms that take the same number of survivors."""
        tonight = sum(
            [self._powers[index] for index in chosen if works_when_filled(self._tiles[index].effect)]
        )
        if not self._values.nights:
            return tonight + sum([self._values.goals.card(self._values.rooms[index]) for index in chosen])
        return tonight + self._shelter.worth(self._values.nights, occupied | room_set(chosen), 3, 2)

    def _filling(self, rooms: Sequence[Room], chosen: Sequence[int], step: int) -> Filling:
        values = self._values
        moved = vacancies = occupied = missing = full = builds = empty = later = 0
        points, building, fixing = 0.0, [], []
        for index, (room, tile) in enumerate(zip(rooms, self._tiles, strict=True)):
            living = tile.slots if index in chosen else room.survivors
            moved += living - room.survivors
            if room.built:
                vacancies += (living if values.nights else max(living, tile.slots)) - room.survivors
            occupied |= bool(living) << index
            points += (max(0, living - tile.slots) if values.nights else living) * values.survivor
            if living < tile.slots:
                empty += room.built and not living
                if living and values.nights:
                    missing += tile.slots - living
                    points -= self._powers[index] * (not works_when_filled(tile.effect))
                continue
            full, builds = full + 1, builds + (not room.built)
            off = tile.effect
            points += 0 if values.nights else values.goals.card(room.card)
            if not room.uses and step <= (REPAIRS if isinstance(off, fx.FixDiscount) else ROOMS):
                points += self._outputs[index]
            if isinstance(off, fx.BuildDiscount):
                later = max(later, off.materials)
                building += [off.materials] * (room.built and not room.uses)
            elif isinstance(off, fx.FixDiscount) and room.uses <= bool(off.draws):
                fixing.append(off.materials)
        if values.nights:
            points += full * values.weights.early_room
        else:
            points, empty, later = points + values.room_points(full), 0, 0
        needs = RoomNeeds(
            builds, min(empty, SPARE_ROOMS), tuple(building), later, tuple(sorted(fixing, reverse=True))
        )
        return Filling(moved, vacancies, occupied, missing, points, needs)
