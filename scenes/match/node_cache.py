"""Keeps the nodes of a part of the board until its inputs change. Most events change only one part."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from game.host.decision import Spot
from game.table.nodes import Node
from scenes.match.controls.picker import Picker


class Unwired(NamedTuple):
    """A node, and the spots that `Picker.wire` is to be given for it, if any."""

    node: Node
    spots: tuple[Spot, ...] = ()


class NodeCache:
    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, list[Unwired]]] = {}

    def nodes(
        self, part: Hashable, inputs: object, build: Callable[[], Iterable[Unwired]], picker: Picker
    ) -> Iterator[Node]:
        """`inputs` must hold everything that `build` reads and that can change."""
        if part not in self._parts or self._parts[part][0] != inputs:
            self._parts[part] = inputs, [*build()]
        return (picker.wire(node, *spots) if spots else node for node, spots in self._parts[part][1])
