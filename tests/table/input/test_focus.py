import pytest

from game.table.nodes import Control, FocusPriority, Node, Pose
from game.table.paint.picture import Picture
from game.table.theme import Layer
from game.table.widgets.panels import scrim

BALLOT = [
    Node(
        name,
        Picture((40, 40)),
        Pose(100 * place, 100),
        Layer.PIECES,
        Control(print, focus_priority=FocusPriority.GLOWING),
    )
    for place, name in enumerate(("Ana", "Bo", "Cleo"), 1)
]


@pytest.mark.parametrize(("handed_over", "lands_on"), [(False, "Bo"), (True, "Ana")])
def test_the_focus_returns_to_the_last_move_unless_the_screen_was_handed_over(window, handed_over, lands_on):
    scene = window.current
    focus = scene.stage.focus

    def show(*nodes):
        scene.show(*nodes)
        window.step(0)

    show(*BALLOT)
    focus.reveal()
    focus.step(1)
    show(*BALLOT)
    show()
    assert focus.key is None
    if handed_over:
        show(scrim("curtain", scene.stage.bounds, None))
    show(*BALLOT)
    assert focus.key == lands_on
