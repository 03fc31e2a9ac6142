"""Words and numbers that rise from where something changed."""

from game.table import theme
from game.table.nodes import Pose
from game.table.paint.text import width_of
from game.table.stage import Stage
from game.table.theme import Colour, Style
from game.table.widgets.panels import Label

_STYLE = Style("digits", 26, shadow=True)
_HEIGHT, _ABOVE = 32, 12


def float_text(stage: Stage, text: str, colour: Colour, at: Pose) -> None:
    size = round(width_of(text, _STYLE)) + 2, _HEIGHT
    stage.float_up(Label(size, text, _STYLE.coloured(colour)), at.moved(0, -_ABOVE))


def float_change(stage: Stage, change: int, at: Pose) -> None:
    """A gain or a loss, with its sign."""
    text, colour = (f"+{change}", theme.GOOD) if change > 0 else (f"−{-change}", theme.BAD)
    float_text(stage, text, colour, at)
