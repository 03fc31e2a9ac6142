"""A card that a player wrote is never put to that player."""

import unicodedata
from collections.abc import Sequence

from game.rules.survivor.challenges.race import guessers
from game.rules.survivor.content import Content
from game.rules.survivor.state import State

_WITH_A_SECRET = ("riddle", "plank", "sos")


def seated_authors(content: Content, names: Sequence[str]) -> tuple[str, ...]:
    """The `authors` option for seats with these names. It is empty if none of them has written a card."""
    written = {_same_form(content.cards(kind)[key].author) for key, kind in content.kinds.items()}
    authors = tuple(name if name in written else "" for name in map(_same_form, names))
    return authors if any(authors) else ()


def author_would_guess(state: State, card: str) -> bool:
    authors, kind = state.options.authors, state.content.kinds[card]
    if kind not in _WITH_A_SECRET:
        return False
    author, seats = _same_form(state.content.cards(kind)[card].author), guessers(state, kind)
    return bool(author) and any(name == author and seat in seats for seat, name in enumerate(authors))


def _same_form(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
