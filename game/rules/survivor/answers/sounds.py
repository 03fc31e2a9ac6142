"""Whether two spellings sound alike in English."""

import re
from functools import lru_cache

from game.rules.survivor.answers.words import CACHE_SIZE

_CONSONANT_SOUNDS = (
    ("ight", "ite"),
    ("igh", "ie"),
    ("^ps", "s"),
    ("^rh", "r"),
    ("^wh(?=ol|om)", "h"),
    ("sc(?=[eiy])", "s"),
    ("tch", "ch"),
    ("(?<=ei)pt|bt", "t"),
    ("st(?=le|en)", "s"),
    ("qu", "kw"),
    ("ck", "k"),
    ("x", "ks"),
    (r"([^aeiouc])\1", r"\1"),
)
_VOWEL_SOUNDS = (
    ("(?<=[^aeiou])le(?=s?$)|(?<=[a-z]{3})[aeu]l(?=s?$)", "L"),
    ("(?<!e)d(?=e?s?$)", "D"),  # Metaphone takes "card" for "cart".
    ("(?<=[bpw])ea(?=rs?$)|(?<=gr)ea(?=t)|(?<=br|st)ea(?=k)", "A"),
    ("e[ae]|e(?=[^aeiou]es?$)", "E"),
    ("a[iy]|a(?=[^aeiou]er?s?$)", "A"),
    ("eye|^ei|[iy]e$|[iy](?=[^aeiou]es?$)|(?<=^[^aeiou])[iy]$", "I"),
    ("oa|oe$|o(?=[^aeiou]es?$)", "O"),
    ("oo|ew|ue$|u(?=[^aeiou]es?$)", "U"),
    ("[Eeiu]r(?=[^aeiouy])", "R"),
    ("e?y$|ie$", "E"),
    ("y", "i"),
    ("e(?=s?$)", ""),
    ("[^aeiouAEIOUDLR]", ""),
)


@lru_cache(CACHE_SIZE)
def consonants(word: str) -> str:
    """The Metaphone key, which ignores vowels: "boat" and "bite" have the same."""
    from jellyfish import metaphone

    for written, said in _CONSONANT_SOUNDS:
        word = re.sub(written, said, word)
    return re.sub("[WY]", "", metaphone(word))


def _vowels(word: str) -> str:
    word = word.replace("ight", "ite").replace("igh", "ie")
    for written, said in _VOWEL_SOUNDS:
        word = re.sub(written, said, word)
    return word


def sound_the_same(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """In their vowels as well as their consonants, as "tee" and "tea" do."""
    if not "".join((*one, *other)).isascii():
        return False
    return all("".join(map(key, one)) == "".join(map(key, other)) for key in (consonants, _vowels))
