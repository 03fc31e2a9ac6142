"""Where things go. Extra height goes to the landscape, and extra width to the hand and the mats."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache

from pygame import FRect

from game.core.seats import clockwise
from game.table.arrange import Column, columns, row, split
from game.table.nodes import Pose
from game.table.paint.cards import card_size
from game.table.paint.lettering import Lettering, grown
from game.table.paint.picture import Size
from game.table.theme import GAP
from scenes.match.controls.prompt_bar import prompt_height

TILE, SMALL_TILE = (34, 34), (28, 28)
TINY_CARD = card_size(36)
SMALL_CARD = card_size(48)
PICTURE_CARD = card_size(94)
SNUG_CARD = card_size(120)
HAND_CARD = card_size(138)
NAMED_CARD, WIDE_STRIP, STRIP = (78, 72), (150, 46), (105, 33)
NIGHT_CARD = card_size(146)
LARGE_CARD = card_size(250)
SMALL_HEART, HEART, THROWN_HEART = 27, 41, 60
BADGE = 30

PILES = ("night", "forage", "madness", "discards")
MEADOW = 134
"""How far the camp stands back from the table."""
PLANE_ACROSS = -345
"""From the fire, which is in the middle."""

_TABLE_HEIGHT, _TABLE_EDGE, _PROMPT_HEIGHT = 226, 9, 46
_MAT_HEIGHT, _WIDEST_MAT, _RACK_HEIGHT, _TAG_ROOM = 58, 330, 72, 18
_PLATE_HEIGHT, _PLATE_WIDTH, _GUIDE_WIDTH = 112, 280, 250
_PORTRAIT, _NEAR_PORTRAIT, _NAME_HEIGHT = 44, 56, 22
_NARROW_MAT, _SMALL_PORTRAIT = 230, 32
_SPOTLIT_WIDTH = 204
"""It leaves the mats in view, to show what the card does to them."""
_LOG = (296, 117)
_GOALS_HEIGHT = 150
_TRACK = (520, 26)
_FORAGE_TILES_WIDTH = 212
_FEW_KINDS, _SMALL_PILE, _LARGE_PILE = 4, 120, 184
_BELOW_BUTTONS = 58
_SAY_WIDTH, _BANNER = 84, (560, 92)
_MADNESS_MARGIN, _WIDEST_MADNESS, _TALLEST_MADNESS = 30, 1240, 640
_TIGHT_GAP, _ROOMY_GAP = 4, 8


class Layout:
    def __init__(
        self, bounds: FRect, seats: int, near: int, *, pile_kinds: int = 0, fixed_places: bool = False
    ) -> None:
        """`pile_kinds` is the kinds of card in the camp pile, which takes its room from the hand.

        With `fixed_places`, the row of mats has a place for every seat, so it stays put when `near` changes.
        """
        self.bounds = bounds
        self.near = near
        bar = prompt_height(_PROMPT_HEIGHT)
        self.prompt = FRect(GAP, 0, bounds.w - 2 * GAP, bar).move_to(bottom=bounds.h - _TABLE_HEIGHT + 4)
        self.scene = FRect(0, 0, bounds.w, self.prompt.y - _TABLE_EDGE)
        self.table = FRect(0, self.scene.bottom, bounds.w, bounds.h - self.scene.h)
        self.ground = self.scene.bottom - MEADOW
        self.heading = FRect(0, 6, 520, 44).move_to(centerx=bounds.centerx)
        self.track = FRect((0, self.heading.bottom + 2), _TRACK).move_to(centerx=bounds.centerx)
        self.log = FRect(0, 9, grown(_LOG[0], 0.45), grown(_LOG[1], 0.4)).move_to(right=bounds.right - GAP)
        self.goals = self.log.move_to(y=self.log.bottom + _ROOMY_GAP, h=_GOALS_HEIGHT)
        self.tonight = Pose(GAP + NIGHT_CARD[0] / 2 + 1, _BELOW_BUTTONS + NIGHT_CARD[1] / 2)

        bottom = self.prompt.move_to(y=self.prompt.bottom + 8, h=_TABLE_HEIGHT - 20)
        own, self.hand, self.guide = split(bottom, _PLATE_WIDTH, 0, grown(_GUIDE_WIDTH, 0.25), gap=GAP)
        plate, supply = map(Column(own, 7).take, (_PLATE_HEIGHT, own.h - _PLATE_HEIGHT - 7))
        self.piles = dict(zip(PILES, columns(supply, len(PILES), 0), strict=True))
        in_row = list(range(seats) if fixed_places else clockwise(near, seats)[1:])
        teammates = self._teammates(len(in_row))
        self.places = dict(zip(in_row, teammates, strict=True))
        self.mats = {near: plate} | {seat: box for seat, box in self.places.items() if seat != near}
        self.spotlit_card = card_size(grown(_SPOTLIT_WIDTH, 0.3))
        self.spotlight = Pose(bounds.centerx, (self.track.bottom + teammates[0].top) / 2)
        self.banner = FRect((0, 0), _BANNER).move_to(midtop=(bounds.centerx, self.track.bottom + 4 * GAP))
        self.badges = self.name(near).move_to(y=self.name(near).bottom + 1, h=BADGE)
        self.say = self.badges.move_to(w=_SAY_WIDTH, right=self.badges.right)
        self._lay_out_madness()

        self.camp_pile = self.hand.move_to(w=_SMALL_PILE if pile_kinds <= _FEW_KINDS else _LARGE_PILE)
        if pile_kinds:
            self.hand = split(self.hand, self.camp_pile.w, 0, gap=GAP)[1]
        self.opening_hand, self.arena = split(self.hand, HAND_CARD[0] + 30, 0)
        self.day_hand, day = split(self.hand, 0, _FORAGE_TILES_WIDTH, gap=GAP)
        lines = map(Column(day.move(0, 4), 10).take, [day.h // 2 - 9] * 2)
        self.forage_tiles = [tile for line in lines for tile in columns(line, 2, 10)]

    def _lay_out_madness(self) -> None:
        """The card takes the height of the screen, above a prompt bar that has moved to the bottom."""
        self.madness_prompt = self.prompt.move_to(bottom=self.bounds.h - GAP)
        above = self.bounds.move_to(h=round(self.madness_prompt.y - GAP))
        self.madness_curtains = above, self.bounds.move_to(y=above.bottom, h=self.bounds.h - above.h + 1)
        room = above.move_to(w=min(above.w, _WIDEST_MADNESS), centerx=above.centerx)
        room = room.inflate(-2 * _MADNESS_MARGIN, -2 * _MADNESS_MARGIN)
        self.madness_card = card_size(round(min(room.h, _TALLEST_MADNESS) / 1.4))
        room = room.move_to(h=self.madness_card[1], centery=room.centery)
        card, self.madness_words = split(room, self.madness_card[0], 0, gap=_MADNESS_MARGIN)
        self.madness_spot = Pose(*card.center)

    @cached_property
    def in_row(self) -> "Layout":
        """The same layout with every seat at its place in the row, and none at the near edge."""
        row_only = copy(self)
        row_only.near, row_only.mats = -1, self.places
        return row_only

    def _teammates(self, number: int) -> list[FRect]:
        height = grown(_MAT_HEIGHT, 0.25)
        line = self.prompt.move_to(h=height, bottom=self.prompt.y - grown(_TAG_ROOM, 0.5))
        return [
            share.move_to(w=min(share.w, _WIDEST_MAT), centerx=share.centerx)
            for share in columns(line, number, 8)
        ]

    def pile(self, name: str) -> Pose:
        return Pose(self.piles[name].centerx, self.piles[name].y + SMALL_CARD[1] / 2)

    def portrait(self, seat: int) -> FRect:
        mat = self.mats[seat]
        if seat == self.near:
            return FRect(mat.x + 9, mat.y + 8, _NEAR_PORTRAIT, _NEAR_PORTRAIT)
        side = _PORTRAIT if mat.w >= _NARROW_MAT else _SMALL_PORTRAIT
        return FRect(mat.x + 7, mat.centery - side / 2, side, side)

    def name(self, seat: int) -> FRect:
        mat, left = self.mats[seat], self.portrait(seat).right + 8
        height = _NAME_HEIGHT + 7 if seat == self.near else grown(_NAME_HEIGHT, 0.6)
        return FRect(left, mat.y + 4, mat.right - left - 7, height)

    def hearts(self, seat: int, tokens: int) -> list[Pose]:
        mat, name = self.mats[seat], self.name(seat)
        if seat == self.near:
            return row(mat.move_to(h=HEART, bottom=mat.bottom - 5), tokens, HEART, 2)
        return row(FRect(name.x - 2, name.bottom - 1, name.w, SMALL_HEART), tokens, SMALL_HEART, 1, align=0)

    def rack(self, seat: int) -> FRect:
        """Where a teammate's cards stand, above their mat."""
        mat = self.mats[seat]
        return mat.inflate(-6, 0).move_to(h=_RACK_HEIGHT, bottom=mat.top - 5)


@lru_cache(maxsize=4)
def layout_for(
    size: Size, seats: int, near: int, pile_kinds: int, fixed_places: bool, lettering: Lettering
) -> Layout:
    """The same object until something that it depends on changes, so nodes can be cached by their layout."""
    return Layout(FRect((0, 0), size), seats, near, pile_kinds=pile_kinds, fixed_places=fixed_places)


def packed(box: FRect, number: int, sizes: Sequence[Size], align: float = 0.5) -> tuple[Size, list[Pose]]:
    """Cards in the first of `sizes` at which none hides another, in as few rows as will do.

    `align` runs from 0, the bottom left, to 1, the top right.
    """
    for size in sizes:
        across, down = (
            max(1, int((room + _TIGHT_GAP) // (side + _TIGHT_GAP)))
            for room, side in zip(box.size, size, strict=True)
        )
        if across * down >= number:
            break
    across = max(across, -(-number // down))
    counts = [min(across, number - first) for first in range(0, number, across)]
    spare, gaps = box.h - len(counts) * size[1], max(0, len(counts) - 1)
    gap = min(_ROOMY_GAP, spare / max(1, gaps))
    rows = Column(box.move(0, (spare - gaps * gap) * (1 - align)), gap)
    return size, [
        pose
        for count in (counts if align else reversed(counts))
        for pose in row(rows.take(size[1]), count, size[0], _ROOMY_GAP, align)
    ]
