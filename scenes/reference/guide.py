"""What a game tells the reference about itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Guide:
    pass
