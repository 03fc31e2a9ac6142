import re

import msgspec
import pytest
from msgspec import inspect as types

from game.packs import field_types
from game.packs.checking import apply_packs
from game.packs.export import export, exported
from game.packs.glossary import Glossary
from game.packs.pack import read_pack
from game.rules import GAMES, standard_rules


def structs(shape):
    """Every struct inside a type."""
    if isinstance(shape, types.StructType):
        yield shape
    inner = [field.type for field in getattr(shape, "fields", ())]
    inner += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
    inner += [getattr(shape, name) for name in ("item_type", "value_type") if hasattr(shape, name)]
    for each in inner:
        yield from structs(each)


@pytest.mark.parametrize("game", GAMES)
def test_an_export_holds_everything_and_changes_nothing(game, tmp_path):
    rules, path = standard_rules(game), tmp_path / "all.toml"
    export(rules, path)
    assert apply_packs(game, [read_pack(path)]).changes == ()
    tables = msgspec.toml.decode(re.sub("(?m)^# source =", "source =", path.read_text(encoding="utf-8")))
    whole = msgspec.convert(
        {name: tables[name] for name in rules.content.__struct_fields__}, rules.schema.content
    )
    assert whole == rules.content


@pytest.mark.parametrize("game", GAMES)
def test_an_export_explains_every_field_effect_and_choice(game):
    glossary, text = Glossary(game), exported(standard_rules(game))
    comments = " ".join(" ".join(re.findall("(?m)^#(.*)", text)).split())
    for shape in structs(field_types.shape_of(GAMES[game].schema.content)):
        if shape.tag:
            assert glossary.effect(shape), shape.tag
            assert f'type = "{shape.tag}": {glossary.effect(shape)}' in comments
        for field in shape.fields:
            assert (meaning := glossary.field(shape, field.name)), (shape.cls, field.name)
            assert meaning in comments
            assert all(f'"{choice}"' in comments for choice in getattr(field.type, "values", ()))


def test_an_entry_edited_in_an_export_stops_claiming_to_be_printed(tmp_path):
    path, text = tmp_path / "mine.toml", exported(standard_rules("out-alive"))
    path.write_text(text.replace('"Signal"\ncopies = 4', '"Signal"\ncopies = 3'), encoding="utf-8")
    assert apply_packs("out-alive", [read_pack(path)]).rules.content.rescue["signal"].source == "house"
