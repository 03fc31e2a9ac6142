"""A pack as it was read, before it meets its game's content."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.core.errors import advice
from game.core.letters import MOST_CODE_POINTS, one_line, shortened
from game.packs.encoding import CODE_PAGES, TEXT_LIMIT, read_text
from game.packs.pictures import read_pictures, split_pictures
from game.packs.problems import PackError, Problem, UnreadablePackError, quoted
from game.packs.syntax import Lines, parse, plain
from game.rules import GAMES

FORMAT = 1
HEADER = ("format", "game", "name", "about")
_LONGEST_NAME, _LONGEST_ABOUT = 60, 400
_HEADER_LINE = re.compile(r"^[^\w\n#]*+(format|game)\b", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Pack:
    path: Path
    game: str
    name: str
    about: str
    tables: dict[str, Any]
    lines: Lines
    slips: tuple[Problem, ...]
    """What is wrong with the lines that could not be read."""
    notes: tuple[str, ...] = ()
    pictures: dict[str, str] = field(default_factory=dict)
    """By its key in the pack, each picture's name in the store. That is empty for one that has a slip."""

    def problem(self, where: str, cause: str) -> Problem:
        return Problem(self.path, self.lines.get(self.nearest(where)), where, cause)

    def nearest(self, where: str) -> str:
        """As much of a place such as `night.bear.damage` as this pack mentions."""
        place = plain(where)
        while place and place not in self.lines:
            place = place.rpartition(".")[0]
        return place


def read_pack(path: Path) -> Pack:
    """Raises `PackError` if not even its game can be told."""
    return pack_from_text(path, *read_text(path))


def pack_from_text(path: Path, text: str, encoding: str) -> Pack:
    text, picture_lines = split_pictures(text)
    if len(text) > TEXT_LIMIT:  # It has base64 outside its table of pictures.
        raise UnreadablePackError(path, f"its text is over {TEXT_LIMIT // 2**20} MiB, too large to be a pack")
    if not text.strip():
        raise UnreadablePackError(path, "it is empty")
    if text.lstrip().startswith("{"):
        raise UnreadablePackError(path, "it is JSON, as a save is; a pack is TOML, as export-pack writes")
    if not _HEADER_LINE.search(text):  # Or any prose would pass for a pack with a slip in its first line.
        raise _lacking(path, "game")
    pack = pack_from_tables(path, *parse(path, text))
    pictures, damaged = read_pictures(path, picture_lines)
    pack = replace(pack, pictures=pictures, slips=(*pack.slips, *damaged))
    guessed = f"It was read as {CODE_PAGES.get(encoding)}. If any letters look wrong, save it as UTF-8."
    return replace(pack, notes=(guessed,)) if encoding in CODE_PAGES else pack


def pack_from_tables(path: Path, tables: dict[str, Any], lines: Lines, slips: list[Problem]) -> Pack:
    header = {key: tables.pop(key) for key in HEADER if key in tables}
    if slips and not {"format", "game"} <= header.keys():
        raise PackError(slips)
    for key in ("game", "format"):
        if key not in header:
            raise _lacking(path, key)
    _check_format(path, header["format"], lines.get("format"))
    if (game := plain(str(header["game"]))[:_LONGEST_NAME]) not in GAMES:
        cause = f"there is no game called {quoted(header['game'])}; {advice(game, GAMES)}"
        raise UnreadablePackError(path, cause, lines.get("game"))
    name, about = header.get("name", ""), header.get("about", "")
    slips += (
        Problem(path, lines.get(key), key, f"expected text, not {quoted(value)}")
        for key, value in (("name", name), ("about", about))
        if not isinstance(value, str)
    )
    return Pack(
        path,
        game,
        _brief(name, _LONGEST_NAME) or stem(path),
        _brief(about, _LONGEST_ABOUT),
        tables,
        lines,
        tuple(slips),
    )


def stem(path: Path) -> str:
    """Notepad saves `mine.toml` as `mine.toml.txt`, and Windows hides that it did."""
    name = path.name
    for suffix in (".txt", ".toml"):
        name = name[: -len(suffix)] if name.lower().endswith(suffix) else name
    return name


def _lacking(path: Path, key: str) -> UnreadablePackError:
    line = f"format = {FORMAT}" if key == "format" else f'game = "{next(iter(GAMES))}"'
    return UnreadablePackError(path, f"a pack needs a line such as {line} at the top, above any [heading]")


def _check_format(path: Path, version: object, line: int | None) -> None:
    text = str(version).strip().removesuffix(".0")
    number = int(text) if text.isdecimal() and len(text) < _LONGEST_NAME else 0
    if number > FORMAT:
        raise UnreadablePackError(
            path, f"format {text} needs a newer Firelight; this one reads {FORMAT}", line
        )
    if not number:
        raise UnreadablePackError(path, f"write format = {FORMAT}, not {quoted(version)}", line)


def _brief(text: object, longest: int) -> str:
    """Cut by letters, since not every language puts spaces between its words."""
    return shortened(one_line(str(text)[: 2 * longest * MOST_CODE_POINTS]), longest, "...")
