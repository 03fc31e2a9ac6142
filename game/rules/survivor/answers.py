"""Whether what someone typed is the answer."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

SHORTEST_WITH_A_TYPO = 4
LONG_ANSWER = 7
"""In anything shorter, another first letter usually makes another word."""

_REMEMBERED = 4096
"""Enough for every answer in the box, which are taken apart again at each guess."""

_LEAD_INS = frozenset(("a", "an", "the", "some", "my", "your", "it", "its", "is", "pair", "of"))
_PLURAL_ENDINGS = (
    *((ending, ending + "es") for ending in ("s", "x", "z", "ch", "sh", "o")),
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
    ("us", "i"),
    ("man", "men"),
    ("foot", "feet"),
    ("tooth", "teeth"),
    ("goose", "geese"),
    ("mouse", "mice"),
    ("child", "children"),
    ("person", "people"),
)


@lru_cache(_REMEMBERED)
def words(text: str) -> tuple[str, ...]:
    """The words that count: in lower case, without accents, punctuation or a leading article."""
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", text)).casefold()
    found = re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each)))
    while len(found) > 1 and found[0] in _LEAD_INS:
        del found[0]
    return tuple(found)


@lru_cache(_REMEMBERED)
def forms(word: str) -> frozenset[str]:
    """A word, and whatever its plural might be."""
    plurals = (word.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if word.endswith(one))
    return frozenset((word, *plurals) if word.endswith("s") else (word, word + "s", *plurals))


def vocabulary(texts: Iterable[str]) -> frozenset[str]:
    """Every word in `texts`, singular and plural."""
    return frozenset(form for text in texts for word in words(text) for form in forms(word))


def matches(guess: str, answers: Iterable[str], real_words: Collection[str]) -> bool:
    """Whether `guess` is one of `answers`. A guess made of `real_words` was meant, so it is never a typo."""
    typed = words(guess)
    if not typed:
        return False
    said = "".join(typed)
    misspelt = any(len(word) > 1 and word not in real_words for word in typed) and said.isalpha()
    for answer in answers:
        wanted = "".join(words(answer))
        if said in forms(wanted) or wanted in forms(said) or (misspelt and _is_typo(said, wanted)):
            return True
    return False


def _is_typo(said: str, wanted: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    from rapidfuzz.distance import OSA  # Only a game of Survivor should pay for this import.

    if len(wanted) < SHORTEST_WITH_A_TYPO:
        return False
    if len(wanted) < LONG_ANSWER and said[0] != wanted[0] and said[1::-1] != wanted[:2]:
        return False
    pairs = (*((said, form) for form in forms(wanted)), (said + "s", wanted))
    return any(OSA.distance(one, other) <= 1 for one, other in pairs)
