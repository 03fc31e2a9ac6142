"""Art by name: `openmoji/<code>` from that package, `picture/<digest>` a player's own, else `assets/art`."""

import re
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

import pygame

from game.core.openmoji import openmoji
from game.pictures import store
from game.table.paint import own_pictures
from game.table.theme import Colour, mix

_OPENMOJI = "openmoji/"
MISSING = _OPENMOJI + "2753"
_NAME = re.compile(r"[\w-]+(/[\w-]+)*")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")
_JACKET, _JACKET_SHADE = "#FF00FF", "#AA00AA"
_OWN_PICTURE = re.compile(r'<image href="(.+)" black="(.+)" white="(.+)"/>')


def _file(name: str) -> Traversable:
    if name.startswith(_OPENMOJI):
        return openmoji(name.removeprefix(_OPENMOJI))
    return files("assets").joinpath("art", *f"{name}.svg".split("/"))


def exists(name: str) -> bool:
    return store.has(name) or (bool(_NAME.fullmatch(name)) and _file(name).is_file())


def source(name: str) -> str:
    """SVG text. For a player's picture it is a reference, with two colours for `tinted` to change."""
    return f'<image href="{name}" black="#010101" white="#ffffff"/>' if store.has(name) else _drawing(name)


@lru_cache(maxsize=512)
def _drawing(name: str) -> str:
    """The drawing, or a question mark: a save may name art that this version does not have."""
    return _file(name if exists(name) else MISSING).read_text(encoding="utf-8")


def tinted(svg: str, tint: Colour, amount: float, ink: Colour | None = None) -> str:
    """Every colour moved toward `tint`, and the black outlines replaced by `ink`."""

    def recolour(found: re.Match[str]) -> str:
        colour = found[0] if len(found[0]) == 7 else "#" + "".join(digit * 2 for digit in found[0][1:])
        return ink if ink and colour == "#000000" else mix(colour, tint, amount)

    return _COLOUR.sub(recolour, svg)


def dressed(svg: str, jacket: Colour) -> str:
    """A person from `art/people` in a seat's colour."""
    return svg.replace(_JACKET, jacket).replace(_JACKET_SHADE, mix(jacket, "#000000", 0.3))


def rasterise(svg: str, size: tuple[int, int]) -> pygame.Surface:
    """The largest rendering that fits within `size` pixels."""
    if own := _OWN_PICTURE.fullmatch(svg):
        return own_pictures.icon(own[1], max(1, min(size)), black=own[2], white=own[3])
    surface = pygame.image.load_sized_svg(BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1])))
    return surface.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def document(body: str, width: float, height: float) -> str:
    return f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">{body}</svg>'


def paint(attribute: str, colour: Colour) -> str:
    """A `fill`, `stroke` or `stop` attribute. The SVG reader wants any opacity apart from the colour."""
    opacity = int(colour[7:] or "ff", 16) / 255
    name = "stop-color" if attribute == "stop" else attribute
    return f'{name}="{colour[:7]}" {attribute}-opacity="{opacity:.3f}"'


def stops(colours: tuple[Colour, ...]) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{100 * n // last}%" {paint("stop", c)}/>' for n, c in enumerate(colours))
