import pytest
from pygame import FRect

from game.table.theme import Layer
from game.table.widgets.panels import Dialog, heading


@pytest.mark.parametrize("text", ["", " "])
def test_a_blank_title_or_heading_can_be_painted(text):
    _, title = Dialog("dialog", text, (200, 100), (0, 0)).nodes()
    rule = heading("heading", text, FRect(0, 0, 200, 20), Layer.DIALOG)
    assert title.picture.render(1).get_bounding_rect().size == (0, 0)
    assert rule.picture.render(1).get_bounding_rect().w == 200
