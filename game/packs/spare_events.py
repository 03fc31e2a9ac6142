"""Outlive's spare events were in the deck once, so a pack that changes one means it to be dealt."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.packs.pack import Pack
from game.rules.outlive.content import Content


def with_named_events(content: Any, packs: Sequence[Pack]) -> Any:
    """The content to lay `packs` over. A pack can still give such an event `copies = 0`."""
    if not isinstance(content, Content):
        return content
    tables = [table for pack in packs if isinstance(table := pack.tables.get("event"), dict)]
    named = {
        key: replace(card, copies=1)
        for key, card in content.event.items()
        if not card.copies and any(key in table for table in tables)
    }
    return replace(content, event=content.event | named)
