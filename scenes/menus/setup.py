"""The set-up screen: seats, options and seed."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.words import count, listed
from game.packs.problems import PackError
from game.rules import standard_rules
from game.storage.results import load_results
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, stepper, switch
from game.table.widgets.field import field
from game.table.widgets.panels import Dialog, heading, label, paragraph
from scenes.app import App, Screen
from scenes.game_ui import Checklist, StepperOption, Switch
from scenes.games.registry import GAME_UIS
from scenes.match.controls.seat_kinds import cycled
from scenes.match.screen import open_lesson, open_match
from scenes.menus.backdrop import backdrop
from scenes.menus.decoration import woods
from scenes.menus.match_plan import Plan
from scenes.menus.pack_choice import PackChoice
from scenes.menus.packs import PackPicker
from scenes.menus.page import BACK_WIDTH, back_button
from scenes.menus.seat_rows import seat_rows
from scenes.reference.book import Book

_BODY, _COVER = (1180, 540), card_size(212)
_SEATS_WIDTH, _CONTROL_WIDTH, _START_WIDTH, _GUTTER = 494, 190, 220, 30
_ROW, _ROW_GAP, _HEADING, _SWITCH = 46, 9, 24, 28
_LOOK_SECONDS = 1
_LAYER = Layer.DIALOG


class SetUp(Screen):
    def __init__(self, app: App, game: str, pack: Path | None = None) -> None:
        super().__init__(app)
        self._game_ui = GAME_UIS[game]
        self.plan = Plan(
            standard_rules(game), self._game_ui.options, self._game_ui.persona_option, self._game_ui.freshen
        )
        self.plan.seat_as_before(load_results().readable)
        self.plan.set_as_before(app.settings.last_options.get(game, {}))
        self.packs = PackChoice(game)
        self._since_looking = 0.0
        if pack:
            self.show_packs(pack)
        app.ai_worker.start()

    def show_packs(self, choosing: Path | None = None) -> None:
        self.packs.refresh()
        if choosing:
            self.packs.choose(choosing)
        self.open_overlay(PackPicker(self, self.packs))

    def update(self, seconds: float) -> None:
        """A pack that is saved in an editor takes effect by itself."""
        super().update(seconds)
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
            self.app.change(
                last_options=self.app.settings.last_options | {self.packs.game: self.plan.settings}
            )
            open_match(self.app, self.plan.start())

    def contents(self, bounds: FRect) -> Iterator[Node]:
        refusal, cover = self._refusal(), self._game_ui.cover
        dialog = Dialog("set-up", f"A game of {cover.title}", _BODY, bounds.center)
        about, seats, options = split(dialog.body, _COVER[0], _SEATS_WIDTH, 0, gap=_GUTTER)
        footer = dialog.body.move_to(h=_ROW, bottom=dialog.body.bottom)
        back, problem, start = split(footer, BACK_WIDTH, 0, _START_WIDTH, gap=_GUTTER)
        yield from backdrop(bounds, lively=False)
        yield from dialog.nodes()
        yield from woods(dialog.box, cover.palette.light)
        yield from seat_rows(self.plan, seats, self.stage.focus.key)
        yield from self._options(Column(options, _ROW_GAP))
        yield from self._about(Column(about, theme.GAP))
        yield back_button(self.app, back)
        yield paragraph("problem", refusal, theme.BODY.coloured(theme.BAD), problem, _LAYER, "right")
        yield button(
            "start", "Start", start, _LAYER, Control(self._start, refusal, hotkeys=ENTER), primary=True
        )

    def _about(self, rows: Column) -> Iterator[Node]:
        """The game's cover, and the two ways to learn it."""
        game_ui, rules = self._game_ui, self.plan.rules
        yield Node(
            "cover", CardFace(_COVER, game_ui.cover), centre_of(rows.take(_COVER[1] + _ROW_GAP)), _LAYER
        )
        tip = "A guided first game, with a fixed deal."
        control = Control(partial(open_lesson, self.app, game_ui.lessons[0]), tip=tip)
        yield button("lesson", "Play the lesson", rows.take(BUTTON_HEIGHT), _LAYER, control)
        control = Control(
            lambda: self.open_overlay(Book(self, rules.key, rules.content)), hotkeys=(pygame.K_F1,)
        )
        yield button("rules", "Rules and cards", rows.take(BUTTON_HEIGHT), _LAYER, control)

    def _options(self, rows: Column) -> Iterator[Node]:
        offered = self.plan.offered
        if offered and isinstance(offered[0], Switch):  # The other kinds bring a heading of their own.
            yield heading("options", "Options", rows.take(_HEADING), _LAYER)
        for option in offered:
            match option:
                case StepperOption():
                    yield from self._stepper(option, rows)
                case Switch():
                    yield from self._switch(option, rows)
                case Checklist():
                    yield from self._checklist(option, rows)
        rows.take(0)
        yield heading("deal", "The deal", rows.take(_HEADING), _LAYER)
        box, empty = rows.take(_ROW), "Random. Type a seed number to repeat one."
        yield field("seed", self.plan.seed, box, _LAYER, focus=self.stage.focus.key, placeholder=empty)
        names = [*map(self.packs.name, self.packs.chosen)]
        text = count(len(names), "pack") if len(names) > 1 else names[0] if names else "Packs: none"
        tip = listed(names) if names else "Play with other cards and numbers, or write your own."
        yield button("packs", text, rows.take(BUTTON_HEIGHT), _LAYER, Control(self.show_packs, tip=tip))

    def _switch(self, option: Switch, rows: Column) -> Iterator[Node]:
        on = getattr(self.plan.options, option.name)
        control = Control(partial(self.plan.set_option, option.name, not on), tip=option.tip)
        yield switch(option.name, option.label, rows.take(_SWITCH), _LAYER, control, on=on)

    def _checklist(self, option: Checklist, rows: Column) -> Iterator[Node]:
        chosen = getattr(self.plan.options, option.name)
        yield heading((option.name, "label"), option.label, rows.take(_HEADING), _LAYER)
        boxes = (box for _ in option.items for box in columns(rows.take(_SWITCH), 2, 0))
        for item, box in zip(option.items, boxes, strict=False):
            toggled = tuple(each.name for each in option.items if (each.name in chosen) != (each is item))
            control = Control(partial(self.plan.set_option, option.name, toggled), tip=item.tip)
            yield switch((option.name, item.name), item.label, box, _LAYER, control, on=item.name in chosen)

    def _stepper(self, option: StepperOption, rows: Column) -> Iterator[Node]:
        value, choose = getattr(self.plan.options, option.name), partial(self.plan.set_option, option.name)
        if option.inline:
            name, box = split(rows.take(_ROW), 0, _CONTROL_WIDTH)
            yield label((option.name, "label"), option.label, theme.BODY, name, _LAYER, "left")
        else:
            box = None
            yield heading((option.name, "label"), option.label, rows.take(_HEADING), _LAYER)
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
