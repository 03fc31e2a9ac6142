"""A set-up's code, shown so that it can be read out or copied."""

from pygame import FRect

from game.table import theme
from game.table.nodes import Node
from game.table.theme import Layer
from game.table.widgets.copy_field import CopyField
from game.table.widgets.panels import label

CODE = "code"
_LONGEST_SHOWN, _START_SHOWN = 36, 17
_TIP = "Anyone who enters this code gets the same seats, options and deal."


def code_field(field: CopyField, code: str | None, box: FRect) -> Node:
    if code is None:
        return label(
            CODE, "No code: an earlier version dealt this game.", theme.NOTE, box, Layer.DIALOG, "left"
        )
    if len(code) <= _LONGEST_SHOWN:
        return field.node(CODE, code, code, box, _TIP)
    readable = len(code) <= 3 * _LONGEST_SHOWN
    shown = f"{code[:_START_SHOWN]}… ({len(code)} long)"
    return field.node(CODE, shown, code, box, f"{code.replace('-', ' ')}\n{_TIP}" if readable else _TIP)
