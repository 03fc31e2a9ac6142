"""Judging a guess against a card's answers and decoys."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.rules.survivor.answers.extra_words import possessives, without_extra_words
from game.rules.survivor.answers.framing import DETERMINERS, without_articles, without_framing
from game.rules.survivor.answers.misspellings import is_misspelling
from game.rules.survivor.answers.numbers import Language, in_digits, is_number
from game.rules.survivor.answers.variants import forms, usual_spelling
from game.rules.survivor.answers.words import CACHE_SIZE, Words, folded, joined, plain, words

_LINKS = DETERMINERS | {"of"}


class Matcher(NamedTuple):
    """What a box of cards adds to the rules for answers."""

    language: Language
    articles: tuple[str, ...]
    own_words: frozenset[str]
    """Real words, which are never taken for typos."""
    subjects: frozenset[Words]
    """Each card's own answer. None is the plural of another: "glasses" are not "glass"."""

    def accepts(self, guess: str, answers: Sequence[str], decoys: Sequence[str] = ()) -> bool:
        return _accepts(self, guess, tuple(answers), tuple(decoys))


_Phrases = frozenset[Words]
_Comparison = Callable[[Matcher, _Phrases, _Phrases], bool]
"""Whether any of what was said counts as any of what was wanted."""
_Fit = Callable[[tuple[str, ...]], bool]
"""Whether the guess is one of these texts."""


def vocabulary(texts: Iterable[str]) -> frozenset[str]:
    """Every word in `texts`, singular and plural."""
    return frozenset(form for text in texts for word in words(text) for form in forms(plain(word)))


def bare(text: str) -> Words:
    """The words of `text`, less any English article in front."""
    return without_articles(words(text), ())[-1]


@lru_cache(CACHE_SIZE)
def _accepts(matcher: Matcher, guess: str, answers: tuple[str, ...], decoys: tuple[str, ...]) -> bool:
    """The strictest comparison that fits an answer or a decoy decides. An answer wins a tie."""
    stricter: list[_Fit] = []
    for fits in _comparisons(matcher, guess, answers):
        if fits(answers):
            return not any(fits_better(decoys) for fits_better in stricter)
        stricter.append(fits)
    return False


def _comparisons(matcher: Matcher, guess: str, answers: tuple[str, ...]) -> Iterator[_Fit]:
    """From the strictest to the loosest."""
    if not words(guess):
        return
    yield lambda texts: words(guess) in map(words, texts)
    cores = _phrases((guess,), matcher.articles, framed=True)

    def compared(said: _Phrases, same: _Comparison) -> _Fit:
        return lambda texts: same(matcher, said, _phrases(texts, matcher.articles))

    for same in (_same_letters, _plural, _respelt, _misspelt):
        yield compared(cores, same)
    if matcher.subjects.isdisjoint(cores):
        # "Face" names a smiley face, but "sad face" puts another word in the place of "smiley".
        shortened = bare(answers[0])[1:][-1:]
        harmless = vocabulary(answers) | possessives(guess)
        heads = frozenset(
            head
            for core in cores
            for head in without_extra_words(core, harmless)
            if head not in (core, shortened)
        )
        yield compared(heads, _respelt)
        yield compared(heads, _misspelt)


def _same_letters(matcher: Matcher, said: _Phrases, wanted: _Phrases) -> bool:
    return bool(_letters(said) & _letters(wanted))


def _plural(matcher: Matcher, said: _Phrases, wanted: _Phrases) -> bool:
    said -= matcher.subjects
    return bool(said) and bool(_letters(said) & _forms(wanted) or _forms(said) & _letters(wanted))


def _respelt(matcher: Matcher, said: _Phrases, wanted: _Phrases) -> bool:
    said, wanted = _readings(said, matcher.language), _readings(wanted, matcher.language)
    return _same_letters(matcher, said, wanted) or _plural(matcher, said, wanted)


def _misspelt(matcher: Matcher, said: _Phrases, wanted: _Phrases) -> bool:
    language = matcher.language
    return any(
        is_misspelling(typed, reading, matcher.own_words)
        for one, other in product(said - matcher.subjects, wanted)
        if _numbers(one, language) in ((), _numbers(other, language))
        for typed, reading in product(_as_typed(one, language), _readings(frozenset((other,)), language))
    )


def _numbers(phrase: Words, language: Language) -> Words:
    return tuple(filter(is_number, in_digits(phrase, language)))


@lru_cache(CACHE_SIZE)
def _phrases(texts: tuple[str, ...], articles: tuple[str, ...], framed: bool = False) -> _Phrases:
    """The words of each text, with and without its articles, and in a guess its framing."""
    strip, openers = without_framing if framed else without_articles, [*map(words, articles)]
    split = (words(_spaced_after_elisions(text, articles)) for text in texts)
    return frozenset(phrase for each in split if each for phrase in strip(each, openers))


def _spaced_after_elisions(text: str, articles: tuple[str, ...]) -> str:
    """So that "l'eau" is two words, if "l'" is an article."""
    for article in map(folded, articles):
        if article.endswith("'"):
            text = re.sub(rf"\b{re.escape(article)}", lambda elided: f"{elided[0]} ", folded(text))
    return text


@lru_cache(CACHE_SIZE)
def _letters(phrases: _Phrases) -> frozenset[str]:
    return frozenset(map(joined, phrases))


@lru_cache(CACHE_SIZE)
def _forms(phrases: _Phrases) -> frozenset[str]:
    """Their letters, and whatever the plural of each might be."""
    return frozenset(form for letters in _letters(phrases) for form in forms(letters))


@lru_cache(CACHE_SIZE)
def _as_typed(phrase: Words, language: Language) -> _Phrases:
    """Without accents, both as it stands and with its numbers in digits."""
    return frozenset(tuple(map(plain, each)) for each in {phrase, in_digits(phrase, language)})


@lru_cache(CACHE_SIZE)
def _readings(phrases: _Phrases, language: Language) -> _Phrases:
    """As typed, and also in the usual spelling with no article or "of" between its words."""
    typed = frozenset(each for phrase in phrases for each in _as_typed(phrase, language))
    trimmed = (
        (each[0], *(word for word in each[1:-1] if word not in _LINKS), *each[1:][-1:]) for each in typed
    )
    return typed | {tuple(map(usual_spelling, each)) for each in trimmed}
