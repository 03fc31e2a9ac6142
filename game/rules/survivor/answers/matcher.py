"""Judging a guess against a card's answers and decoys."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product, starmap
from typing import NamedTuple

from game.rules.survivor.answers.extra_words import possessives, without_extra_words
from game.rules.survivor.answers.framing import DETERMINERS, without_articles, without_framing
from game.rules.survivor.answers.misspellings import is_misspelling
from game.rules.survivor.answers.numbers import Language, in_digits, is_number
from game.rules.survivor.answers.variants import forms, same_but_for_plural, usual_spelling
from game.rules.survivor.answers.words import CACHE_SIZE, Words, folded, joined, plain, words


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


_Comparison = Callable[[Matcher, Words, Words], bool]
"""Whether what was said counts as what was wanted."""


def vocabulary(texts: Iterable[str]) -> frozenset[str]:
    """Every word in `texts`, singular and plural."""
    return frozenset(form for text in texts for word in words(text) for form in forms(plain(word)))


def bare(text: str) -> Words:
    """The words of `text`, less any English article in front."""
    return without_articles(words(text), ())[-1]


@lru_cache(CACHE_SIZE)
def _accepts(matcher: Matcher, guess: str, answers: tuple[str, ...], decoys: tuple[str, ...]) -> bool:
    """The strictest comparison that fits an answer or a decoy decides. An answer wins a tie."""
    for fits in _comparisons(matcher, guess, answers):
        if any(map(fits, answers)):
            return True
        if any(map(fits, decoys)):
            return False
    return False


def _comparisons(matcher: Matcher, guess: str, answers: Sequence[str]) -> Iterator[Callable[[str], bool]]:
    """Ways to tell whether the guess is a given text, from the strictest to the loosest."""
    if not words(guess):
        return
    yield lambda text: words(guess) == words(text)
    cores = _phrases(guess, matcher.articles, framed=True)

    def compared(said: Sequence[Words], same: _Comparison) -> Callable[[str], bool]:
        return lambda text: any(starmap(same, product((matcher,), said, _phrases(text, matcher.articles))))

    for same in (_same_letters, _plural, _respelt, _misspelt):
        yield compared(cores, same)
    if matcher.subjects.isdisjoint(cores):
        # "Face" names a smiley face, but "sad face" puts another word in the place of "smiley".
        shortened = bare(answers[0])[1:][-1:]
        harmless = vocabulary(answers) | possessives(guess)
        heads = [
            head
            for core in cores
            for head in without_extra_words(core, harmless)
            if head not in (core, shortened)
        ]
        yield compared(heads, _respelt)
        yield compared(heads, _misspelt)


def _same_letters(matcher: Matcher, said: Words, wanted: Words) -> bool:
    return joined(said) == joined(wanted)


def _plural(matcher: Matcher, said: Words, wanted: Words) -> bool:
    return said not in matcher.subjects and same_but_for_plural(joined(said), joined(wanted))


def _respelt(matcher: Matcher, said: Words, wanted: Words) -> bool:
    for one, other in product(_readings(said, matcher.language), _readings(wanted, matcher.language)):
        if _same_letters(matcher, one, other) or _plural(matcher, one, other):
            return True
    return False


def _misspelt(matcher: Matcher, said: Words, wanted: Words) -> bool:
    language = matcher.language
    if said in matcher.subjects or _numbers(said, language) not in ((), _numbers(wanted, language)):
        return False
    pairs = product(_as_typed(said, language), _readings(wanted, language))
    return any(is_misspelling(one, other, matcher.own_words) for one, other in pairs)


def _numbers(phrase: Words, language: Language) -> Words:
    return tuple(filter(is_number, in_digits(phrase, language)))


@lru_cache(CACHE_SIZE)
def _phrases(text: str, articles: tuple[str, ...], framed: bool = False) -> list[Words]:
    """The words of `text`, with and without its articles, and in a guess its framing."""
    spaced = folded(text)
    for article in map(folded, articles):
        if article.endswith("'"):
            spaced = re.sub(rf"\b{re.escape(article)}", lambda elided: f"{elided[0]} ", spaced)
    strip = without_framing if framed else without_articles
    return strip(words(spaced), [words(article) for article in articles]) if words(spaced) else []


@lru_cache(CACHE_SIZE)
def _as_typed(phrase: Words, language: Language) -> frozenset[Words]:
    """Without accents, both as it stands and with its numbers in digits."""
    return frozenset(tuple(map(plain, each)) for each in (phrase, in_digits(phrase, language)))


@lru_cache(CACHE_SIZE)
def _readings(phrase: Words, language: Language) -> frozenset[Words]:
    """As typed, and also in the usual spelling with no articles between its words."""
    typed = _as_typed(phrase, language)
    trimmed = (
        (each[0], *(word for word in each[1:-1] if word not in DETERMINERS), *each[1:][-1:]) for each in typed
    )
    return typed | {tuple(map(usual_spelling, each)) for each in trimmed}
