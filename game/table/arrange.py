"""Layout functions: rows, fans, grids and columns inside a box."""

from pygame import FRect

from game.table.nodes import Pose

_FAN_DEGREES_APART, _WIDEST_FAN = 2.4, 14
_FAN_DROOP = 0.16


def row(box: FRect, number: int, width: float, gap: float, align: float = 0.5) -> list[Pose]:
    """Things side by side, overlapping once they no longer fit. `align` runs from 0, left, to 1, right."""
    step = min(width + gap, (box.w - width) / max(1, number - 1))
    left = box.x + width / 2 + (box.w - width - step * (number - 1)) * align
    return [Pose(left + step * index, box.centery) for index in range(number)]


def fan(box: FRect, number: int, width: float, gap: float) -> list[Pose]:
    """A row that curves like cards held in a hand."""
    apart = min(_FAN_DEGREES_APART, _WIDEST_FAN / max(1, number - 1))
    angles = [apart * ((number - 1) / 2 - index) for index in range(number)]
    poses = row(box, number, width, gap)
    return [Pose(at.x, at.y + _FAN_DROOP * angle**2, angle) for at, angle in zip(poses, angles, strict=True)]


def grid(box: FRect, number: int, size: tuple[float, float], gap: float) -> list[Pose]:
    """As many rows as `box` has room for, evenly filled."""
    lines = max(1, int((box.h + gap) // (size[1] + gap)))
    across, poses = -(-number // lines), list[Pose]()
    rows = Column(box.inflate(0, lines * (size[1] + gap) - gap - box.h), gap)
    while len(poses) < number:
        poses += row(rows.take(size[1]), min(across, number - len(poses)), size[0], gap)
    return poses


def columns(box: FRect, number: int, gap: float, widest: float = float("inf")) -> list[FRect]:
    """Equal boxes across `box`, centred if `widest` leaves room over."""
    width = min(widest, (box.w - gap * (number - 1)) / max(1, number))
    return [FRect(at.x - width / 2, box.y, width, box.h) for at in row(box, number, width, gap)]


class Column:
    """Hands out boxes from the top of a larger one, downward."""

    def __init__(self, box: FRect, gap: float) -> None:
        self._box = box
        self._gap = gap
        self._top = box.y

    def take(self, height: float) -> FRect:
        taken = FRect(self._box.x, self._top, self._box.w, height)
        self._top += height + self._gap
        return taken


def split(box: FRect, *widths: float, gap: float = 0) -> list[FRect]:
    """Boxes from left to right. A width of 0 takes whatever the others leave."""
    spare = box.w - sum(widths) - gap * (len(widths) - 1)
    boxes, left = [], box.x
    for width in widths:
        boxes.append(FRect(left, box.y, width or spare, box.h))
        left = boxes[-1].right + gap
    return boxes
