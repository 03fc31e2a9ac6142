"""Values as a pack spells them."""

import json

from msgspec import Struct, structs

from game.packs.field_types import NONE, TAG


def written(value: object) -> str:
    """On one line, unless it is text with lines of its own."""
    match value:
        case None:
            return written(NONE)
        case str() if "\n" in value:
            return '"""\n' + "\n".join(written(line)[1:-1] for line in value.split("\n")) + '"""'
        case tuple():
            return f"[{', '.join(map(written, value))}]"
        case dict():
            pairs = ", ".join(f"{key} = {written(part)}" for key, part in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case Struct():
            tag = value.__struct_config__.tag
            return written(({TAG: tag} if tag else {}) | said(value))
    return json.dumps(value, ensure_ascii=False)


def said(struct: Struct) -> dict[str, object]:
    """The fields that are not at their defaults."""
    values = structs.asdict(struct)
    return {
        field.name: values[field.name]
        for field in structs.fields(struct)
        if values[field.name]
        != (field.default_factory() if callable(field.default_factory) else field.default)
    }
