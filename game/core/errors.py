"""The one error that is the user's to fix."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInputError(Exception):
    """Something a person typed or opened cannot be used. The message is one line that names the cause."""


def unknown(what: str, name: str, known: Iterable[str]) -> BadInputError:
    """The error for a name that is not among `known`, with the nearest one or else the whole list."""
    names = list(known)
    nearest = get_close_matches(name.lower(), names, n=1)
    advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}"
    return BadInputError(f"unknown {what} {name!r}; {advice}")
