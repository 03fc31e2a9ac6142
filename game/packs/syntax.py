"""From text to tables: TOML, with an editor's slips put right and a beginner's explained."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.packs.problems import PackError, Problem, UnreadablePackError, quoted

DEEPEST = 16
"""Brackets inside brackets, or dots in one name."""
MOST_TOKENS = 300_000
KEY_LETTERS = r"\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff"
"""For a pattern. Python's word characters leave out accents, and the vowel signs of Hebrew to Thai."""
_LONGEST_BARE = 200
_MOST_RETRIES = 8
"""The parser stops at a bad line, so finding the next one takes another reading."""

Lines = dict[str, int]
"""The line on which each table, entry and field first appears."""

# An unclosed string matches as far as it goes, so that no stretch of the text is scanned twice.
# The backticks are a Markdown fence, copied with a pack from a web page.
_TOKEN = re.compile(
    r"""(?P<comment>(?:\#|```).*)
    |(?P<text>"{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|'{3}(?:[^']|'(?!''))*+'{0,5}
        |"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)
    |(?P<curly>[“”„][^“”"\n]*+[“”"]?)
    |(?P<space>[^\S\n]+|\u200b)"""
    rf"|(?P<bare>[{KEY_LETTERS}+-]+)|(?P<mark>[\s\S])",
    re.VERBOSE,
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_SLIPS = (
    (r'^[^"]*("[^"]*"[^"]*)*[«»]', 'the quotes «» cannot go round text; type straight ones, like "this"'),
    (r'^[^"]*("[^"]*"[^"]*)*[「」]', 'the quotes 「」 cannot go round text; type straight ones, like "this"'),
    (r"[“”„\u2018]", 'curly quotes cannot go round text here; type straight ones, like "this"'),
    (r"^\s*(//|;|--)", "a comment starts with #"),
    (r"^\s*\[[^\]]*$", "a heading needs its closing ]"),
    (r"^\s*(\[[^\]=]*\w +\w[^\]=]*\]|[\w.-]+( +[\w.-]+)+ *=)", "a name cannot have spaces; use hyphens"),
    (r"^\s*[\w.-]+\s*:", "a name and its value have = between them, not a colon"),
    (r"=\s*(#.*)?$", "there is no value after the ="),
    (r"=\s*(yes|no|on|off)\s*$", "write true or false"),
    (r"=\s*0\d", "a number cannot start with 0"),
    (r"=\s*\d+\s*,", "a number has no comma; a list goes in brackets, like [1, 2]"),
    (
        r'^[^"]*("[^"]*"[^"]*)*"[^"]*$',
        "a quotation mark is missing; text starts and ends with one, on one line",
    ),
    (r'^[^"]*=\s*\[?\s*(?!true|false)[^\W\d]', 'text goes in quotes, like "this", and a number in digits'),
    (r"\\", "a backslash in text must be doubled; art names use /"),
    (r'^[^"\[{]*=\s*".*".*"', 'a quotation mark inside text is written \\"'),
    (r'"\s+"|\}\s*\{', "a comma is missing between two items"),
    (r'^[^="\[\]{}]*$', "this is neither a [heading] nor name = value; a comment starts with #"),
)
_LONGEST_EXPLAINED = 400


def plain(name: str) -> str:
    """The form in which names are compared: case, spaces and underscores make no difference."""
    return re.sub(r"[\s_–—-]+", "-", unicodedata.normalize("NFKC", name[:_LONGEST_BARE]).strip().lower())


def parse(path: Path, text: str) -> tuple[dict[str, Any], Lines, list[Problem]]:
    """The tables, with every name in its plain form, less any lines that had to be left out."""
    mended = [*_tokens(path, f"{text}\n")]
    rows, lines = "".join(token for _, token in mended).split("\n"), _lines(mended)
    problems: list[Problem] = []
    while True:
        try:
            tables = tomllib.loads("\n".join(rows))
        except tomllib.TOMLDecodeError as error:
            found = _PLACE.search(str(error))
            number = int(found[1]) if found and found[1] else _last_statement(lines, len(rows))
            row, where = rows[number - 1], _heading_over(rows, number)
            problems.append(Problem(path, number, where, _explained(_PLACE.sub("", str(error)), row)))
            if not _stands_alone(row) or len(problems) > _MOST_RETRIES:
                raise PackError(problems) from None
            rows[number - 1] = ""
        else:
            doubled: list[str] = []
            tables = _renamed(tables, "", doubled)
            problems += (
                Problem(path, lines.get(key), key, "this is given twice, spelt in two ways; keep one of them")
                for key in doubled
            )
            return tables, lines, problems


def tokens(text: str) -> Iterator[re.Match[str]]:
    """Each piece of the text as it is written. The name of the group that matched is its kind."""
    return _TOKEN.finditer(text)


def _tokens(path: Path, text: str) -> Iterator[tuple[str, str]]:
    """Each piece of the text with its kind. The limits are kept here, before the parser can be slowed."""
    depth = dots = pieces = 0
    for found in tokens(text):
        kind, token = found.lastgroup or "", found[0]
        if kind == "mark":
            depth = max(0, depth + (token in "[{") - (token in "]}"))
            dots = dots + 1 if token == "." else 0
        pieces += kind != "space"
        if excess := _excess(max(depth, dots), pieces, len(token) if kind == "bare" else 0):
            raise UnreadablePackError(path, excess, text.count("\n", 0, found.start()) + 1)
        yield kind, _mended(kind, token)


def _excess(depth: int, pieces: int, word: int) -> str:
    if depth > DEEPEST:
        return f"this is nested over {DEEPEST} deep, or closing brackets are missing above"
    if pieces > MOST_TOKENS:
        return f"a pack may have {MOST_TOKENS:,} names, values and marks, and this has more"
    return f"a name or a number is over {_LONGEST_BARE} characters long" if word > _LONGEST_BARE else ""


def _mended(kind: str, token: str) -> str:
    """What was meant, where there can be no doubt."""
    if kind == "curly" and len(token) > 1 and token[-1] in '“”"':
        return f'"{token[1:-1]}"'
    if kind == "text" and token.count('"') == 1 and token.startswith('"') and token.rstrip().endswith("”"):
        return f'{token.rstrip()[:-1]}"'
    if kind == "bare" and token.lower() in ("true", "false"):
        return token.lower()
    if kind == "bare" and not token.isascii():
        return f'"{token}"'
    return {"space": " ", "comment": ""}.get(kind, token)


def _lines(tokens: list[tuple[str, str]]) -> Lines:
    lines: Lines = {}
    table, name = list[str](), list[str]()
    number, depth, naming = 1, 0, True
    for kind, token in tokens:
        if naming and kind in ("bare", "text", "curly"):
            name.append(plain(token.strip("\"'")))
        elif naming and token in ("=", "]"):
            table, whole = (name, name) if token == "]" else (table, table + name)
            for length in range(1, min(len(whole), DEEPEST) + 1):
                lines.setdefault(".".join(whole[:length]), number)
            naming = False
        elif kind == "mark" and not naming:
            depth = max(0, depth + (token in "[{") - (token in "]}"))
        if token == "\n" and not depth:
            name, naming = [], True
        number += token.count("\n")
    return lines


def _heading_over(rows: list[str], number: int) -> str:
    """The entry that a line is in, unless it starts one."""
    nearest = next((row.strip() for row in rows[number - 1 :: -1] if row.lstrip().startswith("[")), "")
    found = re.fullmatch(r"\[([\w. -]{1,99})\]", nearest)
    return found[1].strip() if found and nearest != rows[number - 1].strip() else ""


def _last_statement(lines: Lines, rows: int) -> int:
    """Where something that ran on to the end of the file began."""
    return min(rows, max(lines.values(), default=rows))


def _stands_alone(row: str) -> bool:
    """Whether the rest of the file would mean the same without this line."""
    balanced = all(row.count(start) == row.count(end) for start, end in ("[]", "{}"))
    return balanced and '"""' not in row and bool(re.match(r"\s*[\w. -]+[=:]", row))


def _explained(complaint: str, row: str) -> str:
    if complaint.startswith(("Cannot", "Duplicate")):
        return f"{quoted(row.partition('=')[0].strip())} is given twice; keep one of them"
    if complaint.startswith("Unclosed"):
        return "a comma or a closing bracket is missing, here or on the line before"
    for pattern, cause in _SLIPS:
        if re.search(pattern, row[:_LONGEST_EXPLAINED], re.IGNORECASE):
            return cause
    return f"this line is not valid TOML ({complaint[0].lower()}{complaint[1:]})"


def _renamed(value: Any, where: str, doubled: list[str], into: dict[str, Any] | None = None) -> Any:
    """`[Night.bear]` and `[night.owl]` are two tables to TOML, and one to us."""
    if isinstance(value, list):
        return [_renamed(item, where, doubled) for item in value]
    if not isinstance(value, dict):
        return value
    table = {} if into is None else into
    for name, part in value.items():
        key = plain(name)
        place = f"{where}.{key}".lstrip(".")
        if key in table and not (isinstance(part, dict) and isinstance(table[key], dict)):
            doubled.append(place)
        else:
            table[key] = _renamed(part, place, doubled, table.get(key))
    return table
