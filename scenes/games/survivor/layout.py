"""Where things go. The table keeps its shape, and a window of another shape gets more sea or more night."""

from pygame import FRect, Vector2

from game.rules.survivor.actions import Party
from game.rules.survivor.state import TRIBES
from game.rules.survivor.view import View
from game.table.arrange import columns, split
from game.table.nodes import Pose
from game.table.theme import BASE_SIZE, GAP
from scenes.match.controls.prompt_bar import prompt_height

ISLAND_ART, COUNCIL_ART = (720, 560), (1280, 500)
_OUTER, _INNER, _FIRE_BOWL = (318, 240), (212, 156), (640, 246)
"""In the units of the art."""
_ISLAND_SCALE = 0.96
_WIDEST_PLATE, _WIDEST_BUBBLE = 240, 280
_PLATE_HEIGHT, _COUNCIL_HEIGHT, _BETWEEN_TRIBES = 92, 296, 18
_HEADER, _FOOTER = 52, 42
_ROOM_FOR_FACES = 84
"""What a shelf of face-up items takes from the other tribe's."""
_SOUTH = 90


def _plates(view: View, strip: FRect) -> dict[int, FRect]:
    """In seat order, except that each tribe sits together and a little apart from the other."""
    if view.phase != "team":
        return dict(enumerate(columns(strip, view.seats, 6, _WIDEST_PLATE)))
    boxes = columns(strip.inflate(-_BETWEEN_TRIBES, 0), view.seats, 6, _WIDEST_PLATE)
    return {
        seat: box.move((TRIBES.index(view.tribe_of(seat)) - 0.5) * _BETWEEN_TRIBES, 0)
        for seat, box in zip(sorted(range(view.seats), key=view.tribe_of), boxes, strict=True)
    }


class Layout:
    def __init__(self, bounds: FRect, view: View) -> None:
        self.bounds = bounds
        self._view = view
        self.frame = FRect((0, 0), BASE_SIZE).move_to(center=bounds.center)
        self.island = self._box(0, 22, *(side * _ISLAND_SCALE for side in ISLAND_ART))
        self.heading = self._box(190, 4, 320, 36)
        self.tray = self._box(552, 12, 128, 56)
        self.log = self._box(696, 9, 572, 64)
        self.stashes = self._box(696, 79, 572, 48)
        self.card = self._box(696, 133, 572, 408)
        self.header = self.card.move_to(h=_HEADER)
        self.footer = self.card.inflate(-2 * GAP, 0).move_to(h=_FOOTER, bottom=self.card.bottom - 10)
        self.answer_bar = self.footer.inflate(8, 8)
        self.body = FRect(self.footer.x, self.header.bottom + 6, self.footer.w, 0)
        self.body.h = self.footer.top - self.body.top - 6
        self.mat = self._box(706, 338, 552, 194)
        bar = prompt_height(46)
        self.prompt = self._box(GAP, 712 - bar, BASE_SIZE[0] - 2 * GAP, bar)
        self.fire = Pose(*Vector2(self.frame.topleft) + _FIRE_BOWL)
        self.urn = self.fire.moved(-128, 22)
        strip = self.prompt.move_to(h=_PLATE_HEIGHT, bottom=self.prompt.top - 6)
        if view.in_council:
            self.log = self._box(972, 9, 296, 98)
            self.heading = self._box(380, 4, 520, 44)
            strip = self.prompt.move_to(h=_COUNCIL_HEIGHT, bottom=strip.bottom)
        self.plates = _plates(view, strip)

    def _box(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(self.frame.x + x, self.frame.y + y, width, height)

    def space(self, party: Party, number: int) -> Pose:
        """Each ring runs clockwise, from just past the council steps round to them again."""
        across, down = _INNER if isinstance(party, int) else _OUTER
        x, y = Vector2(1, 0).rotate(_SOUTH + 360 * (number + 1) / (self._view.ring(party).length + 1))
        return Pose(*self.island.center).moved(x * across * _ISLAND_SCALE, y * down * _ISLAND_SCALE)

    def stash(self, party: Party | None) -> FRect:
        """Where a party keeps its items. `None` is the tray."""
        if party is None:
            return self.tray
        if isinstance(party, int):
            return self.plates[party]
        first, second = (any(self._view.items(tribe)) for tribe in TRIBES)
        width = (self.stashes.w - 6) / 2 + _ROOM_FOR_FACES * (first - second)
        return split(self.stashes, width, 0, gap=6)[TRIBES.index(party)]

    def speech_anchor(self, seat: int) -> FRect:
        plate = self.plates[seat]
        left = plate.centerx - 48 if self._view.in_council else plate.x + 6
        return FRect(left, plate.top - 8, min(_WIDEST_BUBBLE, self.bounds.right - left - 4), 1)
