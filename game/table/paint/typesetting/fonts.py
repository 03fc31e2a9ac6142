"""The bundled fonts, and the font to use for text that a face lacks."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import uharfbuzz as hb

from game.table.paint.typesetting.coverage import covers, system_face
from game.table.theme import Face

_MEDIUM, _BOLD = 450, 700
_EMBOLDENING = 0.018
_FALLBACK_SIZE = 0.9
"""Most fonts' letters are larger than Alegreya's at the same size."""


class Font(NamedTuple):
    shaper: hb.Font
    unit: float
    """One of the font's own units, in ems."""
    tracking: float = 0
    """Ems added after each letter."""
    x_height: float = 0
    """In ems. If given, it is drawn a whole number of pixels high, which keeps small text sharp."""


class _Design(NamedTuple):
    package: str
    file: str
    weight: int = _MEDIUM
    tracking: float = 0


_WIDE_COVERAGE = "fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"
_DESIGNS: dict[Face, _Design] = {
    "title": _Design("fontpkg_cinzel", "Cinzel[wght].ttf", _BOLD, tracking=0.04),
    "text": _Design("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf"),
    "bold": _Design("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf", _BOLD),
    "italic": _Design("fontpkg_alegreya_sans", "AlegreyaSans-MediumItalic.ttf"),
    "digits": _Design(*_WIDE_COVERAGE, _BOLD),  # A slashed zero would read as an 8 in a small window.
    "legible": _Design("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "legible-bold": _Design("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf", _BOLD),
}
FILES = {(design.package, design.file) for design in _DESIGNS.values()}
"""The package and the name of each bundled font."""


@cache
def own_font(face: Face) -> Font:
    design = _DESIGNS[face]
    shaper = hb.Font(_bundled(design.package, design.file))
    shaper.set_variations({"wght": design.weight})
    unit = 1 / shaper.face.upem
    x_height = shaper.get_metric_position_with_fallback(hb.OTMetricsTag.X_HEIGHT) * unit
    return Font(shaper, unit, design.tracking, x_height)


def bundled_font(text: str, face: Face) -> Font | None:
    """The face's own font if it has all of `text`, or else Noto Sans if that has."""
    if covers(own_font(face).shaper, text):
        return own_font(face)
    wide = _in_the_style_of(face, _bundled(*_WIDE_COVERAGE))
    return wide if covers(wide.shaper, text) else None


def system_font(text: str, face: Face) -> Font | None:
    found = system_face(text)
    return _in_the_style_of(face, found) if found else None


@cache
def _bundled(package: str, name: str) -> hb.Face:
    return hb.Face((files(package) / "files" / name).read_bytes())


@cache
def _in_the_style_of(face: Face, outlines: hb.Face) -> Font:
    shaper, weight = hb.Font(outlines), _DESIGNS[face].weight
    if any(axis.tag == "wght" for axis in outlines.axis_infos):
        shaper.set_variations({"wght": weight})
    elif weight == _BOLD:
        shaper.synthetic_bold = _EMBOLDENING, _EMBOLDENING, True
    return Font(shaper, _FALLBACK_SIZE / outlines.upem)
