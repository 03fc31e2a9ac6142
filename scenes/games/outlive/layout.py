"""Positions and sizes. Extra width goes to the valley, and extra height to the log and the rooms as well."""

from functools import lru_cache

from pygame import FRect, Vector2

from game.rules.outlive.components.resources import AMMUNITION, MATERIALS, SUPPLIES
from game.rules.outlive.components.tribe import AIRLOCK, Place
from game.rules.outlive.view import View
from game.table.arrange import Column, columns, split
from game.table.nodes import Pose
from game.table.paint.cards import card_size
from game.table.paint.lettering import grown
from game.table.theme import BASE_SIZE, GAP
from scenes.match.board import BoardContext
from scenes.match.controls.prompt_bar import prompt_height

LARGE_CARD = card_size(250)
SITE = (232, 168)
DIORAMA = (220, 119)
FIGURE = (56, 58)
MIDDLE_WIDTH = 416
TAB_STORES = 17
"""The height of the row of stores that a narrow tab adds."""
STORES = (*SUPPLIES, *MATERIALS, AMMUNITION)

_EDGE, _SEAM = 8, 4
_COLUMN_WIDTH, _PROMPT_HEIGHT = 372, 46
_TRACK_LEFT, _TRACK_HEIGHT, _RING_TOP = 170, 50, 76
_TAB_HEIGHT, _FORECAST, _TURF, _GAUGE, _ROOMS, _STORES, _GEAR = 36, 38, 3, 24, 224, 32, 106
_GOALS_HEIGHT = 32
_SHELF_WIDTH, _MOST_WIDE_TABS = 136, 2
_PLAQUE, _CITY_EXTRA = 60, 30
_ROOMS_SHARE = 0.4
"""Of any height beyond the least window's. The log takes the rest."""

_RING = ((-0.83, -1), (0, -1), (0.83, -1), (1, 0), (0.83, 1), (0, 1), (-0.83, 1), (-1, 0))
"""Clockwise, as shares of the distance from the middle to the furthest that a location can go."""
_ROAD_DROP = 16
"""From the middle of a location to the ground that its heroes stand on."""


class Layout:
    def __init__(
        self,
        size: tuple[float, float],
        ring: tuple[str, ...],
        cities: tuple[str, ...],
        tribes: int,
        bar: float,
    ) -> None:
        self.bounds = bounds = FRect((0, 0), size)
        self.ring = ring
        self._tribes = tribes
        self._cities = cities
        self.valley = FRect(0, 0, bounds.w - _COLUMN_WIDTH, bounds.h)
        self.column = FRect(self.valley.right, 0, _COLUMN_WIDTH, bounds.h)
        self.prompt = FRect(_EDGE, bounds.h - bar - 5, bounds.w - 2 * _EDGE, bar)
        self.heading = FRect(GAP, 45, 148, 28)
        self.track = FRect(_TRACK_LEFT, 6, self.valley.w - _TRACK_LEFT - _EDGE, _TRACK_HEIGHT)
        self.land = FRect(_EDGE, _RING_TOP, self.valley.w - 2 * _EDGE, self.prompt.top - _RING_TOP - 5)
        self.goals = self.land.move_to(y=self.land.y + 2, h=_GOALS_HEIGHT)
        self.twists = self.land.right + 2, self.goals.bottom + 2 * _SEAM
        """The top right corner of their tokens."""
        self.middle = FRect(0, 0, MIDDLE_WIDTH, 0).move_to(center=self.land.center)
        self.headroom = self.land.h - 2 * SITE[1]
        """How tall the middle can be before it covers a location."""
        self.sites = {
            key: FRect((0, 0), SITE).move_to(center=self.road(index) - (0, _ROAD_DROP))
            for index, key in enumerate(ring)
        }

        inside = FRect(self.column.x + _EDGE, 6, _COLUMN_WIDTH - 2 * _EDGE, self.prompt.top - 6)
        tab = grown(_TAB_HEIGHT, 0.3) + (TAB_STORES if tribes > _MOST_WIDE_TABS else 0)
        rooms = _ROOMS + round(_ROOMS_SHARE * (bounds.h - BASE_SIZE[1]))
        fixed = (tab, tab, grown(_FORECAST, 0.3), _TURF, grown(_GAUGE, 0.2), rooms, _STORES, _GEAR)
        log = inside.h - sum(fixed) - _SEAM * (len(fixed) + 1)
        boxes = map(Column(inside, _SEAM).take, (log, *fixed))
        self.log, upper, lower, self.forecast, self.turf, strip, self.rooms, stores, self.gear = boxes
        self.gauge, self.shelf = split(strip, 0, _SHELF_WIDTH, gap=_SEAM)
        across = -(-tribes // 2)
        self.tabs = [*columns(upper, across, _SEAM), *columns(lower, across, _SEAM)]
        self.stores = dict(zip(STORES, columns(stores, len(STORES), 3), strict=True))

    def road(self, along: float) -> Vector2:
        """A point of the smooth loop through the locations, which are at the whole numbers."""
        index, t = divmod(along * len(_RING) / len(self.ring), 1)
        a, b, c, d = (Vector2(_RING[(int(index) + step) % len(_RING)]) for step in range(-1, 3))
        share = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
        reach = (Vector2(self.land.size) - SITE) / 2
        return Vector2(
            self.land.centerx + share.x * reach.x, self.land.centery + share.y * reach.y + _ROAD_DROP
        )

    def plaque(self, location: str) -> FRect:
        """A city's plaque is taller, to list its equipment."""
        site, height = self.sites[location], grown(_PLAQUE, 0.2)
        plaque = site.move_to(h=height, bottom=site.bottom)
        return plaque.move_to(h=height + _CITY_EXTRA).clamp(self.land) if location in self._cities else plaque

    def figure(self, location: str, tribe: int) -> Pose:
        """A tribe has at most one hero at a location, so each tribe has its own place there."""
        plaque = self.plaque(location)
        across = (tribe - (self._tribes - 1) / 2) * FIGURE[0]
        return Pose(plaque.centerx + across, plaque.top - FIGURE[1] / 2 - 1)

    def days(self, rounds: int) -> list[FRect]:
        return columns(self.track, rounds, _SEAM, 150)

    def room_box(self, place: Place, rooms: int) -> FRect:
        """A room's box. There are two to a floor, either side of the shaft, with the airlock first."""
        floor, side = divmod(0 if place == AIRLOCK else place + 1, 2)
        floors = max(4, rooms // 2 + 1)
        height = (self.rooms.h + _SEAM) / floors
        level = FRect(self.rooms.x, self.rooms.y + floor * height, self.rooms.w, height - _SEAM)
        return columns(level, 2, 14)[side]


_cached_layout = lru_cache(maxsize=4)(Layout)


def layout_of(context: BoardContext[View]) -> Layout:
    view, bar = context.view, prompt_height(_PROMPT_HEIGHT)
    return _cached_layout(context.bounds.size, tuple(view.sites), view.content.cities, len(view.tribes), bar)
