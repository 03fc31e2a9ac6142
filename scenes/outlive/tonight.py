"""The running forecast: what the Night would do to the open shelter as things stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.core.words import count
from game.rules.outlive.forecast import forecast
from game.rules.outlive.horde.upkeep import horde_appetite
from game.rules.outlive.resources import MEAT, SUPPLIES, SURVIVOR, WATER
from game.table import theme
from game.table.arrange import columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style
from scenes.outlive.setting import RADIATION, Setting

_CALM, _ALARM = ("#17211af0", "#101610f0"), ("#5c1c1cf0", "#2e1012f0")


class _Reading(NamedTuple):
    art: str
    heading: str
    verdict: str
    bad: bool
    tip: str


@dataclass(frozen=True)
class _Dial(Picture):
    reading: _Reading

    def paint(self, canvas: Canvas) -> None:
        art, heading, verdict, bad, _ = self.reading
        canvas.box(canvas.area, _ALARM if bad else _CALM, 7, theme.BAD if bad else theme.RULE)
        icon, words = split(canvas.area.inflate(-6, -8), 22, 0, gap=2)
        stamp(canvas, art, icon.center, 22)
        upper = words.move_to(h=words.h / 2)
        canvas.text(heading, Style("text", 15), upper, "left")
        canvas.text(
            verdict, Style("bold", 15, theme.BAD if bad else theme.GOOD), upper.move(0, upper.h), "left"
        )


def tonight(at: Setting) -> Iterator[Node]:
    readings = _of_horde(at) if at.shown == at.view.horde else _of_shelter(at)
    boxes = columns(at.layout.forecast, len(readings), 4)
    for index, (reading, box) in enumerate(zip(readings, boxes, strict=True)):
        yield Node(
            ("tonight", index),
            _Dial(box.size, reading),
            centre_of(box),
            Layer.TABLE,
            Control(tip=reading.tip),
        )


def _ration(art: str, heading: str, held: int, needed: int, tip: str) -> _Reading:
    verdict = f"{needed - held} short of {needed}" if held < needed else f"Need {needed}, have {held}"
    return _Reading(art, heading, verdict, held < needed, tip)


def _of_shelter(at: Setting) -> list[_Reading]:
    """Once the shelter has eaten, the food and water are for the next Night."""
    view, night = at.view, forecast(at.view, at.shown)
    fed = view.phase == "night" and view.step not in (None, "events", "feed") and _reached(at)
    when = "next" if fed else "tonight"
    loss = f" As things stand, {count(night.starved, 'survivor')} would be lost." if night.starved else ""
    food = f"Occupied rooms eat meat, cans or water.{loss}"
    wave = f"Each survivor in the airlock blocks 1 of the wave. This shelter would block {night.blocked}."
    return [
        _ration(at.art(MEAT), f"Food {when}", night.food, night.food_needed, food),
        _ration(
            at.art(WATER),
            f"Water {when}",
            night.water,
            night.water_needed,
            f"The airlock drinks only water.{loss}",
        ),
        _Reading(
            RADIATION,
            f"Wave of {night.wave}",
            f"Gauge +{night.radiation}" if night.radiation else "All blocked",
            night.radiation > 0,
            wave,
        ),
    ]


def _reached(at: Setting) -> bool:
    order = at.view.order()
    return at.view.turn is not None and order.index(at.shown) <= order.index(at.view.turn)


def _of_horde(at: Setting) -> list[_Reading]:
    printed, needed = at.content.horde, horde_appetite(at.view)
    held = sum(at.view.tribes[at.shown].stores[supply] for supply in SUPPLIES)
    recruits = min(printed.most_recruits, max(0, held - needed))
    food = f"It eats a supply for every {printed.fed_by_a_supply} survivors. Each one short costs a survivor."
    growth = f"Each supply left over recruits a survivor, up to {printed.most_recruits}."
    return [
        _ration(at.art(MEAT), "Food tonight", held, needed, food),
        _Reading(
            at.art(SURVIVOR),
            "Recruits tonight",
            f"{recruits}, for {recruits * printed.survivor_points} SP",
            False,
            growth,
        ),
    ]
