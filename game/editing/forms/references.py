"""The entries that a field may name, such as the materials of a recipe."""

from collections.abc import Iterator
from typing import Any

from game.editing.forms.fields import Option
from game.editing.forms.hints import FieldHint, in_words
from game.editing.plain_values import part_at


def reference_options(content: Any, hint: FieldHint) -> Iterator[Option]:
    for table in hint.tables:
        for key, entry in part_at(content, tuple(table.split("."))).items():
            if all(_summary(getattr(entry, name)) in allowed for name, allowed in hint.only.items()):
                yield Option(
                    key, getattr(entry, "name", None) or in_words(key), art=getattr(entry, "art", "")
                )
    yield from (worded(word, hint) for word in hint.also)


def worded(word: str, hint: FieldHint) -> Option:
    return Option(word, hint.choices.get(word) or in_words(word))


def _summary(value: Any) -> object:
    """What a hint's `only` is compared with: an effect's type, or false for none."""
    config = getattr(value, "__struct_config__", None)
    return config.tag if config else value or False
