"""Small pieces of English that refusals, card text and the log all need."""

from collections import Counter
from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """`count(2, "heart")` is "2 hearts"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str]) -> str:
    """`listed("abc")` is "a, b and c"."""
    *rest, last = [*items] or ["nothing"]
    return f"{', '.join(rest)} and {last}" if rest else last


def tally(names: Iterable[str]) -> str:
    """`tally(["Wood", "Stone", "Wood"])` is "2 Wood and Stone"."""
    return listed(name if number == 1 else f"{number} {name}" for name, number in Counter(names).items())
