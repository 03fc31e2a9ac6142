"""Small pieces of English that refusals, card text and the log all need."""

from collections import Counter
from collections.abc import Iterable

from game.core.letters import isolated


def count(number: int, noun: str, plural: str = "") -> str:
    """`count(2, "heart")` is "2 hearts"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`listed("abc")` is "a, b and c"."""
    *rest, last = [*map(isolated, items)] or ["nothing"]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def sentence(message: str) -> str:
    """An error's message, with a capital and a full stop."""
    return message[0].upper() + message[1:] + "." * (not message.endswith("?"))


def tally(names: Iterable[str]) -> str:
    """`tally(["Wood", "Stone", "Wood"])` is "2 Wood and Stone"."""
    counts = Counter(map(isolated, names)).items()
    return listed(name if number == 1 else f"{number} {name}" for name, number in counts)
