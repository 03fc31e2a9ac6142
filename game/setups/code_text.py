"""Spells a number in letters that survive being read aloud or typed again, with a checksum."""

from unicodedata import category, normalize

from game.core.errors import BadInputError

LONGEST = 10_000
"""In characters as typed."""
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no I, L, O or U."""
_LOOK_ALIKES = str.maketrans("OILU|", "011V1")
_BASE = len(_ALPHABET)
_CHECKS = 32**3
"""The checksum is the last three letters."""
_MODULUS = 32749
"""A prime, so any one wrong letter and any swap of two neighbours changes the remainder."""
_GROUP = 5


def spell(number: int) -> str:
    """Such as "7K3MQ-0ZP4A-XW"."""
    number *= _CHECKS
    number += (1 - number) % _MODULUS
    letters = []
    while number:
        number, digit = divmod(number, _BASE)
        letters.append(_ALPHABET[digit])
    text = "".join(reversed(letters))
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def number_in(text: str) -> int:
    """The number that `text` spells, whatever its case, spaces and punctuation, or `BadInputError`."""
    if len(text) > LONGEST:
        raise BadInputError(f"that is too long for a code, which has at most {LONGEST:,} characters")
    number, letters = 0, [each for each in normalize("NFKC", text) if not _is_filler(each)]
    if not letters:
        raise BadInputError("the code is empty")
    for letter in letters:
        plain = letter.upper().translate(_LOOK_ALIKES)
        if len(plain) != 1 or plain not in _ALPHABET:
            raise BadInputError(f"a code has only letters from A to Z and digits, not {letter!r}")
        number = number * _BASE + _ALPHABET.index(plain)
    if number % _MODULUS != 1:
        raise BadInputError("that code has a wrong or missing letter; check it against the original")
    return number // _CHECKS


def _is_filler(character: str) -> bool:
    """Spaces, line breaks, dashes, quotes and invisible marks, such as a chat program may add."""
    return character == "`" or category(character)[0] in "PZC"
