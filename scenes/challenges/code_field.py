"""A set-up's code, shown so that it can be read out or copied."""

from pygame import FRect

from game.table import theme
from game.table.nodes import Node
from game.table.theme import Layer
from game.table.widgets.copy_field import CopyField
from game.table.widgets.panels import label

CODE = "code"
_GROUPS_A_LINE = 6
_TIP = "Anyone who enters this code gets the same seats, options and deal."


def code_field(field: CopyField, code: str | None, box: FRect) -> Node:
    if code is None:
        return label(
            CODE, "No code: an earlier version dealt this game.", theme.NOTE, box, Layer.DIALOG, "left"
        )
    groups = code.split("-")
    if len(groups) <= _GROUPS_A_LINE:
        return field.node(CODE, code, code, box, _TIP)
    first, second = (
        "-".join(groups[start : start + _GROUPS_A_LINE - 1]) for start in (0, _GROUPS_A_LINE - 1)
    )
    if len(groups) <= 2 * (_GROUPS_A_LINE - 1):
        return field.node(CODE, f"{first}-\n{second}", code, box, _TIP)
    return field.node(CODE, f"{first}-…\nToo long to show in full", code, box, _TIP)
