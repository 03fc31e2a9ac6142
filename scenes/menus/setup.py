"""The set-up screen: seats, options and seed."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.seats import HUMAN
from game.core.words import count, listed
from game.packs.pack import Pack
from game.packs.problems import PackError
from game.rules import standard_rules
from game.setups.codes import CodeContents
from game.storage.results import load_results
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, stepper, switch
from game.table.widgets.copy_field import CopyField
from game.table.widgets.field import field
from game.table.widgets.panels import Dialog, heading, label, paragraph
from scenes.app import App, Screen
from scenes.challenges.code_field import CODE, code_field
from scenes.editor.popup import Popup
from scenes.editor.quick.entry import guest_cards, quick_cards_button
from scenes.game_ui import Checklist, StepperOption, Switch
from scenes.games.registry import GAME_UIS
from scenes.match.controls.seat_kinds import cycled
from scenes.match.screen import open_lesson, open_match
from scenes.menus.backdrop import backdrop
from scenes.menus.code_entry import CodeEntry
from scenes.menus.decoration import woods
from scenes.menus.match_plan import Plan
from scenes.menus.pack_choice import PackChoice
from scenes.menus.packs import PackPicker
from scenes.menus.page import BACK_WIDTH, back_button
from scenes.menus.scenario_picker import ScenarioPicker
from scenes.menus.seat_rows import seat_rows, seat_rows_height
from scenes.phones.entry import phones_button, request_alert
from scenes.phones.plan_seating import PlanSeating
from scenes.reference.book import Book

_BODY, _COVER = (1180, 590), card_size(212)
_SEATS_WIDTH, _CONTROL_WIDTH, _START_WIDTH, _GUTTER = 494, 190, 220, 30
_ROW, _ROW_GAP, _HEADING, _SWITCH = 46, 9, 24, 28
_CODE_BUTTON_WIDTH, _SCENARIO_CARD = 160, 128
_LOOK_SECONDS = 1
_LAYER = Layer.DIALOG


def enter_code(screen: Screen, packs: Sequence[Pack] = ()) -> None:
    """Ask for a code, and go to set-up with it."""

    def use(code: CodeContents) -> None:
        screen.app.window.go(partial(SetUp, screen.app, code.setup.game, code=code))

    screen.open_overlay(CodeEntry(screen, use, packs))


class SetUp(Screen):
    def __init__(
        self, app: App, game: str, pack: Path | None = None, code: CodeContents | None = None
    ) -> None:
        super().__init__(app)
        self._game_ui = GAME_UIS[game]
        self._results = load_results().readable
        self._code_field = CopyField()
        self.plan = Plan(
            standard_rules(game), self._game_ui.options, self._game_ui.persona_option, self._game_ui.freshen
        )
        app.flush_edits()
        app.edited_packs.pop(game, None)
        self.packs = PackChoice(game, () if code else app.settings.last_packs.get(game, ()))
        if code:
            self.packs.choose_only([each.path for each in code.packs])
        self._use_packs()
        self.plan.seat_as_before(self._results)
        self.plan.set_as_before(app.settings.last_options.get(game, {}))
        self._from_a_code = code is not None
        self._since_looking = 0.0
        if code:
            self.plan.load(code.setup)
        if pack:
            self.show_packs(pack)
        app.ai_worker.start()
        app.phones.offer_seats(lambda room: PlanSeating(self.plan, guest_cards(app, game)))

    def close(self) -> None:
        self.app.phones.withdraw_seats()
        super().close()

    def show_packs(self, choosing: Path | None = None) -> None:
        self._look_at_packs()
        if choosing:
            self.packs.choose(choosing)
        self.open_overlay(PackPicker(self, self.packs))

    def update(self, seconds: float) -> None:
        """A pack that is saved in an editor takes effect by itself. That waits while the cards are open."""
        super().update(seconds)
        self._since_looking += seconds
        if self._since_looking >= _LOOK_SECONDS and not isinstance(self.overlay, Book | Popup):
            self._since_looking = 0
            self.stale |= self._look_at_packs()

    def _look_at_packs(self) -> bool:
        """A pack that the card editor has saved is ticked. Returns whether anything has changed."""
        self.app.flush_edits()
        edited, changed = self.app.edited_packs.pop(self.packs.game, None), self.packs.refresh()
        if edited and edited not in self.packs.chosen:
            self.packs.choose(edited)
        return changed or bool(edited)

    def _use_packs(self) -> None:
        if not isinstance(result := self.packs.result, PackError) and result.rules is not self.plan.rules:
            self.plan.use(result.rules)

    def _refusal(self) -> str:
        """The plan is given the chosen packs' rules first."""
        if isinstance(result := self.packs.result, PackError):
            return f"Your packs have {result.summary}"
        self._use_packs()
        return self.plan.refusal() or ""

    def _start(self) -> None:
        self._look_at_packs()
        if not self._refusal():
            if not self._from_a_code:  # A friend's choices are not the player's own.
                settings, game = self.app.settings, self.packs.game
                self.app.change(
                    last_options=settings.last_options | {game: self.plan.settings},
                    last_packs=settings.last_packs | {game: tuple(path.name for path in self.packs.chosen)},
                )
            open_match(self.app, self.plan.start())

    def contents(self, bounds: FRect) -> Iterator[Node]:
        refusal, cover = self._refusal(), self._game_ui.cover
        dialog = Dialog("set-up", f"A game of {cover.title}", _BODY, bounds.center)
        about, seats, options = split(dialog.body, _COVER[0], _SEATS_WIDTH, 0, gap=_GUTTER)
        footer = dialog.body.move_to(h=_ROW, bottom=dialog.body.bottom)
        back, code, problem, start = split(
            footer, BACK_WIDTH, _CODE_BUTTON_WIDTH, 0, _START_WIDTH, gap=theme.GAP
        )
        yield from backdrop(bounds, lively=False)
        yield from dialog.nodes()
        yield from woods(dialog.box, cover.palette.light)
        yield from seat_rows(self.plan, seats, self.stage.focus.key)
        yield from self._scenario(seats.move_to(y=seats.y + seat_rows_height(self.plan)))
        yield from self._options(rows := Column(options, _ROW_GAP))
        yield from self._deal(rows, refusal)
        yield from self._about(Column(about, theme.GAP))
        yield back_button(self.app, back)
        yield button(
            "enter-code", "Enter a code", code, _LAYER, Control(partial(enter_code, self, self.packs.packs))
        )
        yield from request_alert(self, bounds)
        at_screen = sum(seat.kind == HUMAN for seat in self.plan.seats) - len(self.plan.on_phones)
        advice, colour = (
            self._game_ui.suggestion(self.plan.options, at_screen),
            theme.BAD if refusal else theme.GOLD,
        )
        yield paragraph("problem", refusal or advice, theme.BODY.coloured(colour), problem, _LAYER, "right")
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
        yield phones_button(self, rows.take(BUTTON_HEIGHT))
        yield from quick_cards_button(self, self.plan, rows.take(BUTTON_HEIGHT))

    def _scenario(self, box: FRect) -> Iterator[Node]:
        if self.plan.rules.scenarios():
            cover, rows = self._game_ui.cover, Column(box, _ROW_GAP)
            picker = ScenarioPicker(
                self.plan, self._results, cover.art, cover.palette.light, self.close_overlay
            )
            yield heading("scenario-heading", "Scenario", rows.take(_HEADING), _LAYER)
            yield picker.card(rows.take(_SCENARIO_CARD), partial(self.open_overlay, picker))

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

    def _deal(self, rows: Column, refusal: str) -> Iterator[Node]:
        rows.take(0)
        yield heading("deal", "The deal", rows.take(_HEADING), _LAYER)
        seed, packs = split(rows.take(BUTTON_HEIGHT), 0, _CODE_BUTTON_WIDTH, gap=_ROW_GAP)
        empty = "Random, or type a seed"
        yield field("seed", self.plan.seed, seed, _LAYER, focus=self.stage.focus.key, placeholder=empty)
        names = [*map(self.packs.name, self.packs.chosen)]
        text = count(len(names), "pack") if len(names) > 1 else names[0] if names else "Packs: none"
        tip = listed(names) if names else "Play with other cards and numbers, or write your own."
        yield button("packs", text, packs, _LAYER, Control(self.show_packs, tip=tip))
        if not refusal and (code := self.plan.code()):
            yield code_field(self._code_field, code, rows.take(BUTTON_HEIGHT))
        else:
            control = Control(self._make_code, refusal, "Fix the seed, and copy a code that gives this deal.")
            yield button(CODE, "Make a code for a friend", rows.take(BUTTON_HEIGHT), _LAYER, control)

    def _make_code(self) -> None:
        self.plan.fix_seed()
        if code := self.plan.code():
            self._code_field.copy(code)

    def _switch(self, option: Switch, rows: Column) -> Iterator[Node]:
        options = self.plan.options
        on = option.is_on(options) if option.is_on else getattr(options, option.name) == option.values[True]
        control = Control(partial(self.plan.set_option, option.name, option.values[not on]), tip=option.tip)
        yield switch(option.name, option.label, rows.take(_SWITCH), _LAYER, control, on=on)

    def _checklist(self, option: Checklist, rows: Column) -> Iterator[Node]:
        chosen = getattr(self.plan.options, option.name)
        yield heading((option.name, "label"), option.label, rows.take(_HEADING), _LAYER)
        switches, on = (option.everything, *option.items), option.switched_on(chosen)
        boxes = (box for _ in switches for box in columns(rows.take(_SWITCH), 2, 0))
        for item, box in zip(switches, boxes, strict=False):
            control = Control(
                partial(self.plan.set_option, option.name, option.toggled(chosen, item)), tip=item.tip
            )
            yield switch((option.name, item.name), item.label, box, _LAYER, control, on=item in on)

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
            option.tip(self.plan.rules.content, value),
        )
