"""The seats of a match that is being set up."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.core.seats import HUMAN
from game.core.words import count
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.tokens import Portrait, person
from game.table.theme import Layer
from game.table.widgets.buttons import button, remove_button, stepper
from game.table.widgets.field import field
from game.table.widgets.panels import heading
from scenes.match.controls.seat_kinds import kind_name
from scenes.menus.decoration import EmptySlot
from scenes.menus.match_plan import Plan, PlannedSeat

_HEADING, _ROW, _GAP = 24, 46, 9
_KIND_WIDTH, _TEAM_WIDTH, _REMOVE, _ADD_WIDTH = 180, 42, 34, 170
_LAYER = Layer.DIALOG


def seat_rows(plan: Plan, box: FRect, focus: Hashable) -> Iterator[Node]:
    """A row for each seat that the game has room for, taken or not."""
    rows = Column(box, _GAP)
    yield heading(
        "seats", f"Seats and {plan.teams.name}" if plan.teams else "Seats", rows.take(_HEADING), _LAYER
    )
    for number in range(plan.rules.seat_counts[-1]):
        row = rows.take(_ROW)
        if number < len(plan.seats):
            yield from _seat_row(plan, number, row, focus)
            continue
        yield Node(("vacancy", number), EmptySlot(row.size), centre_of(row), _LAYER)
        if number == len(plan.seats):
            place = row.inflate(_ADD_WIDTH - row.w, -_GAP)
            yield button("add-seat", "Add a seat", place, _LAYER, Control(plan.add_seat))


def seat_rows_height(plan: Plan) -> float:
    return _HEADING + _GAP + plan.rules.seat_counts[-1] * (_ROW + _GAP)


def _seat_row(plan: Plan, number: int, row: FRect, focus: Hashable) -> Iterator[Node]:
    seat, fewest = plan.seats[number], plan.rules.seat_counts[0]
    face, name, kind, remove = split(row, _ROW, 0, _KIND_WIDTH, _REMOVE, gap=_GAP)
    yield _portrait(plan, seat, number, face)
    if plan.teams:
        name, place = split(name, 0, _TEAM_WIDTH, gap=_GAP)
        team = plan.team_of(number)
        control = Control(
            partial(plan.change_team, number),
            tip=f"{plan.teams.label}: {team.capitalize()}. Click to change.",
        )
        yield button(
            ("team", number), team[0].upper(), place, _LAYER, control, primary=team == plan.teams.teams[0]
        )
    yield field(("name", number), seat.name, name, _LAYER, focus=focus, placeholder="Name")
    text = "On a phone" if number in plan.on_phones else kind_name(seat.kind)
    yield from stepper(("kind", number), text, kind, _LAYER, partial(plan.change_kind, seat))
    refusal = f"{plan.rules.title} needs at least {count(fewest, 'seat')}." * (len(plan.seats) == fewest)
    control = Control(partial(plan.seats.remove, seat), refusal, "Remove this seat")
    yield remove_button(("remove", number), remove.inflate(0, remove.w - remove.h), _LAYER, control)


def _portrait(plan: Plan, seat: PlannedSeat, number: int, box: FRect) -> Node:
    recolour = partial(plan.recolour, seat)
    if seat.persona and seat.kind != HUMAN:
        art, act = seat.persona.art, partial(plan.next_persona, seat)
        tip = (
            f"{seat.persona.about}\nClick for someone else. The wheel, or Left and Right, change the colour."
        )
    else:
        art, act = person("portrait", number), partial(recolour, 1)
        tip = f"{seat.colour.capitalize()}. Click for the next colour."
    portrait = Portrait(box.size, art, theme.seat_colour(seat.colour))
    return Node(("colour", number), portrait, centre_of(box), _LAYER, Control(act, tip=tip, adjust=recolour))
