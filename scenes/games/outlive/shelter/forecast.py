"""The running forecast: what the Night would do to the open shelter as things stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.core.words import count
from game.host.games.outlive.art import RADIATION
from game.rules.outlive.components.resources import CAN, MEAT, SUPPLIES, SURVIVOR, WATER
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.horde.upkeep import horde_supplies_owed
from game.rules.outlive.night.feeding import BeforeFeeding, Feeding
from game.rules.outlive.night.forecast import forecast
from game.rules.outlive.night.radiation import shielding, wave
from game.rules.outlive.night.rations import supplies_owed, tap_water
from game.table import theme
from game.table.arrange import columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style
from scenes.games.outlive.context import DrawContext

_CALM, _ALARM = ("#17211af0", "#101610f0"), ("#5c1c1cf0", "#2e1012f0")
_ICON, _WORDS = 22, 90
_FOOD, _WATER = "Occupied rooms eat meat, cans or water.", "The airlock drinks only water."
_WAVE = "Each survivor in the airlock blocks 1 of the wave, and the rest raises the gauge."
_UNMANNED = " Those who go short at the meal are lost first, and block nothing."


class _Forecast(NamedTuple):
    art: str
    heading: str
    verdict: str
    bad: bool
    tip: str


@dataclass(frozen=True)
class _ForecastBox(Picture):
    reading: _Forecast

    def paint(self, canvas: Canvas) -> None:
        art, heading, verdict, bad, _ = self.reading
        canvas.box(canvas.area, _ALARM if bad else _CALM, 7, theme.BAD if bad else theme.RULE)
        words = canvas.area.inflate(-6, -8)
        icon, beside = split(words, _ICON, 0, gap=2)
        if grown(_ICON) == _ICON or beside.w > grown(_WORDS):  # Larger words take the icon's place.
            stamp(canvas, art, icon.center, _ICON)
            words = beside
        else:
            words.inflate_ip(-4, 0)
        upper = words.move_to(h=words.h / 2)
        canvas.text(heading, Style("text", 15), upper, "left")
        canvas.text(
            verdict, Style("bold", 15, theme.BAD if bad else theme.GOOD), upper.move(0, upper.h), "left"
        )


def tonight(context: DrawContext) -> Iterator[Node]:
    view, fed = context.view, _has_eaten(context)
    if view.phase in ("draft", "over") or (
        fed and (view.round == view.rounds or context.shown == view.horde)
    ):
        return
    if context.shown == view.horde:
        readings = _of_horde(context)
    elif isinstance(meal := _meal(context), Feeding):
        readings = _of_meal(context, meal)
    else:
        readings = _of_next_night(context) if fed else _of_shelter(context)
    boxes = columns(context.layout.forecast, len(readings), 4)
    for index, (reading, box) in enumerate(zip(readings, boxes, strict=True)):
        control = Control(tip=reading.tip)
        yield Node(("tonight", index), _ForecastBox(box.size, reading), centre_of(box), Layer.TABLE, control)


def _meal(context: DrawContext) -> BeforeFeeding | Feeding | None:
    meals = (task for task in context.view.pending if isinstance(task, BeforeFeeding | Feeding))
    return next((meal for meal in meals if meal.seat == context.shown), None)


def _has_eaten(context: DrawContext) -> bool:
    view, order = context.view, context.view.order()
    if view.phase != "night" or view.turn is None or view.step in (None, "events"):
        return False
    return (
        _meal(context) is None
        if context.shown == view.turn
        else order.index(context.shown) < order.index(view.turn)
    )


def _ration(art: str, heading: str, held: int, needed: int, rule: str) -> _Forecast:
    if held < needed:
        verdict = f"{needed - held} short of {needed}"
    else:
        verdict = f"{held - needed} to spare" if held > needed else "Just enough" if held else "None needed"
    return _Forecast(art, heading, verdict, held < needed, f"{needed} needed, and {held} in store. {rule}")


def _wave(context: DrawContext, heading: str, rise: int, note: str = "") -> _Forecast:
    tribe, top = context.view.tribes[context.shown], context.content.shelter.gauge
    verdict = f"Gauge +{rise}" if rise else "All blocked"
    if (deaths := min(tribe.survivors, tribe.gauge + rise - top)) > 0:
        verdict = f"{deaths} would die"
        note += f" The gauge stops at {top}, and each step beyond costs a survivor."
    return _Forecast(RADIATION, heading, verdict, rise > 0, _WAVE + note)


def _of_shelter(context: DrawContext) -> list[_Forecast]:
    night = forecast(context.view, context.shown)
    loss = f" As things stand, {count(night.starved, 'survivor')} would be lost." if night.starved else ""
    unmanned = night.blocked < min(night.wave, shielding(context.view, context.shown))
    return [
        _ration(context.art(MEAT), "Food tonight", night.food, night.food_needed, _FOOD + loss),
        _ration(context.art(WATER), "Water tonight", night.water, night.water_needed, _WATER + loss),
        _wave(context, f"Wave of {night.wave}", night.radiation, _UNMANNED if unmanned else ""),
    ]


def _of_meal(context: DrawContext, meal: Feeding) -> list[_Forecast]:
    """Only what is still owed: the supplies already served have left the stores."""
    stores, thirst = context.view.tribes[context.shown].stores, meal.owed.count(AIRLOCK)
    water = stores[WATER] + len(tap_water(context.view, context.shown, tainted=False))
    food = stores[MEAT] + stores[CAN] + max(0, water - thirst)
    parched = meal.unfed.count(AIRLOCK)
    hungry = len(meal.unfed) - parched
    return [
        _remaining_ration(context.art(MEAT), "Food", food, len(meal.owed) - thirst, hungry, _FOOD),
        _remaining_ration(context.art(WATER), "Water", water, thirst, parched, _WATER),
    ]


def _remaining_ration(art: str, name: str, held: int, needed: int, unfed: int, rule: str) -> _Forecast:
    """Those who have gone short, perhaps with no choice, are lost only when the meal ends."""
    if not unfed:
        return _ration(art, f"{name} still to serve", held, needed, rule)
    short = unfed + max(0, needed - held)
    return _Forecast(
        art, f"{name} tonight", f"{short} short", True, f"Each one short costs a survivor. {rule}"
    )


def _of_next_night(context: DrawContext) -> list[_Forecast]:
    """After the meal, what matters is how much each recruit and each room adds to the next one."""
    view, owed = context.view, supplies_owed(context.view, context.shown)
    thirst, struck = (
        owed.count(AIRLOCK),
        not (view.step in ("feed", "radiation") and view.turn == context.shown),
    )
    strength = wave(replace(view, round=view.round + 1, solved_tonight=()) if struck else view, context.shown)
    heading = f"{'Next wave' if struck else 'Wave of'} {strength}"
    return [
        _Forecast(context.art(MEAT), "Next Night", f"{len(owed) - thirst} food", False, _FOOD),
        _Forecast(context.art(WATER), "Next Night", f"{thirst} water", False, _WATER),
        _wave(context, heading, max(0, strength - shielding(view, context.shown))),
    ]


def _of_horde(context: DrawContext) -> list[_Forecast]:
    printed, needed = context.content.horde, horde_supplies_owed(context.view)
    held = sum(context.view.tribes[context.shown].stores[supply] for supply in SUPPLIES)
    recruits = min(printed.most_recruits, max(0, held - needed))
    food = f"It eats a supply for every {printed.fed_by_a_supply} survivors. Each one short costs a survivor."
    growth = f"Each supply left over recruits a survivor, up to {printed.most_recruits}."
    return [
        _ration(context.art(MEAT), "Food tonight", held, needed, food),
        _Forecast(
            context.art(SURVIVOR),
            "Recruits tonight",
            f"{recruits}, for {recruits * printed.survivor_points} SP" if recruits else "None yet",
            False,
            growth,
        ),
    ]
