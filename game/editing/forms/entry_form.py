"""One entry of a draft as a form: its fields, what is wrong with them, and how they differ from standard."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from game.editing.draft import PackDraft
from game.editing.forms.building import NAME, FormBuilder
from game.editing.forms.fields import ChoiceField, CollectionField, Field, FlagField, GroupField
from game.editing.forms.tables import Table, entry_containing, table_holding
from game.editing.plain_values import as_plain, part_at, plain_names, with_part
from game.editing.statements import Names
from game.packs import field_types
from game.packs.field_types import SOURCE
from game.rules import standard_rules
from game.rules.survivor.content import SIDES

ONE_SIDED = "one-sided"
"""The name of a field that only the form has."""
_FRONT, _BACK = SIDES


class EntryForm:
    """As the draft stood when it was made, so an edit needs a new one."""

    def __init__(self, draft: PackDraft, path: Names) -> None:
        table = table_holding(draft.game, path)
        assert table, f"{path} is no entry"
        self.draft = draft
        self.path = path
        self.table = table
        self._standard = part_at(draft.standard, path)
        self._one_sided = draft.is_one_sided(path)

    @property
    def added(self) -> bool:
        return self._standard is None

    @property
    def removed(self) -> bool:
        return not self.added and part_at(self.draft.content, self.path) is None

    @property
    def exists(self) -> bool:
        """An added entry does even while it is too unfinished to be in the content."""
        return not self.added or any(
            each is not None for each in (self.draft.given(self.path), part_at(self.draft.content, self.path))
        )

    @cached_property
    def whole(self) -> GroupField:
        """With both sides of a card that has two."""
        if self.removed:
            return self._usual
        typed = {name: self.draft.value((*self.path, name)) for name in own_fields(self.table)}
        given = {name: value for name, value in typed.items() if value is not None}
        return _builder(self.draft).form(self.table.shape, self.path, {SOURCE: "house"} | given)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """A card that the pack adds may have the same face on both sides."""
        fields = self.whole.parts
        if not (self.added and _has_sides(self.table)):
            return fields
        meaning = "Otherwise it has one side for before the merge, and one for after."
        switch = FlagField(
            path=(*self.path, ONE_SIDED), label="Both sides alike", meaning=meaning, value=self._one_sided
        )
        front, back, *others = fields
        if self._one_sided:
            return replace(front, label="Both sides", meaning=""), switch, *others
        return front, switch, back, *others

    @property
    def first_blank(self) -> Names:
        """The path of the first text that has yet to be written, if there is one."""
        return next((each.path for field in self.fields for each in field.walk() if each.unfilled), ())

    def enter(self, field: Field, value: Any) -> None:
        inner, given = field.path[len(self.path) :], self.draft.given(self.path)
        if inner == (ONE_SIDED,):
            face = self.draft.value((*self.path, _FRONT))
            others = {name: given[name] for name in own_fields(self.table) if name in (given or ())}
            sides = others | {_FRONT: face, _BACK: face}
            self.draft.set(self.path, with_part(sides, (_BACK,), None) if value else sides)
        elif self._one_sided and inner[0] == _FRONT:  # Setting the field itself would part the sides.
            self.draft.set(self.path, with_part(given, (*self._only_side, *inner[1:]), as_plain(value)))
        else:
            self.draft.set(field.path, value)

    def problems(self, found: Mapping[Names, str]) -> dict[Names, str]:
        """Those of a draft's that are in this entry, each at the nearest field or else at `path`."""
        paths, causes = self._paths, dict[Names, list[str]]()
        for where, cause in found.items():
            if plain_names(entry_containing(self.draft.game, where) or ()) == plain_names(self.path):
                names = plain_names(self._as_shown(where))
                starts = (names[:length] for length in range(len(names), 0, -1))
                causes.setdefault(
                    next((paths[each] for each in starts if each in paths), self.path), []
                ).append(cause)
        return {path: "; ".join(dict.fromkeys(told)) for path, told in causes.items()}

    @cached_property
    def changes(self) -> list[tuple[Field, Field]]:
        """Each field that differs from the standard game, after the standard one."""
        if self.added or self.removed:
            return []
        unclaimed = () if self.draft.given((*self.path, SOURCE)) else (*self.path, SOURCE)
        return [pair for pair in _differing(self._usual.parts, self.whole.parts) if pair[0].path != unclaimed]

    def remove(self) -> None:
        self.draft.remove(self.table.path, self.path[-1])

    def put_back(self) -> None:
        """The tables inside it, such as the Horde's cards, keep their own changes."""
        with self.draft.one_step(self.path):
            if self.removed:
                self.draft.restore(self.table.path, self.path[-1])
            elif self.table.keyed:
                self.draft.reset(self.path)
            else:
                for name in own_fields(self.table):
                    self.draft.reset((*self.path, name))

    @cached_property
    def _paths(self) -> dict[Names, Names]:
        """Of the fields, by their plain spelling."""
        return {plain_names(each.path): each.path for field in self.fields for each in field.walk()}

    @cached_property
    def _usual(self) -> GroupField:
        given = {name: as_plain(getattr(self._standard, name)) for name in own_fields(self.table)}
        return _builder(self.draft).form(self.table.shape, self.path, given)

    @property
    def _only_side(self) -> Names:
        """Where a one-sided card has its face, which may be straight under its heading."""
        return tuple(side for side in SIDES if side in self.draft.given(self.path))

    def _as_shown(self, where: Names) -> Names:
        inner = where[len(self.path) :]
        if not (self._one_sided and inner) or (inner[0] in own_fields(self.table) and inner[0] not in SIDES):
            return where
        return *self.path, _FRONT, *(inner[1:] if inner[0] in SIDES else inner)


def add_entry(draft: PackDraft, table: Table, name: str = "", source: str = "") -> Names:
    """A new entry, with all that it needs but its text. A table without names is known by its keys."""
    fields = with_part(_builder(draft).blank(table.shape), (_BACK,), None)
    if NAME in fields:
        fields[NAME] = name
    if source:
        fields[SOURCE] = source
    return *table.path, draft.add(table.path, fields, name)


def needs_name(table: Table) -> bool:
    """Whether a new entry is asked its name first: it has that field, or is nothing but its key."""
    return all(each.name == SOURCE or not each.required for each in table.shape.fields) or NAME in own_fields(
        table
    )


def own_fields(table: Table) -> list[str]:
    """Not the tables inside an entry."""
    return [each.name for each in table.shape.fields if not field_types.entry_shape(each.type)]


def _builder(draft: PackDraft) -> FormBuilder:
    return FormBuilder(draft.game, draft.content, standard_rules(draft.game).playability.longest)


def _has_sides(table: Table) -> bool:
    return set(SIDES) <= set(own_fields(table))


def _differing(usual: Sequence[Field], fields: Sequence[Field]) -> Iterator[tuple[Field, Field]]:
    """A collection goes back as a whole, and so does an effect of another type."""
    for old, new in zip(usual, fields, strict=True):
        same_choice = (
            isinstance(old, ChoiceField) and isinstance(new, ChoiceField) and old.chosen == new.chosen
        )
        if same_choice or isinstance(old, GroupField):
            yield from _differing(old.parts, new.parts)
        elif old.summary != new.summary or (not isinstance(old, CollectionField) and old.value != new.value):
            yield old, new
