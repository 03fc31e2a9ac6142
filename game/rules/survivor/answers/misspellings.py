"""Whether a guess is an answer misspelt, rather than another word."""

import re
from collections.abc import Container

from game.rules.survivor.answers.dictionary import common_neighbours, is_common, is_word
from game.rules.survivor.answers.numbers import is_number
from game.rules.survivor.answers.sounds import consonants, sound_the_same
from game.rules.survivor.answers.variants import forms, same_but_for_plural, usual_spelling
from game.rules.survivor.answers.words import Words, without_marks

SHORTEST_WITH_A_TYPO = 4
LONG_ANSWER = 7
"""In anything shorter, another first letter usually makes another word."""
_LEAST_LIKENESS = 0.5
"""The share of its letters that a spelling by ear must have right."""
_ALSO_HEARD_AS = (("$", "s"), ("ch", "k"), ("(?<=i)ch$", "dge"), ("r$", ""), ("et$", "ay"), ("^e", "i"))


def is_misspelling(said: Words, wanted: Words, own_words: Container[str]) -> bool:
    """`own_words` are real words, whether or not the dictionary has them."""
    if len(said) == len(wanted):
        pairs = [(a, b) for a, b in zip(said, wanted, strict=True) if not same_but_for_plural(a, b)]
        in_a_phrase = len(said) > 1 and (len(pairs) < len(said) or not all(map(is_word, said)))
        return all(_is_slip((a,), (b,), own_words, in_a_phrase) for a, b in pairs)
    while len(said) > 1 < len(wanted) and said[0] == wanted[0]:
        said, wanted = said[1:], wanted[1:]
    while len(said) > 1 < len(wanted) and said[-1] == wanted[-1]:
        said, wanted = said[:-1], wanted[:-1]
    return _is_slip(said, wanted, own_words, in_a_phrase=False)


def _is_slip(said: Words, wanted: Words, own_words: Container[str], in_a_phrase: bool) -> bool:
    """`in_a_phrase` means that the other words match, which makes it likelier that this one was meant."""
    from rapidfuzz.distance import OSA

    typed, answer = "".join(said), "".join(wanted)
    if OSA.normalized_similarity(typed, answer) < _LEAST_LIKENESS and not in_a_phrase:
        return False
    if not _can_be_misspelt(said, wanted):
        return False
    typo, alike = _is_typo(typed, answer, in_a_phrase), _has_same_consonants(typed, answer)
    same_sound = sound_the_same(said, wanted)
    if not (typo or alike or same_sound):
        return False
    swapped = sorted(typed) == sorted(answer)
    vowel_added_or_dropped = alike and len(typed) != len(answer) >= LONG_ANSWER
    if in_a_phrase and (same_sound or (typo and (swapped or vowel_added_or_dropped))):
        return True
    if typed in own_words or is_common(typed) or is_common(usual_spelling(typed)):
        return False
    if same_sound:
        return True
    if is_word(typed):
        return typo and in_a_phrase
    if all(word in own_words or is_word(word) for word in said):
        return False
    return typo or (alike and not _is_nearer_another_word(typed, answer))


def _can_be_misspelt(said: Words, wanted: Words) -> bool:
    """Not a number, a lone letter, a mark, or a script in which one character is a syllable or a word."""
    typed, answer = "".join(said), "".join(wanted)
    return (
        min(len(typed), len(answer)) > 1
        and not any(map(is_number, (*said, *wanted)))
        and all(letter.islower() for letter in typed + answer)
        and without_marks(typed) != without_marks(answer)
    )


def _is_typo(typed: str, answer: str, in_a_phrase: bool) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    from rapidfuzz.distance import OSA

    has_every_letter = set(answer) <= set(typed)
    if len(answer) < SHORTEST_WITH_A_TYPO - (in_a_phrase or has_every_letter):
        return False
    if len(answer) < LONG_ANSWER and typed[0] != answer[0] and typed[1::-1] != answer[:2]:
        return False
    pairs = (*((typed, form) for form in forms(answer)), (typed + "s", answer))
    return any(OSA.distance(one, other) <= 1 for one, other in pairs)


def _has_same_consonants(typed: str, answer: str) -> bool:
    if len(answer) < SHORTEST_WITH_A_TYPO or not (typed + answer).isascii():
        return False
    as_heard = answer, *(re.sub(written, heard, answer) for written, heard in _ALSO_HEARD_AS)
    return consonants(typed) in map(consonants, as_heard)


def _is_nearer_another_word(typed: str, answer: str) -> bool:
    """As "boatt" is nearer to "boat" than to "boot"."""
    if sound_the_same((typed,), (answer,)):
        return False
    return any(
        sound_the_same((typed,), (word,)) and not same_but_for_plural(word, answer)
        for word in common_neighbours(typed)
    )
