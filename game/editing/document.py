"""A pack's text, changed a value at a time. Every character that an edit does not concern is kept.

tomlkit writes the new names and values. Its own document is not used: it refuses the slips that a pack may
have, and a table that it adds among dotted keys takes in the lines below.
"""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from game.editing import brackets
from game.editing.plain_values import part_at, plain_names, same, with_part
from game.editing.statements import Member, Names, Statement, split
from game.packs.encoding import LINE_END
from game.packs.notation import written_name, written_on_one_line
from game.packs.syntax import Lines


class _Row(NamedTuple):
    """A heading or an assignment, and where it stands."""

    position: int
    section: Names
    path: Names
    assignment: Member | None


@dataclass(frozen=True)
class Document:
    statements: tuple[Statement, ...]
    line_end: str

    @staticmethod
    def of(raw: str) -> "Document":
        line_end = found[0] if (found := LINE_END.search(raw)) else os.linesep
        return Document(tuple(split(raw if raw.endswith(("\n", "\r")) else raw + line_end)), line_end)

    @property
    def raw(self) -> str:
        return "".join(each.raw for each in self.statements)

    @cached_property
    def tables(self) -> dict[str, Any]:
        """As `syntax.parse` would give them. Only a statement that is new has to be parsed."""
        tables: dict[str, Any] = {}
        for row in self._rows:
            statement = self.statements[row.position]
            if statement.starts_an_item and row.section:
                items = _table_at(tables, row.section[:-2]).setdefault(row.section[-2], [])
                if isinstance(items, list):
                    items.append({})
            _add(_table_at(tables, row.section), statement.tables if row.assignment else {})
        return tables

    @cached_property
    def lines(self) -> Lines:
        numbers, lines = [1], Lines()
        for statement in self.statements:
            numbers.append(numbers[-1] + statement.text.count("\n"))
        for row in self._rows:
            for length in range(1, len(row.path) + 1):
                lines.setdefault(".".join(row.path[:length]), numbers[row.position])
        return lines

    def with_value(self, path: Names, value: Any, heading: int = 0) -> "Document":
        """Only the parts that differ are written, and `None` takes the value out.

        If the pack does not mention the first `heading` names of `path`, they become a new heading.
        """
        old = part_at(self.tables, path)
        if value is None:
            return self._without(path)
        if same(old, value):
            return self
        if isinstance(old, dict) and isinstance(value, dict):
            document = self
            for name in (*value, *(name for name in old if part_at(value, (name,)) is None)):
                document = document.with_value((*path, name), part_at(value, (name,)), heading)
            return document if value else document.with_value(path, value, heading)
        if isinstance(old, list) and isinstance(value, list):
            return self._with_items(path, old, value)
        return self._with_whole(path, value, heading)

    def with_order(self, table: Names, keys: Sequence[str]) -> "Document":
        """Put a table's entries in the order of `keys`. Each takes the comments above it along."""
        depth, rows = len(table), self._under(table)
        if any(len(row.section) <= depth and row.assignment for row in rows):
            return self._with_headings(table).with_order(table, keys)
        blocks: dict[str, list[int]] = {key: [] for key in keys}
        for row in rows:
            if not row.assignment and len(row.path) > depth:
                blocks[row.path[depth]] += self._block(row)
        moved = {position for block in blocks.values() for position in block}
        kept = [each for position, each in enumerate(self.statements) if position not in moved]
        ordered = [self.statements[position] for block in blocks.values() for position in block]
        return replace(self, statements=(*kept[: min(moved)], *ordered, *kept[min(moved) :]))

    @cached_property
    def _rows(self) -> list[_Row]:
        rows: list[_Row] = []
        section: Names = ()
        items = Counter[Names]()
        for position, statement in enumerate(self.statements):
            if statement.heading is not None:
                section = ()
                for depth, name in enumerate(statement.heading, 1):
                    section += (name,)
                    if statement.starts_an_item and depth == len(statement.heading):
                        items[section] += 1
                    section += (str(items[section]),) if section in items else ()
                rows.append(_Row(position, section, section, None))
            elif member := statement.assignment:
                rows.append(_Row(position, section, section + member.names, member))
        return rows

    def _under(self, path: Names) -> list[_Row]:
        names = plain_names(path)
        return [row for row in self._rows if row.path[: len(names)] == names]

    def _holder(self, path: Names) -> tuple[int, Member, Names] | None:
        """The statement whose value holds `path`, the innermost member on the way, and the names left."""
        names = plain_names(path)
        for row in self._rows:
            if row.assignment and names[: len(row.path)] == row.path:
                return row.position, *brackets.find(row.assignment, path[len(row.path) :])
        return None

    def _with_whole(self, path: Names, value: Any, heading: int) -> "Document":
        holder = self._holder(path)
        if isinstance(part_at(self.tables, path), dict | list) and (not holder or holder[2]):
            return self._without(path)._with_whole(path, value, heading)
        if not holder:
            return self._with_statement(path, value, heading)
        position, member, rest = holder
        text = self.statements[position].text
        if rest and brackets.is_table(text, member):
            return self._rewritten_on_one_line(position, brackets.with_field(text, member, rest, value))
        return self._rewritten_on_one_line(
            position, brackets.replaced(text, member, with_part({}, rest, value))
        )

    def _with_items(self, path: Names, old: list[Any], new: list[Any]) -> "Document":
        """One item at a time, which keeps the comments on the others."""
        if len(old) == len(new):
            document = self
            for number, item in enumerate(new, 1):
                document = document.with_value((*path, str(number)), item)
            return document
        if not (holder := self._holder(path)) or holder[2]:
            return self._with_whole(path, new, 0)
        position, row, _ = holder
        text, pairs = self.statements[position].text, enumerate(zip(old, new, strict=False))
        index = next((n for n, pair in pairs if not same(*pair)), min(len(old), len(new)))
        if len(old) > len(new):
            text, old = brackets.without(text, row, row.members[index]), [*old[:index], *old[index + 1 :]]
        else:
            text, old = brackets.with_item(text, row, index, new[index]), [*new[: index + 1], *old[index:]]
        return self._rewritten_on_one_line(position, text)._with_items(path, old, new)

    def _with_statement(self, path: Names, value: Any, heading: int) -> "Document":
        """A new line goes after those that are most like it, and is written as they are."""
        names = plain_names(path)
        hosts = [row for row in self._rows if names[: len(row.section)] == row.section]
        host = max(
            reversed(hosts), key=lambda row: (len(row.section), _shared(row.path, names)), default=None
        )
        if heading and (not host or _shared(host.path, names) < heading):
            return self._with_heading(path[:heading], with_part({}, path[heading:], value))
        section = host.section if host else ()
        indent = (
            self.statements[host.position].text[: host.assignment.start] if host and host.assignment else ""
        )
        line = f"{indent}{written_name(path[len(section) :])} = {written_on_one_line(value)}\n"
        return self._spliced(host.position + 1 if host else 0, 0, line)

    def _with_heading(self, path: Names, fields: dict[str, Any]) -> "Document":
        kin = [row for row in self._rows if not row.assignment and _shared(row.path, plain_names(path))]
        last = max(reversed(kin), key=lambda row: _shared(row.path, plain_names(path)), default=None)
        position = self._block(last).stop if last else len(self.statements)
        gap = "" if self.statements[position - 1].is_blank else "\n"
        lines = "".join(
            f"{written_name((name,))} = {written_on_one_line(part)}\n" for name, part in fields.items()
        )
        return self._spliced(position, 0, f"{gap}[{written_name(path)}]\n{lines}")

    def _with_headings(self, table: Names) -> "Document":
        """The same entries, each under a heading of its own."""
        document = self._without(table)
        for key, fields in part_at(self.tables, table).items():
            document = document._with_heading((*table, key), fields)
        return document

    def _without(self, path: Names) -> "Document":
        """Comments on lines of their own stay."""
        if path and (holder := self._holder(path[:-1])):
            position, outer, rest = holder
            names = plain_names((*rest, path[-1]))
            if member := next((each for each in outer.members if each.names[: len(names)] == names), None):
                text = brackets.without(self.statements[position].text, outer, member)
                return self._rewritten_on_one_line(position, text)._without(path)
        gone = {position for row in self._under(path) for position in self._with_gap(row)}
        kept = tuple(each for position, each in enumerate(self.statements) if position not in gone)
        return replace(self, statements=kept) if gone else self

    def _with_gap(self, row: _Row) -> Iterator[int]:
        yield row.position
        if not row.assignment and self.statements[row.position - 1].is_blank:
            yield row.position - 1

    def _block(self, heading: _Row) -> range:
        """A heading's statements, with the comments that touch it and the blank line above them."""
        start, stop = heading.position, heading.position + 1
        for row in self._rows[self._rows.index(heading) + 1 :]:
            if not row.assignment:
                break
            stop = row.position + 1
        following = self.statements[stop:]
        comments = next((n for n, each in enumerate(following) if not each.is_comment), len(following))
        if comments == len(following) or following[comments].heading is None:
            stop += comments
        while start and self.statements[start - 1].is_comment:
            start -= 1
        return range(start - (start > 0 and self.statements[start - 1].is_blank), stop)

    def _rewritten_on_one_line(self, position: int, text: str) -> "Document":
        found = LINE_END.search(self.statements[position].raw)
        return self._spliced(position, 1, text, found[0] if found else "")

    def _spliced(self, position: int, length: int, text: str, line_end: str = "") -> "Document":
        new = split(text.replace("\n", line_end or self.line_end))
        return replace(
            self, statements=(*self.statements[:position], *new, *self.statements[position + length :])
        )


def _shared(one: Names, other: Names) -> int:
    """How many names two paths start with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def _table_at(tables: dict[str, Any], section: Names) -> dict[str, Any]:
    """It is made if need be. In a list of tables, a section is always in the last so far."""
    inner: Any = tables
    for name in section:
        inner = inner[-1] if isinstance(inner, list) else inner.setdefault(name, {})
        if not isinstance(inner, dict | list) or inner == []:
            return {}
    return inner if isinstance(inner, dict) else {}


def _add(table: dict[str, Any], given: dict[str, Any]) -> None:
    for name, part in given.items():
        if isinstance(part, dict):
            _add(_table_at(table, (name,)), part)
        else:
            table.setdefault(name, part)
