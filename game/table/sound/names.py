"""Every sound that can be asked for. Their recipes need numpy, so they are kept apart."""

from collections.abc import Mapping
from enum import Enum, auto


class PieceSound(Enum):
    """The sound of a piece being handled."""

    DEAL = auto()
    SLIDE = auto()
    FLIP = auto()
    PAT = auto()
    """A card coming down."""
    SHUFFLE = auto()
    TAP = auto()
    """A token on the table."""
    CLACK = auto()
    """A token on another."""
    DIE = auto()
    RIM = auto()
    """Anything thrown against the edge of its arena."""


class Jingle(Enum):
    """Marks a moment of the game."""

    TURN = auto()
    HURT = auto()
    HEAL = auto()
    CRAFT = auto()
    OMEN = auto()
    DAWN = auto()
    KNELL = auto()
    GEIGER = auto()
    RIGHT = auto()
    WRONG = auto()
    GONG = auto()
    VOTE = auto()
    SNUFF = auto()
    THUNDERCLAP = auto()
    HELICOPTER = auto()
    WIN = auto()
    LOSS = auto()


class AmbientLoop(Enum):
    """An endless loop."""

    FIRE = auto()
    RAIN = auto()
    DOWNPOUR = auto()
    WIND = auto()
    LEAVES = auto()
    CRICKETS = auto()
    SURF = auto()
    HUM = auto()
    HEIGHTS = auto()


class AmbientCall(Enum):
    """Heard now and then, at random: inside a loop it would give away the repeat."""

    BIRD = auto()
    OWL = auto()
    DRIP = auto()
    THUNDER = auto()


Effect = PieceSound | Jingle
Name = PieceSound | Jingle | AmbientLoop | AmbientCall
Ambience = Mapping[AmbientLoop | AmbientCall, float]
"""How loud each part is, from 0 to 1."""
