"""The seven steps of the Night, with the current one lit and explained."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.host.games.outlive.art import EQUIPMENT, EVENT, HORDE_CARD, RADIATION
from game.host.games.outlive.night_forecast import raid_warning
from game.host.games.outlive.offers.routine import ROUTINE
from game.rules.outlive.events import Step
from game.table import theme
from game.table.arrange import columns
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Style
from game.table.widgets.panels import Label
from scenes.games.outlive.centre.panel import WIDTH, PanelRow, advice, icon_line, title
from scenes.games.outlive.context import DrawContext

NIGHT_PANEL = ("#1c2140f4", "#0e1022f4")
_STEPS: dict[Step, tuple[str, str, str]] = {
    "events": ("Events", EVENT, "Pay an event's cost to end it and take its SP."),
    "feed": (
        "Feed",
        "outlive/resource/meat",
        "The airlock drinks water. Occupied rooms eat any supply.",
    ),
    "radiation": ("Wave", RADIATION, "Each survivor in the airlock blocks 1. The rest raises the gauge."),
    "recruit": ("Recruit", "outlive/resource/survivor", "Each supply brings one survivor to the airlock."),
    "rooms": (
        "Rooms",
        "outlive/room/builders-yard",
        "Build for any {cost} materials. A room works once it is full.",
    ),
    "fix": ("Fix", EQUIPMENT, "Fixed equipment works and scores, and a pair scores more."),
    "upkeep": ("Upkeep", "outlive/resource/water", "All meat spoils, and only {water} water keeps."),
}
_HORDE_STEPS: dict[Step, str] = {
    "feed": "The Horde eats one supply for every {fed} survivors.",
    "recruit": "The Horde turns each supply that is left into a survivor.",
    "fix": "The Horde fixes all that it can afford, pairs first.",
}
_RADIUS = 16
_LIT, _UNLIT, _LINE, _FAINT = ("#6b4a1c", "#2e1f0e"), ("#272d55", "#171b36"), "#4b5288", "#a9aed0"


@dataclass(frozen=True)
class _Steps(Picture):
    steps: tuple[Step, ...]
    current: Step | None

    def paint(self, canvas: Canvas) -> None:
        boxes, y = columns(canvas.area, len(self.steps), 0), _RADIUS + 3
        canvas.box(canvas.area.inflate(-boxes[0].w, 0).move_to(y=y - 1, h=2), _LINE)
        for step, box in zip(self.steps, boxes, strict=True):
            (name, art, _), lit = _STEPS[step], step == self.current
            fill, edge = (_LIT, theme.GOLD) if lit else (_UNLIT, _LINE)
            canvas.disc((box.centerx, y), _RADIUS + 2 * lit, fill, edge, 1.5 + lit)
            stamp(canvas, art, (box.centerx, y), 24, UNSHADED if lit else (_UNLIT[0], 0.5))
            style = Style("bold", 15, theme.GOLD) if lit else Style("text", 14, _FAINT)
            canvas.text(name, style, box.move_to(y=y + _RADIUS + 3, h=16))


def night_steps(context: DrawContext) -> Iterator[PanelRow]:
    view, content = context.view, context.content
    own = None if view.turn is None or view.step == "events" else context.looks[view.turn]
    yield title(f"{own.name}'s Night" if own else f"Night {view.round}")
    mutants = view.horde is not None and view.turn == view.horde and view.step in _HORDE_STEPS
    steps: tuple[Step, ...] = ("events", *_HORDE_STEPS) if mutants else tuple(_STEPS)
    yield PanelRow("steps", _Steps((WIDTH, 57), steps, view.step))
    if view.step:
        text = _HORDE_STEPS[view.step] if mutants else _STEPS[view.step][2]
        shelter = content.shelter
        yield advice(
            text.format(cost=shelter.room_cost, water=shelter.water_kept, fed=content.horde.fed_by_a_supply)
        )
    if view.turn == context.near and view.step != "events" and (raid := raid_warning(view, view.turn)):
        yield PanelRow("raid", icon_line(HORDE_CARD, raid, theme.BAD))
    yield from _routine(context)


def _routine(context: DrawContext) -> Iterator[PanelRow]:
    """The preview of the routine Night, while its button is on offer."""
    moves = context.picker.turn.decision.moves if context.picker.turn else ()
    if not any(move.label == ROUTINE for move in moves):
        return
    routine = context.previews.routine_night(context.near)
    assert routine
    yield PanelRow("routine", Label((WIDTH, grown(22)), f"{ROUTINE} (R)", theme.HEADING, "left"))
    for index, (art, text, bad) in enumerate(routine.lines):
        yield PanelRow(("routine", index), icon_line(art, text, theme.BAD if bad else theme.CREAM))
    if routine.note:
        yield advice(routine.note, theme.EMBER)
