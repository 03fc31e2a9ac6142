"""The chapters in `assets/help`. Each line of a chapter's text is one block, known by how it begins.

    # A heading                   @cards night.rain night.bear       entries, as cards
    - An item of a list           @legend Craft                      a group, a line an entry
    1. A step                     @icons ravine/fire=Fire; ...       art, each with a name
    > How it is done here         @picture camp/helicopter           wide art
                                  @scale Round; Wave; {waves}        numbers, counted from 1

Anything else is a paragraph. `*Stars*` make bold. `{name}` is one of the guide's facts, and `{name:card}` or
`{name:supply/supplies}` counts it.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any, Literal, NamedTuple

import msgspec

from game.core.words import count, listed

Form = Literal["paragraph", "heading", "item", "aside", "cards", "legend", "icons", "picture", "scale"]

_SHARED = "table"
"""The file of the chapters that end every game's rules."""
_OPENING = re.compile(r"(#|-|>|\d+\.|@\w+) ")
_FORMS: dict[str, Form] = {
    "": "paragraph",
    "#": "heading",
    ">": "aside",
    "@cards": "cards",
    "@legend": "legend",
    "@icons": "icons",
    "@picture": "picture",
    "@scale": "scale",
}


class Span(NamedTuple):
    text: str
    bold: bool = False


class Block(NamedTuple):
    form: Form
    spans: tuple[Span, ...]
    number: str = ""
    """Of a step."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Chapter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    art: str
    text: str

    def blocks(self, facts: Mapping[str, object]) -> list[Block]:
        return [_block(line, facts) for line in self.text.splitlines() if line]


@cache
def chapters(game: str) -> dict[str, Chapter]:
    texts = ((files("assets") / "help" / f"{name}.toml").read_bytes() for name in (game, _SHARED))
    return msgspec.toml.decode(b"\n".join(texts), type=dict[str, Chapter])


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec:
            return count(value, *format_spec.split("/")).replace(" ", "\N{NO-BREAK SPACE}", 1)
        return listed(map(str, value)) if isinstance(value, tuple | list) else str(value)


def _block(line: str, facts: Mapping[str, object]) -> Block:
    """The markup is read before the facts go in, so a star in a pack's name stays a star."""
    opening = found[1] if (found := _OPENING.match(line)) else ""
    parts = line.removeprefix(opening).lstrip().split("*")
    spans = (Span(_Wording().vformat(part, (), facts), index % 2 == 1) for index, part in enumerate(parts))
    if opening == "-" or opening.endswith("."):
        return Block("item", tuple(spans), opening.strip("-."))
    return Block(_FORMS[opening], tuple(spans))
