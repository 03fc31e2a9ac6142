import pytest

from game.table.desktop.window import Scene, Window
from game.table.nodes import Node, centre_of
from game.table.theme import BASE_SIZE, Layer
from game.table.widgets.panels import Tint


class Listed(Scene):
    """A scene that shows whatever nodes a test gives it."""

    nodes = ()

    def compose(self, bounds):
        return Node("backdrop", Tint(bounds.size, "#000000"), centre_of(bounds), Layer.BACKDROP), *self.nodes

    def show(self, *nodes):
        self.nodes, self.stale = nodes, True


@pytest.fixture
def window():
    window = Window("test", BASE_SIZE)
    window.go(Listed)
    window.step(0)
    yield window
    window.close()
