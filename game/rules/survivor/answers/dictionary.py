"""Which strings are English words, by the word list that pyspellchecker ships."""

import gzip
from functools import cache
from importlib.resources import files

import msgspec

_RAREST = 50
"""The count that the list gives to a word that its sources hardly use."""


@cache
def _counts() -> dict[str, int]:
    """Read directly, since building a `SpellChecker` takes several times as long."""
    packed = (files("spellchecker") / "resources" / "en.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=dict[str, int])


def is_word(text: str) -> bool:
    return text in _counts()


def is_common(text: str) -> bool:
    """Apostrophes are dropped from a guess, so "dont" counts too."""
    return any(_counts().get(each, 0) > _RAREST for each in (text, text.replace("nt", "n't")))


def is_adjective(word: str) -> bool:
    """Judged by the words made from it, such as "ripeness" or "riper" and "ripest", or by its ending."""
    if len(word) < 3 or not is_common(word):
        return False
    if len(word) > 4 and word.endswith(("ed", "ful", "ous")) and not word.endswith("eed"):
        return True
    root = word[:-1] + "i" if word.endswith("y") else word
    stems = root.removesuffix("e"), word + word[-1]
    graded = any(is_word(stem + "er") and is_word(stem + "est") for stem in stems)
    return graded or is_word(root + "ness") or (word.endswith("ic") and is_word(word + "ally"))


def common_neighbours(text: str) -> list[str]:
    """The common words that are one typo from `text`."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(text, list(_counts()), scorer=OSA.distance, score_cutoff=1, limit=None)
    return [word for word, _, _ in found if is_common(word)]
