"""The set-up screen: seats, options and seed."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.seats import HUMAN
from game.core.words import count, listed
from game.packs.problems import PackError
from game.rules import standard_rules
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.paint.tokens import Portrait, person
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, stepper, switch
from game.table.widgets.field import field
from game.table.widgets.panels import Dialog, label, paragraph
from scenes.app import App, Screen
from scenes.games import LISTINGS
from scenes.listing import Checklist, Dial, Switch
from scenes.match.screen import open_match
from scenes.match.seating import cycled, kind_name
from scenes.menus.backdrop import backdrop
from scenes.menus.pack_choice import PackChoice
from scenes.menus.packs import PackPicker, export
from scenes.menus.plan import Chair, Plan

_BODY, _GROWTH = (980, 540), 0.3
_SEATS_WIDTH, _KIND_WIDTH, _GUTTER = 560, 190, 48
_ROW, _ROW_GAP, _HEADING = 46, 10, 24
_SWITCH, _EXPORT_WIDTH = 28, 120
_LOOK_SECONDS = 1
_LAYER = Layer.DIALOG


class SetUp(Screen):
    def __init__(self, app: App, game: str, pack: Path | None = None) -> None:
        super().__init__(app)
        self._listing = LISTINGS[game]
        self.plan = Plan(
            standard_rules(game), self._listing.options, self._listing.troupe, self._listing.freshen
        )
        self.packs = PackChoice(game)
        self._since_looking = 0.0
        if pack:
            self.show_packs(pack)
        app.thinker.start()

    def show_packs(self, choosing: Path | None = None) -> None:
        self.packs.refresh()
        if choosing:
            self.packs.choose(choosing)
        self.open_overlay(PackPicker(self, self.packs))

    def update(self, seconds: float) -> None:
        """A pack that is saved in an editor takes effect by itself."""
        self._since_looking += seconds
        if self._since_looking >= _LOOK_SECONDS:
            self._since_looking = 0
            self.stale |= self.packs.refresh()

    def _refusal(self) -> str:
        """The plan is given the chosen packs' rules first."""
        if isinstance(result := self.packs.result, PackError):
            return f"Your packs have {result.summary}"
        if result.rules is not self.plan.rules:
            self.plan.use(result.rules)
        return self.plan.refusal() or ""

    def _start(self) -> None:
        self.packs.refresh()
        if not self._refusal():
            open_match(self.app, self.plan.start())

    def contents(self, bounds: FRect) -> Iterator[Node]:
        refusal = self._refusal()
        size = grown(_BODY[0], _GROWTH), _BODY[1]
        dialog = Dialog("set-up", self._listing.cover.title, size, bounds.center)
        seats, options = split(dialog.body, _SEATS_WIDTH, 0, gap=_GUTTER)
        yield from backdrop(bounds, lively=False)
        yield from dialog.nodes()
        yield from self._seats(Column(seats, _ROW_GAP))
        yield from self._options(Column(options, _ROW_GAP))
        back, problem, start = split(
            dialog.body.move_to(h=48, bottom=dialog.body.bottom), 130, 0, 220, gap=24
        )
        yield button("back", "Back", back, _LAYER, Control(self.app.go_home, hotkeys=(pygame.K_ESCAPE,)))
        yield paragraph("problem", refusal, theme.BODY.coloured(theme.BAD), problem, _LAYER, "right")
        control = Control(self._start, refusal, hotkeys=ENTER)
        yield button("start", "Start", start, _LAYER, control, primary=True)

    def _seats(self, rows: Column) -> Iterator[Node]:
        plan, counts = self.plan, self.plan.rules.seat_counts
        yield label("seats", "Seats", theme.HEADING, rows.take(_HEADING), _LAYER, "left")
        for number, chair in enumerate(plan.chairs):
            yield from self._chair(number, chair, rows.take(_ROW))
        if len(plan.chairs) < counts[-1]:
            _, box, _ = split(rows.take(BUTTON_HEIGHT), _ROW, 150, 0, gap=_ROW_GAP)
            yield button("add-seat", "Add a seat", box, _LAYER, Control(plan.add_chair))

    def _chair(self, number: int, chair: Chair, row: FRect) -> Iterator[Node]:
        plan, fewest = self.plan, self.plan.rules.seat_counts[0]
        face, name, kind, remove = split(row, _ROW, 0, _KIND_WIDTH, _ROW, gap=_ROW_GAP)
        recolour = partial(plan.recolour, chair)
        control = Control(
            partial(recolour, 1),
            tip=f"{chair.colour.capitalize()}. Click for the next colour.",
            adjust=recolour,
        )
        art = person("portrait", number)
        if chair.persona and chair.kind != HUMAN:
            art, tip = (
                chair.persona.art,
                f"{chair.persona.about}\nClick for someone else. The wheel changes the colour.",
            )
            control = Control(partial(plan.recast, chair), tip=tip, adjust=recolour)
        portrait = Portrait(face.size, art, theme.seat_colour(chair.colour))
        yield Node(("colour", number), portrait, centre_of(face), _LAYER, control)
        yield field(
            ("name", number), chair.name, name, _LAYER, focus=self.stage.focus.key, placeholder="Name"
        )
        yield from stepper(
            ("kind", number), kind_name(chair.kind), kind, _LAYER, partial(plan.change_kind, chair)
        )
        refusal = (
            f"{plan.rules.title} needs at least {count(fewest, 'seat')}."
            if len(plan.chairs) == fewest
            else ""
        )
        control = Control(partial(plan.chairs.remove, chair), refusal, "Remove this seat")
        yield button(("remove", number), "×", remove.inflate(-8, -8), _LAYER, control)

    def _options(self, rows: Column) -> Iterator[Node]:
        for option in self.plan.offered:
            match option:
                case Dial():
                    yield from self._dial(option, rows)
                case Switch():
                    yield from self._switch(option, rows)
                case Checklist():
                    yield from self._checklist(option, rows)
        rows.take(0)
        yield label("seed-label", "Seed", theme.HEADING, rows.take(_HEADING), _LAYER, "left")
        box, empty = rows.take(_ROW), "Random. A number repeats a deal."
        yield field("seed", self.plan.seed, box, _LAYER, focus=self.stage.focus.key, placeholder=empty)
        yield from self._packs(rows.take(_ROW))

    def _packs(self, row: FRect) -> Iterator[Node]:
        names = [*map(self.packs.name, self.packs.chosen)]
        text = count(len(names), "pack") if len(names) > 1 else names[0] if names else "Packs: none"
        choose, write = split(row, 0, _EXPORT_WIDTH, gap=_ROW_GAP)
        tip = listed(names) if names else "Play with other cards and numbers."
        yield button("packs", text, choose, _LAYER, Control(self.show_packs, tip=tip))
        tip = "Write every card and number to a text file that you can change."
        control = Control(partial(export, self.app, standard_rules(self.packs.game)), tip=tip)
        yield button("export", "Export", write, _LAYER, control)

    def _switch(self, option: Switch, rows: Column) -> Iterator[Node]:
        on = getattr(self.plan.options, option.name)
        control = Control(partial(self.plan.set_option, option.name, not on), tip=option.tip)
        yield switch(option.name, option.label, rows.take(_SWITCH), _LAYER, control, on=on)

    def _checklist(self, option: Checklist, rows: Column) -> Iterator[Node]:
        chosen = getattr(self.plan.options, option.name)
        yield label((option.name, "label"), option.label, theme.HEADING, rows.take(_HEADING), _LAYER, "left")
        boxes = (box for _ in option.items for box in columns(rows.take(_SWITCH), 2, 0))
        for item, box in zip(option.items, boxes, strict=False):
            toggled = tuple(each.name for each in option.items if (each.name in chosen) != (each is item))
            control = Control(partial(self.plan.set_option, option.name, toggled), tip=item.tip)
            yield switch((option.name, item.name), item.label, box, _LAYER, control, on=item.name in chosen)

    def _dial(self, option: Dial, rows: Column) -> Iterator[Node]:
        value, choose = getattr(self.plan.options, option.name), partial(self.plan.set_option, option.name)
        heading, box = (
            split(rows.take(_ROW), 0, _KIND_WIDTH) if option.inline else (rows.take(_HEADING), None)
        )
        yield label((option.name, "label"), option.label, theme.HEADING, heading, _LAYER, "left")
        if option.presets:
            boxes = columns(rows.take(_ROW), len(option.presets), _ROW_GAP)
            for (text, preset), place in zip(option.presets.items(), boxes, strict=True):
                control = Control(partial(choose, preset))
                yield button((option.name, text), text, place, _LAYER, control, primary=preset == value)
        if len(option.presets) == len(option.values):
            return
        yield from stepper(
            option.name,
            option.show(value),
            box or rows.take(_ROW),
            _LAYER,
            lambda step: choose(cycled(option.values, value, step)),
        )
        rows.take(0)
