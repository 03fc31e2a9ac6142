"""A pack's text cut into statements, with the place of every name and value in each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.packs.encoding import LINE_END, plain_text
from game.packs.problems import PackError
from game.packs.syntax import parse, plain, tokens

Names = tuple[str, ...]
"""A table, an entry or a field, such as `("night", "bear", "damage")`. A list's items are "1", "2"..."""

_NO_FILE = Path()
_NAME_KINDS = ("bare", "text", "curly")


class Member(NamedTuple):
    """A name with its value, or an item of a list. The numbers are offsets in the statement's text."""

    names: Names
    start: int
    value_start: int
    end: int
    members: tuple["Member", ...]
    """What is inside the value's brackets."""


class _Token(NamedTuple):
    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Statement:
    """A heading, an assignment, a comment or a blank line. Only an assignment can take several lines."""

    raw: str
    """As in the file, with its line end."""

    @cached_property
    def text(self) -> str:
        return plain_text(self.raw)

    @cached_property
    def heading(self) -> Names | None:
        return _names(self._tokens) if self._tokens and self._tokens[0].text == "[" else None

    @cached_property
    def starts_an_item(self) -> bool:
        """Whether it is a heading in double brackets, which adds a table to a list."""
        return [each.text for each in self._tokens[:2]] == ["[", "["]

    @cached_property
    def assignment(self) -> Member | None:
        if not self._tokens or self.heading is not None:
            return None
        return _member(self._tokens, named=True)

    @cached_property
    def tables(self) -> dict[str, Any]:
        """What an assignment says, or nothing if it cannot be read."""
        try:
            return parse(_NO_FILE, self.text)[0]
        except PackError:
            return {}

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    @property
    def is_comment(self) -> bool:
        return not self._tokens and not self.is_blank

    @cached_property
    def _tokens(self) -> list[_Token]:
        found = (_Token(each.lastgroup or "", each[0], each.start()) for each in tokens(self.text))
        return [each for each in found if each.kind not in ("space", "comment") and each.text != "\n"]


def split(raw: str) -> Iterator[Statement]:
    """The statements of a text that ends with a line end. Joined, they are that text again."""
    ends = [found.end() for found in LINE_END.finditer(raw)]
    depth = line = start = 0
    for found in tokens(plain_text(raw)):
        token = found[0]
        line += token.count("\n")
        if found.lastgroup == "mark":
            depth = max(0, depth + (token in "[{") - (token in "]}"))
        if token == "\n" and not depth:
            yield Statement(raw[start : ends[line - 1]])
            start = ends[line - 1]
    if raw[start:]:
        yield Statement(raw[start:])


def _names(row: list[_Token]) -> Names:
    return tuple(plain(each.text.strip("\"'“”„")) for each in row if each.kind in _NAME_KINDS)


def _member(row: list[_Token], *, named: bool) -> Member | None:
    """`None` if a name was expected, and there is none."""
    equals = next((n for n, each in enumerate(row) if each.text == "="), 0) if named else -1
    if not equals:
        return None
    names, value = _names(row[: equals + 1]), row[equals + 1 :]
    members: list[Member] = []
    if value and value[0].text + value[-1].text in ("[]", "{}"):
        for number, part in enumerate(_between_commas(value[1:-1]), 1):
            if member := _member(part, named=value[0].text == "{"):
                members.append(member._replace(names=member.names or (str(number),)))
    return Member(names, row[0].start, value[0].start if value else row[-1].end, row[-1].end, tuple(members))


def _between_commas(row: list[_Token]) -> Iterator[list[_Token]]:
    depth = start = 0
    for number, token in enumerate(row):
        depth += (token.text in ("[", "{")) - (token.text in ("]", "}"))
        if token.text == "," and not depth:
            if number > start:
                yield row[start:number]
            start = number + 1
    if row[start:]:
        yield row[start:]
