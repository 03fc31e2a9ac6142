"""Packs made of random edits, which are each of the right type and so get as far as the game's own checks."""

from msgspec import inspect as types

from game.packs import shapes
from game.packs.merging import Merger
from game.packs.notation import said, written
from game.packs.pack import FORMAT, read_pack
from game.rules import standard_rules

WORDY = "Wide {0} <b>Ünï</b> 50% \\ " * 12


def mutant(game, chance, path, tries):
    """Writes at `path` a pack of those among `tries` edits that leave the content free of flaws."""
    rules, edits = standard_rules(game), {}
    header, content = f'format = {FORMAT}\ngame = "{game}"\n', rules.content
    for _ in range(tries):
        where, value = _edit(shapes.shape_of(type(content)), rules.content, "", chance, rules)
        if any(f"{where}.".startswith(f"{old}.") or old.startswith(f"{where}.") for old in edits):
            continue
        path.write_text(f"{header}{where} = {written(value)}", encoding="utf-8")
        merger = Merger(read_pack(path), rules.playability.longest)
        changed = merger.over(content)
        if not (merger.problems or any(rules.playability.flaws(changed))):
            content, edits[where] = changed, written(value)
    path.write_text(header + "".join(f"{where} = {edits[where]}\n" for where in edits), encoding="utf-8")
    return path


def _edit(shape, value, where, chance, rules):
    field = chance.pick(shape.fields)
    part, place = getattr(value, field.name), f"{where}{field.name}"
    if entry := shapes.entry_shape(field.type):
        key = chance.pick([*part])
        if chance.below(6) == 0:
            return f"{place}.{key}", {"remove": True}
        if chance.below(6) == 0:
            return f"{place}.{key}-too", said(part[key])
        return _edit(entry, part[key], f"{place}.{key}.", chance, rules)
    if isinstance(field.type, types.StructType):
        return _edit(field.type, part, f"{place}.", chance, rules)
    return place, _value(field.type, field.name, chance, rules)


def _value(shape, name, chance, rules):
    if shapes.is_optional(shape) and chance.below(3) == 0:
        return None
    match chance.pick(shapes.members(shape)):
        case types.IntType(ge=least, le=most):
            least, most = least or 0, most or 99
            return chance.pick((least, most, *(min(most, least + chance.below(n)) for n in (3, 6, 12))))
        case types.BoolType():
            return chance.below(2) == 1
        case types.LiteralType(values=values):
            return chance.pick(values)
        case types.TupleType(item_types=items):
            return tuple(_value(item, name, chance, rules) for item in items)
        case types.VarTupleType(item_type=item):
            return tuple(
                _value(item, name, chance, rules) for _ in range(chance.pick((0, 1, 1, 2, 3, 4, 5, 8)))
            )
        case types.DictType(key_type=key, value_type=part):
            names = [_value(key, name, chance, rules) for _ in range(chance.below(4))]
            return {each: _value(part, name, chance, rules) for each in names}
        case types.StructType(fields=fields, tag=tag):
            made = {field.name: _value(field.type, field.name, chance, rules) for field in fields}
            return {"type": tag, **made} if tag else made
    if room := rules.playability.longest.get(name):
        return WORDY[chance.below(20) :][: chance.pick((1, room))]
    return "🐙" if name == "art" else chance.pick(_keys(name, rules.content))


def _keys(field, content):
    """What a field could refer to."""
    match field:
        case "tools":
            return [*content.tool]
        case "ruins" | "burns" | "recipe":
            return [*content.forage][:6]
        case "team" | "individual":
            return [*content.word]
        case "spend":
            return [*content.island.item, "any"]
        case "entries":
            return [*content.horde.entry]
        case "equipment":
            return [*content.equipment]
    return [*content.location]
