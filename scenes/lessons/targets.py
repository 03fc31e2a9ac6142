"""Finding what a lesson points at among the nodes on the table."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from game.table.nodes import Node
from game.table.piles import Piece
from game.table.theme import Layer
from scenes.match.controls.picker import Picker


@dataclass(frozen=True)
class HeldUp:
    """The card that is being shown to the whole table."""


def nodes_at(names: Sequence[Hashable], table: Mapping[Hashable, Node], picker: Picker) -> list[Node]:
    """A name is a node's key, a tuple that keys begin with, one of the board's spots, or `HeldUp()`."""
    return [node for node in table.values() if any(_answers_to(node, name, picker) for name in names)]


def _answers_to(node: Node, name: Hashable, picker: Picker) -> bool:
    key = node.key
    if isinstance(name, HeldUp):
        return isinstance(key, Piece) and node.layer == Layer.SPOTLIGHT
    begins = isinstance(key, tuple) and isinstance(name, tuple) and key[: len(name)] == name
    return begins or key in (name, picker.places.get(name))
