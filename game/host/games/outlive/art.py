"""The names of Outlive's pictures."""

from game.rules.outlive.content import Content

RADIATION = "outlive/resource/radiation"
HORDE_EMBLEM = "outlive/hero/horde-portrait"
HORDE_CARD = "outlive/back/horde"
PRESSURE = "outlive/symbol/blast"
SEARCH, EQUIPMENT, PREY, EVENT = (f"outlive/back/{pile}" for pile in ("search", "equipment", "prey", "event"))
"""The emblems on the backs of the piles."""


def art_of(content: Content, key: str) -> str:
    """The picture of a token, a card or a location."""
    return (content.resource.get(key) or content.cards.get(key) or content.location[key]).art
