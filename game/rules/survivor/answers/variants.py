"""Other correct ways to write an English word: plurals, British spellings and abbreviations."""

import re
from functools import lru_cache

from game.rules.survivor.answers.words import CACHE_SIZE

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

# Each asks for enough of a word to leave alone such pairs as "four" and "for", or "prise" and "prize".
_PATTERNS = (
    (r"([aeiou][a-z]*[^aeiou]|i)our", r"\1or"),
    (r"(?<=..)(?<!m)(b|t|ch|g)re(?=s?$)", r"\1er"),
    (r"(?<=...)([iy])s(?=(e|es|ed|er|ers|ing|ation)$)", r"\1z"),
    (r"(?<=...)ogue(?=s?$)", "og"),
    (r"(?<=...)ence(?=s?$)", "ense"),
    (r"(?<=...)ell(?=ed|er|ing)", "el"),
    (r"[ao]e(?=[a-z]{3})", "e"),
    (r"(?<=..)gramme", "gram"),
    (r"(?<=[a-z]{3})ie$", "y"),
    (r"(?<=[^aeiou])y(?=[^aeiou][a-z]{2})", "i"),
)
_RESPELLINGS = [(re.compile(pattern), usual) for pattern, usual in _PATTERNS]
_OTHER_SPELLINGS = """
    aeroplane:airplane aluminium:aluminum axe:ax barbeque:barbecue bbq:barbecue cheque:check chilli:chili
    cosy:cozy disc:disk doughnut:donut draught:draft gaol:jail grey:gray jewellery:jewelry kerb:curb
    liquorice:licorice manoeuvre:maneuver mould:mold moustache:mustache mum:mom omelette:omelet plough:plow
    pyjama:pajama racquet:racket sceptic:skeptic sulphur:sulfur tyre:tire whisky:whiskey yoghurt:yogurt
    bday:birthday xmas:christmas dr:doctor mr:mister mt:mount st:saint vs:versus n:and
"""
_USUAL_SPELLING = {
    other + ending: usual + ending
    for other, usual in (pair.split(":") for pair in _OTHER_SPELLINGS.split())
    for ending in ("", "s")
}


@lru_cache(CACHE_SIZE)
def forms(word: str) -> frozenset[str]:
    """A word, and whatever its plural might be."""
    if len(word) < 2 or not word[-1].isalpha():
        return frozenset((word,))
    plurals = (word.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if word.endswith(one))
    return frozenset((word, *plurals) if word.endswith("s") else (word, word + "s", *plurals))


def same_but_for_plural(one: str, other: str) -> bool:
    return one in forms(other) or other in forms(one)


@lru_cache(CACHE_SIZE)
def usual_spelling(word: str) -> str:
    """What two spellings of a word have in common. It is for comparing, and need not be a word itself."""
    word = _USUAL_SPELLING.get(word, word)
    for pattern, usual in _RESPELLINGS:
        word = pattern.sub(usual, word)
    return word
