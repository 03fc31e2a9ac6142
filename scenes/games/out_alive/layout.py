"""Where things go. Extra height goes to the mountains, and extra width to the hand and the camps."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil

from pygame import FRect

from game.core.seats import clockwise
from game.rules.out_alive.content import NEEDS, Need
from game.table.arrange import columns, fan, row
from game.table.nodes import Pose, centre_of
from game.table.paint.cards import card_size
from game.table.paint.lettering import Lettering, grown
from game.table.paint.picture import Size
from game.table.theme import GAP
from scenes.match.controls.prompt_bar import prompt_height

HAND_CARD, NARROW_CARD = card_size(124), (100, 168)
SQUAT_CARDS = ((116, 90), (100, 90), (87, 90))
PILE_CARD, LARGE_CARD = card_size(90), card_size(230)
SCENE = (236, 66)
"""A camp's scenery, at a scale of 1."""
CLEARING = 1.08
"""How much wider the trodden ground is."""

_BELOW_PROMPT, _PROMPT_HEIGHT = 210, 42
_NEAR_PLATE, _NEAR_SCALE = (330, 114), 1.6
_RIVAL_PLATE, _RIVAL_SCALE, _RIVAL_ROW = (280, 80), 1.35, 136
_RIVAL_COLUMN = 400
_CLOSE_SCALE, _CLOSE_FOOT = 3.3, 58
_ROOMY_PLATE = 230
_LOG = (300, 79)
_AIRLIFT = (90, 156)
_NEAR_TAGS, _TAG_HEIGHT, _NAMED_TAG_WIDTH = 196, 30, 184
_NEAR_TAG_LINES, _RIVAL_TAG_LINES, _MOST_TAGS_ABREAST = 3, 2, 3
_LEAST_OVERLAP, _MOST_OVERLAP, _ROW_GAP = 1, 5, 5
"""A card covers no more of its neighbour than the border, so no name loses a letter."""
_TILT_STEP = 2
"""Turning a card is slow to draw. With tilts in steps, most only slide when the hand is fanned anew."""


@dataclass(frozen=True, eq=False)
class Site:
    """One player's part of the trail."""

    plate: FRect
    foot: tuple[float, float]
    """The middle of the ground that the camp stands on."""
    scale: float
    near: bool
    reach: float = 0
    """The width that a rival's Injuries may spread over."""

    @cached_property
    def scene(self) -> FRect:
        return FRect((0, 0), SCENE).scale_by(self.scale).move_to(midbottom=self.foot)

    @cached_property
    def portrait(self) -> FRect | None:
        if self.plate.w < _ROOMY_PLATE:
            return None
        side = 62 if self.near else 48
        return FRect(0, 0, side, side).move_to(midleft=(self.plate.x + 9, self.plate.centery))

    @cached_property
    def name(self) -> FRect:
        left = self.portrait.right + 9 if self.portrait else self.plate.x + 6
        return FRect(left, self.plate.y + 3, self.plate.right - left - 6, 27 if self.near else 22)

    @cached_property
    def slot_size(self) -> Size:
        return card_size(50 if self.near else 33 if self.portrait else 29)

    def slot(self, need: Need) -> Pose:
        return self._row[NEEDS.index(need)]

    @property
    def backs(self) -> Pose:
        """Where a rival's hand is shown, after the four sets."""
        return self._row[-1]

    @cached_property
    def _row(self) -> list[Pose]:
        line = FRect(self.name.bottomleft, (self.name.w, self.plate.bottom - self.name.bottom - 6))
        poses = row(line, len(NEEDS), self.slot_size[0], 9 if self.near else 4 if self.portrait else 2, 0)
        return [*poses, Pose((poses[-1].x + self.slot_size[0] / 2 + line.right + 3) / 2, line.centery)]

    def tags(self, number: int) -> list[FRect]:
        """Injuries stack beside the near plate, and above a rival's camp. Many go two or more abreast."""
        lines = _NEAR_TAG_LINES if self.near else _RIVAL_TAG_LINES
        across = min(_MOST_TAGS_ABREAST, max(1, ceil(number / lines)))
        if self.near:
            width, height = _NEAR_TAGS, _TAG_HEIGHT + 4
            left, bottom = self.plate.right + 8, self.plate.bottom
        else:
            across = max(across, min(number, int(self.reach // _NAMED_TAG_WIDTH)))
            width, height = min(_NAMED_TAG_WIDTH * across, int(self.reach)), _TAG_HEIGHT
            left, bottom = self.foot[0] - width / 2, self.scene.top + 4 * self.scale
        boxes, step = [], (width + 3) // across
        for index in range(number):
            line, place = divmod(index, across)
            boxes.append(FRect(left + place * step, bottom - height - line * (height + 3), step - 3, height))
        return boxes


class Layout:
    def __init__(self, bounds: FRect, seats: int, near: int) -> None:
        self.bounds, self.near = bounds, near
        bar = prompt_height(_PROMPT_HEIGHT)
        self.sheet = FRect(0, 0, bounds.w, bar + _BELOW_PROMPT).move_to(bottom=bounds.h)
        self.mountain = FRect(0, 0, bounds.w, self.sheet.top)
        self.heading = FRect(0, 4, 420, 42).move_to(centerx=bounds.centerx)
        self.airlift = FRect((0, 4), _AIRLIFT).move_to(centerx=bounds.centerx)
        """The air in which the helicopter comes to rest, with the winner on its ladder."""
        self.log = FRect(0, 9, grown(_LOG[0], 0.75), grown(_LOG[1], 0.2)).move_to(right=bounds.right - GAP)
        self.prompt = FRect(GAP, self.sheet.top + 8, bounds.w - 2 * GAP, bar)
        self.hand = FRect(GAP, self.prompt.bottom + 8, bounds.w - 2 * GAP, HAND_CARD[1] + 2).inflate(-16, 0)

        plate = FRect((GAP, 0), _NEAR_PLATE).move_to(bottom=self.sheet.top - 9)
        pile_y = self.sheet.top - 11 - PILE_CARD[1] / 2
        self.discards = Pose(bounds.right - 38 - PILE_CARD[0] / 2, pile_y)
        self.deck = self.discards.moved(-PILE_CARD[0] - 26, 0)
        clear = (plate.right + _NEAR_TAGS + self.deck.x - PILE_CARD[0] / 2) / 2
        self.close_site = Site(bounds, (bounds.centerx, bounds.h - _CLOSE_FOOT), _CLOSE_SCALE, near=True)
        """The winner's camp, when the rescue fills the screen."""
        self.signal = FRect(0, 0, 2 * HAND_CARD[0], 0).move_to(center=(bounds.w * 0.3, bounds.h * 0.45))
        self.sites = {near: Site(plate, (clear - 34, plate.bottom - 8), _NEAR_SCALE, near=True)}

        line = FRect(8, 0, bounds.w - 16, _RIVAL_PLATE[1]).move_to(bottom=self.sheet.top - _RIVAL_ROW - 8)
        self.horizon = line.top - 40
        for seat, box in zip(
            clockwise(near, seats)[1:], columns(line, seats - 1, 5, _RIVAL_COLUMN), strict=True
        ):
            plate = box.inflate(min(0, _RIVAL_PLATE[0] - box.w), 0)
            scale = min(_RIVAL_SCALE, box.w / (SCENE[0] * CLEARING))
            self.sites[seat] = Site(plate, (plate.centerx, plate.top - 9), scale, near=False, reach=box.w)

    def hand_of(self, seat: int) -> Pose:
        """Where a hand whose faces do not show gives and takes its cards."""
        return centre_of(self.hand) if seat == self.near else self.sites[seat].backs._replace(scale=0.3)

    def fanned(self, stacks: int) -> tuple[Size, list[Pose]]:
        """The largest cards of which every name and picture shows: in one fan, or else in two rows."""
        for size in (HAND_CARD, NARROW_CARD):
            if self._fits(stacks, size):
                poses = fan(self.hand.move(0, -1), stacks, size[0], -_LEAST_OVERLAP)
                return size, [at._replace(angle=_TILT_STEP * round(at.angle / _TILT_STEP)) for at in poses]
        upper = stacks // 2
        size = next((size for size in SQUAT_CARDS if self._fits(stacks - upper, size)), SQUAT_CARDS[-1])
        first = self.hand.move_to(h=size[1]).move(0, -1)
        lines = ((first, upper), (first.move(0, size[1] + _ROW_GAP), stacks - upper))
        return size, [pose for line, number in lines for pose in row(line, number, size[0], _ROW_GAP)]

    def _fits(self, stacks: int, size: Size) -> bool:
        return stacks * (size[0] - _MOST_OVERLAP) + _MOST_OVERLAP <= self.hand.w


@lru_cache(maxsize=8)
def layout_for(size: Size, seats: int, near: int, lettering: Lettering) -> Layout:
    """The same object until something that it depends on changes, so nodes can be cached by their site."""
    return Layout(FRect((0, 0), size), seats, near)
