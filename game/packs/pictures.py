"""The `[pictures]` table at the end of a pack. It is cut out before parsing, since it may be megabytes."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.packs.problems import Problem, UnreadablePackError
from game.packs.syntax import plain
from game.pictures import embedding, store
from game.pictures.limits import PictureError

TABLE = "pictures"
_NOTE = "# The pictures on these cards, one to a line. Firelight writes this table."
_SECTION = re.compile(
    rf"^(?:{re.escape(_NOTE)}\n)?[^\S\n]*+\[ *{TABLE} *\][^\S\n]*+(?=#|$)(.*+(?:\n(?![^\S\n]*+\[).*+)*+)",
    re.IGNORECASE | re.MULTILINE,
)
_PICTURE = re.compile(r"""\s*+"?([\w-]{1,60})"?\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')\s*+(#.*)?""")
_MENTION = re.compile(rf"{store.PREFIX}([\w -]+)", re.IGNORECASE)
_NOT_A_PICTURE = f"under [{TABLE}], a line is KEY = 'data:image/...'; anything else needs its own [heading]"


class PictureLine(NamedTuple):
    number: int
    key: str
    """Empty if the line is not a picture's."""
    uri: str


def split_pictures(text: str) -> tuple[str, list[PictureLine]]:
    """The text with the table's lines left blank but for their comments, and those lines."""
    found: list[PictureLine] = []
    counted, number = 0, 1

    def blanked(section: re.Match[str]) -> str:
        nonlocal counted, number
        number, counted = number + text.count("\n", counted, section.start(1)), section.start(1)
        rows = section[1].split("\n")
        for index, row in enumerate(rows):
            if picture := _PICTURE.fullmatch(row):
                found.append(PictureLine(number + index, plain(picture[1]), picture[2] or picture[3] or ""))
                rows[index] = picture[4] or ""
            elif row.strip() and not row.lstrip().startswith("#"):
                found.append(PictureLine(number + index, "", row))
                rows[index] = ""
        return "\n" * text.count("\n", section.start(), section.start(1)) + "\n".join(rows)

    return _SECTION.sub(blanked, text), found


def read_pictures(path: Path, lines: list[PictureLine]) -> tuple[dict[str, str], list[Problem]]:
    """The name in the store of each key's picture, which is empty if it has a problem, and the problems."""
    try:
        embedding.check_sizes([line.uri for line in lines])
    except PictureError as error:
        raise UnreadablePackError(path, str(error), lines[0].number) from None
    names, problems = dict[str, str](), list[Problem]()
    for number, key, uri in lines:
        try:
            if not key:
                raise PictureError(_NOT_A_PICTURE)
            if key in names:
                raise PictureError("this is given twice; keep one of them")
            names[key] = ""
            names[key] = embedding.add_embedded(uri)
        except PictureError as error:
            problems.append(Problem(path, number, f"{TABLE}.{key}".rstrip("."), str(error)))
    return names, problems


def named_in(text: str, known: Mapping[str, str]) -> dict[str, str]:
    """The pictures that `text` mentions, by their keys: those in `known`, and any of the store's by name."""
    names = {key: known.get(key, store.PREFIX + key) for key in map(plain, _MENTION.findall(text))}
    return {key: name for key, name in names.items() if store.has(name)}


def written_table(names: Mapping[str, str]) -> str:
    """For the end of a pack. It is empty if there are no pictures."""
    rows = [f"{_key(key)} = '{embedding.data_uri(store.data_of(name))}'" for key, name in names.items()]
    return "\n".join(("", _NOTE, f"[{TABLE}]", *rows, "")) if rows else ""


def _key(key: str) -> str:
    return key if key.isascii() else f'"{key}"'
