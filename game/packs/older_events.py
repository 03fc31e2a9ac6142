"""Keeps the meaning of packs that were written for Outlive's earlier event deck."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.packs.pack import Pack
from game.rules.outlive.content import Content

_LATER_EVENTS = frozenset({"lean-times", "epizootic-disease"})
"""They took the places of the two that now have no copies."""


def with_named_events(content: Any, packs: Sequence[Pack]) -> Any:
    """The content to lay `packs` over, which can still set any event's `copies`.

    An event that has left the deck returns if a pack names it. Packs that name the whole earlier deck, as an
    earlier export does, get no event that they do not name.
    """
    if not isinstance(content, Content):
        return content
    named = {key for pack in packs if isinstance(table := pack.tables.get("event"), dict) for key in table}
    copies = {key: 1 for key, card in content.event.items() if key in named and not card.copies}
    if named >= {key for key, card in content.event.items() if not card.expansion} - _LATER_EVENTS:
        copies |= dict.fromkeys(_LATER_EVENTS - named, 0)
    events = {key: replace(card, copies=copies.get(key, card.copies)) for key, card in content.event.items()}
    return replace(content, event=events)
