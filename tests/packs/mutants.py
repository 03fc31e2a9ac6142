"""Packs made of random edits, which are each of the right type and so get as far as the game's own checks."""

from contextlib import suppress

from msgspec import inspect as types

from game.packs import field_types
from game.packs.merging import Merger
from game.packs.notation import non_defaults, written
from game.packs.pack import FORMAT, read_pack
from game.packs.problems import PackError
from game.rules import standard_rules

WORDY = "Wide {0} <b>Ünï</b> 50% \\ " * 12


def mutant(game, chance, path, tries):
    """Writes at `path` a pack of those among `tries` edits that leave the content free of flaws."""
    rules, kept = standard_rules(game), {}
    content = rules.content
    for _ in range(tries):
        edits = _edits(field_types.shape_of(type(content)), rules.content, chance, rules)
        if any(f"{a}.".startswith(f"{b}.") or b.startswith(f"{a}.") for a in edits for b in kept):
            continue
        merger = Merger(read_pack(_write(path, game, edits)), rules.playability.longest)
        with suppress(PackError):
            changed = merger.over(content)
            if not (merger.problems or any(rules.playability.flaws(changed)) or _has_no_game(rules, changed)):
                content, kept = changed, kept | edits
    return _write(path, game, kept)


def _has_no_game(rules, content):
    changed, options = type(rules)(content), rules.schema.options()
    return all(changed.setup_refusal(options, seats) for seats in rules.seat_counts)


def _write(path, game, edits):
    lines = (f"{where} = {written(value)}\n" for where, value in edits.items())
    path.write_text(f'format = {FORMAT}\ngame = "{game}"\n{"".join(lines)}', encoding="utf-8")
    return path


def _edits(shape, value, chance, rules):
    """One edit, which in a table may be made to nearly every entry: that is how decks turn strange."""
    field = chance.pick([each for each in shape.fields if each.name != "word"])
    part = getattr(value, field.name)
    if entry := field_types.entry_shape(field.type):
        keys = chance.shuffled(part)
        keys = keys[chance.below(3) :] or keys if chance.below(3) == 0 else keys[:1]
        if chance.below(8) == 0:
            return {f"{field.name}.{keys[0]}-too": non_defaults(part[keys[0]])}
        edit = {"remove": True} if chance.below(6) == 0 else _edits(entry, part[keys[0]], chance, rules)
        return {f"{field.name}.{key}.{where}": new for key in keys for where, new in edit.items()}
    if isinstance(field.type, types.StructType):
        return {
            f"{field.name}.{where}": new for where, new in _edits(field.type, part, chance, rules).items()
        }
    return {field.name: _value(field.type, field.name, chance, rules)}


def _value(shape, name, chance, rules):
    if field_types.is_optional(shape) and chance.below(3) == 0:
        return None
    match chance.pick(field_types.members(shape)):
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
