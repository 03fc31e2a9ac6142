"""The settings, open over a screen."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button, stepper, switch
from game.table.widgets.panels import Dialog, heading, label, scrim
from game.table.widgets.slider import slider
from scenes.app import Screen
from scenes.match.controls.seat_kinds import cycled
from scenes.menus.keys import KeyList


class _Choice(NamedTuple):
    """A row of the dialog. With no `values` it is a volume, or a switch if the setting is on or off."""

    setting: str
    label: str
    tip: str = ""
    values: Mapping[Any, str] | None = None


_TEXT_SIZES = {size: f"{size}%" for size in range(100, 151, 10)}
_FONTS = {"standard": "Standard", "hyperlegible": "Hyperlegible"}
_SPEEDS = {0.6: "Relaxed", 1.0: "Normal", 1.6: "Brisk", 3.0: "Fast"}
_TIMERS = {1.0: "Standard", 1.5: "Half again", 2.0: "Double", 3.0: "Triple"}
_PAGES: tuple[dict[str, tuple[_Choice, ...]], ...] = (
    {
        "Display": (
            _Choice("text_size", "Text size", values=_TEXT_SIZES),
            _Choice(
                "font", "Font", "Atkinson Hyperlegible was designed for readers with low vision.", _FONTS
            ),
            _Choice("reduced_motion", "Reduced motion", "A calmer table, with less that moves."),
            _Choice("fullscreen", "Fullscreen (F11)"),
        ),
    },
    {
        "Sound": (_Choice("effects_volume", "Effects"), _Choice("ambience_volume", "Ambience")),
        "Pace": (
            _Choice("speed", "Animation", "How fast cards, tokens and AI turns go by.", _SPEEDS),
            _Choice(
                "timers", "Timers", "More time in Survivor's races. The AI slows down to match.", _TIMERS
            ),
        ),
    },
)
_WIDTH, _GUTTER, _CONTROL_WIDTH, _BUTTON_WIDTH = 920, 48, 256, 170
_HEADING, _ROW, _ROW_GAP = 34, 46, 8
"""Room enough for the largest text, so that the arrows stay under the pointer while it changes."""
_LAYER = Layer.DIALOG


class SettingsDialog:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._app = screen.app

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        screen = self._screen
        height = max(
            sum(_HEADING + _ROW_GAP + len(choices) * (_ROW + _ROW_GAP) for choices in page.values())
            for page in _PAGES
        )
        dialog = Dialog("settings-dialog", "Settings", (_WIDTH, height + 2 * theme.GAP + _ROW), bounds.center)
        yield scrim("settings", bounds, screen.close_overlay)
        yield from dialog.nodes()
        for page, box in zip(_PAGES, columns(dialog.body, len(_PAGES), _GUTTER), strict=True):
            rows = Column(box, _ROW_GAP)
            for title, choices in page.items():
                yield heading(("settings", title), title, rows.take(_HEADING), _LAYER)
                for choice in choices:
                    yield from self._row(choice, rows.take(_ROW))
        keys, _, done = split(
            dialog.body.move_to(h=_ROW, bottom=dialog.body.bottom), _BUTTON_WIDTH, 0, _BUTTON_WIDTH
        )
        key_list = KeyList(partial(screen.open_overlay, self))
        yield button("settings-keys", "Keys", keys, _LAYER, Control(partial(screen.open_overlay, key_list)))
        control = Control(screen.close_overlay, hotkeys=ENTER)
        yield button("settings-done", "Done", done, _LAYER, control, primary=True)

    def _row(self, choice: _Choice, row: FRect) -> Iterator[Node]:
        name, values = choice.setting, choice.values
        value = getattr(self._app.settings, name)

        def change(to: object) -> None:
            self._app.change(**{name: to})

        if isinstance(value, bool):
            control = Control(partial(change, not value), tip=choice.tip)
            yield switch(name, choice.label, row, _LAYER, control, on=value)
            return
        words, control_box = split(row, 0, _CONTROL_WIDTH)
        yield label((name, "label"), choice.label, theme.BODY, words.inflate(-8, 0), _LAYER, "left")
        if values is None:
            yield slider(name, value, control_box, _LAYER, change)
        else:
            text = values.get(value, f"{value:g}" if isinstance(value, int | float) else "")
            yield from stepper(
                name,
                text,
                control_box,
                _LAYER,
                lambda step: change(cycled(list(values), value, step)),
                choice.tip,
            )
