"""Changing a value inside one statement, so that the rest of its text stays as it was written."""

import re
from typing import Any

from game.editing.plain_values import plain_names
from game.editing.statements import Member, Names
from game.packs.notation import written_name, written_on_one_line

_COMMA = re.compile(r"[^\S\n]*,[^\S\n]*")
_REST_OF_LINE = re.compile(r"[^\S\n]*(,?)[^\S\n]*?([^\S\n]*#.*)?\n")


def find(member: Member, path: Names) -> tuple[Member, Names]:
    """The innermost member on the way to `path`, which is inside `member`, and the names left over."""
    for inner in member.members:
        if plain_names(path[: len(inner.names)]) == inner.names:
            return find(inner, path[len(inner.names) :])
    return member, path


def is_table(text: str, member: Member) -> bool:
    return text[member.value_start : member.end][:1] == "{"


def replaced(text: str, member: Member, value: Any) -> str:
    gap = " " if member.value_start == member.end else ""
    return text[: member.value_start] + gap + written_on_one_line(value) + text[member.end :]


def with_field(text: str, table: Member, path: Names, value: Any) -> str:
    field = f"{written_name(path)} = {written_on_one_line(value)}"
    if not table.members:
        return f"{text[: table.value_start]}{{ {field} }}{text[table.end :]}"
    end = table.members[-1].end
    return f"{text[:end]}, {field}{text[end:]}"


def with_item(text: str, row: Member, index: int, value: Any) -> str:
    """A new item goes on a line of its own if its neighbour has one."""
    if not row.members:
        return replaced(text, row, [value])
    beside, item = row.members[min(index, len(row.members) - 1)], written_on_one_line(value)
    indent = _indent(text, beside)
    if index < len(row.members):
        gap = " " if indent is None else f"\n{indent}"
        return f"{text[: beside.start]}{item},{gap}{text[beside.start :]}"
    if indent is None or not (rest := _REST_OF_LINE.match(text, beside.end)):
        return f"{text[: beside.end]}, {item}{text[beside.end :]}"
    comma = "" if rest[1] else ","
    return f"{text[: beside.end]}{comma}{rest[0]}{indent}{item}{rest[1]}\n{text[rest.end() :]}"


def without(text: str, outer: Member, member: Member) -> str:
    """A member on a line of its own takes that line with it."""
    indent, rest = _indent(text, member), _REST_OF_LINE.match(text, member.end)
    if indent is not None and rest and (rest[1] or member == outer.members[-1]):
        return text[: member.start - len(indent)] + text[rest.end() :]
    index = outer.members.index(member)
    if comma := _COMMA.match(text, member.end):
        return text[: member.start] + text[comma.end() :]
    if member != outer.members[-1]:
        return text[: member.start] + text[outer.members[index + 1].start :]
    if index and _COMMA.fullmatch(text, outer.members[index - 1].end, member.start):
        return text[: outer.members[index - 1].end] + text[member.end :]
    return text[: member.start] + text[member.end :]


def _indent(text: str, member: Member) -> str | None:
    """The spaces before a member that starts its line."""
    before = text[: member.start].rpartition("\n")[2]
    return None if before.strip() else before
