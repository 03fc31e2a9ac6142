"""The credits screen."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from game.table import theme
from game.table.arrange import Column, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import Dialog, label, paragraph, text_height
from scenes.app import Screen
from scenes.menus.backdrop import backdrop

_CREDITS = {
    "The games": (
        "Firelight is an unofficial implementation. The games and their names belong to their designers and "
        "publishers, who have no part in it. Some cards and numbers are our own. If you enjoy a game here, "
        "buy the box."
    ),
    "Art": (
        "Cards, people and scenery were drawn for Firelight. All emojis designed by OpenMoji, the "
        "open-source emoji and icon project, under CC BY-SA 4.0; AI castaways sketch from their outlines."
    ),
    "Data": (
        "The sketch recogniser learned from The Quick, Draw! Dataset by Google, under CC BY 4.0. Answers are "
        "checked against pyspellchecker’s word list, and a few words from SCOWL, by Kevin Atkinson."
    ),
    "Type": (
        "Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral and Huerta Tipográfica, Atkinson "
        "Hyperlegible by the Braille Institute of America, and Noto Sans by the Noto Project Authors, all "
        "under the SIL Open Font License 1.1."
    ),
    "Software": (
        "Python (PSF); pygame-ce and python-bidi (LGPL); SDL (zlib); pymunk, Munk2D, esper, platformdirs, "
        "svgelements, RapidFuzz, HarfBuzz, charset-normalizer, filelock, jellyfish, text2num, "
        "tomlkit, Pillow and ifaddr (MIT); tqdm (MPL 2.0 and MIT); "
        "aiohttp, uharfbuzz, BudouX and unicode-segmentation-rs (Apache 2.0); msgspec, numpy, emoji and "
        "Segno (BSD). "
        "The binary is built with PyInstaller."
    ),
}
_WIDTH, _HEADING_WIDTH, _SPACING = 800, 130, 20


class Credits(Screen):
    def contents(self, bounds: FRect) -> Iterator[Node]:
        width = grown(_WIDTH)
        heights = [text_height(text, theme.BODY, width - _HEADING_WIDTH) for text in _CREDITS.values()]
        size = width, sum(heights) + _SPACING * len(heights) + BUTTON_HEIGHT
        dialog = Dialog("credits", "Credits", size, bounds.center)
        rows = Column(dialog.body, _SPACING)
        yield from backdrop(bounds, lively=False)
        yield from dialog.nodes()
        for (heading, text), height in zip(_CREDITS.items(), heights, strict=True):
            left, right = split(rows.take(height), _HEADING_WIDTH, 0)
            yield label(
                ("heading", heading),
                heading,
                theme.HEADING,
                left.move_to(w=left.w - theme.GAP, h=grown(20)),
                Layer.DIALOG,
                "left",
            )
            yield paragraph(heading, text, theme.BODY, right, Layer.DIALOG, "left")
        box, control = rows.take(BUTTON_HEIGHT), Control(self.app.go_home, hotkeys=(pygame.K_ESCAPE, *ENTER))
        yield button("back", "Back", box.inflate(160 - box.w, 0), Layer.DIALOG, control, primary=True)
