"""The one error that is the user's to fix."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_CHOICES = 24


class BadInputError(Exception):
    """Something a person typed or opened cannot be used. The message is one line that names the cause."""


def unknown(what: str, name: str, known: Iterable[str]) -> BadInputError:
    """The error for a name that is not among `known`."""
    return BadInputError(f"unknown {what} {name!r}; {advice(name, known)}")


def advice(name: str, known: Iterable[str]) -> str:
    """The nearest of `known` to a name that is not among them, or else what there is to choose from."""
    names = list(known)
    if nearest := get_close_matches(name.lower(), names, n=1):
        return f"did you mean {nearest[0]!r}?"
    more = f" and {len(names) - _MOST_CHOICES} more" if len(names) > _MOST_CHOICES else ""
    return f"choose from {', '.join(names[:_MOST_CHOICES])}{more}" if names else "there are none"
