from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, field, structs

from game.editing.forms import fields as f
from game.editing.forms.building import FormBuilder
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.hints import hints_for
from game.editing.forms.tables import tables_in, tables_of
from game.editing.own_pack import open_own_pack
from game.packs.field_types import shape_of
from game.rules import GAMES, standard_rules
from game.rules.ravine.content import Content, Food, NightCard, Weapon


class Lair(Struct):
    depth: int
    damp: bool = False


class NewNight(NightCard, frozen=True, kw_only=True):
    noise_level: Annotated[int, Meta(ge=2, le=9)] = 4
    moon: Literal["new", "half-full"] | None = None
    lairs: Annotated[tuple[Lair, ...], Meta(min_length=1, max_length=2)]
    spoils: dict[Literal["fur", "fat"], int] = field(default_factory=dict)
    leaves: Food | Weapon


def by_name(form):
    return {".".join(part.path[len(form.path) :]): part for part in form.walk()}


def every_form(game):
    draft = open_own_pack(game)
    for table in tables_of(game):
        paths = [(*table.path, key) for key in draft.keys(table.path)] if table.keyed else [table.path]
        yield from (EntryForm(draft, path) for path in paths[:30])


def test_fields_that_the_editor_has_never_heard_of_get_their_controls():
    builder = FormBuilder("ravine", standard_rules("ravine").content, {})
    shape = shape_of(NewNight)
    form = by_name(builder.form(shape, ("night", "owl"), builder.blank(shape)))
    noise = form["noise_level"]
    assert (type(noise), noise.label, noise.value, noise.least, noise.most) == (
        f.NumberField,
        "Noise level",
        4,
        2,
        9,
    )
    assert {option.label for option in form["moon"].options} == {"None", "New", "Half full"}
    assert (type(form["lairs.1.depth"]), type(form["lairs.1.damp"])) == (f.NumberField, f.FlagField)
    assert [each.value for each in form["lairs"].additions] == [[{"depth": 1}, {"depth": 1}]]
    assert [each.value for each in form["spoils"].additions] == [{"fat": 1}, {"fur": 1}]
    assert (form["leaves"].chosen.meaning, form["leaves.hearts"].value) == ("Restores hearts.", 1)
    assert form["damage"].meaning == "The hearts that each player loses."


def test_a_new_table_is_found_too():
    class Larger(Content, frozen=True):
        night_visitor: dict[str, NewNight] = field(default_factory=dict)

    *_, table = tables_in("ravine", shape_of(Larger))
    assert (table.path, table.noun, table.fixed) == (("night_visitor",), "Night visitor", False)


@pytest.mark.parametrize("game", GAMES)
def test_a_standard_entry_shows_all_its_fields_and_only_choices_that_are_on_offer(game):
    for form in every_form(game):
        inner = {table.path[-1] for table in tables_of(game) if table.path[:-1] == form.path}
        names = {each.name for each in structs.fields(form.table.shape.cls)} - inner
        assert {part.path[-1] for part in form.fields} == names
        assert form.changes == []
        for part in form.whole.walk():
            assert not isinstance(part, f.ChoiceField) or part.chosen in part.options, part.path


@pytest.mark.parametrize("game", GAMES)
def test_nobody_has_to_type_the_key_of_another_entry(game):
    builder, prose = (
        FormBuilder(game, standard_rules(game).content, {}),
        standard_rules(game).playability.longest,
    )

    def typed(shape, values):
        for part in builder.form(shape, (), values).walk():
            if isinstance(part, f.TextField):
                yield next(name for name in reversed(part.path) if not name.isdecimal())

    def structs_in(shape):
        if hasattr(shape, "fields"):
            yield shape
        inner = [each.type for each in getattr(shape, "fields", ())]
        inner += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
        inner += filter(None, (getattr(shape, name, None) for name in ("item_type", "value_type")))
        for each in inner:
            yield from structs_in(each)

    shapes = [each for table in tables_of(game) for each in structs_in(table.shape)]
    filled = ({each.name: ["x"] for each in shape.fields} | builder.blank(shape) for shape in shapes)
    assert {name for pair in zip(shapes, filled, strict=True) for name in typed(*pair)} - {*prose} <= {
        "symbol"
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_is_for_a_table_that_exists(game):
    paths, hints = {".".join(table.path) for table in tables_of(game)}, hints_for(game)
    named = {table for fields in hints.fields.values() for hint in fields.values() for table in hint.tables}
    assert {*hints.tables, *named} <= paths


def test_a_recipe_is_offered_only_the_materials_that_it_lacks():
    recipe = by_name(EntryForm(open_own_pack("ravine"), ("craft", "spear")).whole)["recipe"]
    assert [part.label for part in recipe.parts] == ["Wood", "Stone"]
    assert {option.label for option in recipe.additions} == {"Fiber", "Bone Pile"}
