"""Where things go. Extra height goes to the landscape, and extra width to the hand and the mats."""

from pygame import FRect

from game.core.seats import clockwise
from game.table.arrange import Column, columns, row, split
from game.table.nodes import Pose, centre_of
from game.table.paint.cards import card_size
from game.table.paint.lettering import grown
from game.table.theme import GAP
from scenes.match.prompt import prompt_height

SMALL_CARD = card_size(48)
CROWDED_CARD = card_size(66)
DECK_CARD = card_size(72)
PICTURE_CARD = card_size(94)
SNUG_CARD = card_size(120)
HAND_CARD = card_size(138)
NIGHT_CARD = card_size(146)
LARGE_CARD = card_size(250)
SMALL_HEART, HEART, THROWN_HEART = 27, 42, 60
SAFEGUARD = 34

DECKS = ("night", "forage", "madness")
_TABLE_HEIGHT = 426
"""Without the prompt."""
_MAT_HEIGHT, _WIDEST_MAT, _MAT_HEADER = 132, 420, 56
_PROMPT_HEIGHT, _PLATE_HEIGHT = 46, 52
_SUPPLY_WIDTH, _GUIDE_WIDTH = 244, 262
_LOG = (296, 134)
_TRACK = (520, 26)
_PORTRAIT = 44
_OUTINGS_WIDTH, _SAFEGUARDS_WIDTH = 212, 124
_UNDER_THE_KEYS = 44
PLANE_ACROSS = -305
"""From the fire, which is in the middle."""


class Layout:
    def __init__(self, bounds: FRect, seats: int, near: int) -> None:
        self.bounds = bounds
        self.near = near
        bar = prompt_height(_PROMPT_HEIGHT)
        self.sky = FRect(0, 0, bounds.w, bounds.h - _TABLE_HEIGHT - bar)
        self.table = FRect(0, self.sky.bottom, bounds.w, _TABLE_HEIGHT + bar)
        self.heading = FRect(0, 6, 520, 44).move_to(centerx=bounds.centerx)
        self.track = FRect((0, self.heading.bottom + 2), _TRACK).move_to(centerx=bounds.centerx)
        self.log = FRect(0, 9, grown(_LOG[0], 0.45), _LOG[1]).move_to(right=bounds.right - GAP)
        top = max(_UNDER_THE_KEYS, self.sky.bottom - NIGHT_CARD[1] + 4)
        self.tonight = Pose(GAP + NIGHT_CARD[0] / 2 + 1, top + NIGHT_CARD[1] / 2)
        self.spotlight = Pose(bounds.centerx, self.sky.bottom - 19)

        rows = Column(self.table.inflate(-2 * GAP, -30), 7)
        mats = columns(rows.take(_MAT_HEIGHT), seats - 1, 8, _WIDEST_MAT)
        self.prompt = rows.take(bar)
        bottom = rows.take(bounds.bottom - self.prompt.bottom - 15)
        supply, middle, self.guide = split(bottom, _SUPPLY_WIDTH, 0, _GUIDE_WIDTH, gap=GAP)
        self.mats = dict(zip(clockwise(near, seats), (middle.move_to(h=_PLATE_HEIGHT), *mats), strict=True))
        self.safeguards = split(self.mats[near], 0, _SAFEGUARDS_WIDTH)[1]
        self.blanket = middle.move_to(y=middle.y + _PLATE_HEIGHT + 3, h=middle.h - _PLATE_HEIGHT)
        self.hand = self.blanket.inflate(-20, HAND_CARD[1] - self.blanket.h).move(0, -1)
        self.day_hand, day = split(self.hand, 0, _OUTINGS_WIDTH, gap=GAP)
        lines = map(Column(day.move(0, 2), 8).take, [day.h // 2 - 5] * 2)
        self.outings = [tile for line in lines for tile in columns(line, 2, 8)]
        self.opening_hand, self.arena = split(self.hand, HAND_CARD[0] + 30, 0)

        decks = supply.move_to(h=DECK_CARD[1] + 4)
        self.decks = dict(zip(DECKS, row(decks, len(DECKS), DECK_CARD[0], GAP), strict=True))
        lower = FRect(supply.x, decks.bottom + 34, supply.w, supply.bottom - decks.bottom - 34)
        self.discard_tray, self.pile_tray = split(lower, DECK_CARD[0], 0, gap=8)

    def in_tray(self, tray: FRect) -> FRect:
        """The room for cards below a tray's heading."""
        return FRect(tray.x + 9, tray.y + 30, tray.w - 18, tray.h - 38)

    @property
    def discards(self) -> Pose:
        return centre_of(self.in_tray(self.discard_tray))

    def portrait(self, seat: int) -> FRect:
        mat = self.mats[seat]
        return FRect(mat.x + 7, mat.y + (4 if seat == self.near else 7), _PORTRAIT, _PORTRAIT)

    def hearts(self, seat: int, tokens: int) -> list[Pose]:
        mat = self.mats[seat]
        if seat == self.near:
            return row(mat.move(0, -1), tokens, HEART, 2)
        line = FRect(self.portrait(seat).right + 6, mat.y + 28, mat.w - 66, SMALL_HEART)
        return row(line, tokens, SMALL_HEART, 1, align=0)

    def cards(self, seat: int) -> FRect:
        mat = self.mats[seat]
        return FRect(mat.x + 11, mat.y + _MAT_HEADER + 2, mat.w - 22, SMALL_CARD[1] + 2)
