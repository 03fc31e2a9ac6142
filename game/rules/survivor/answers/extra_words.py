"""Words that can be added to an answer without naming something else, as in "a ripe banana".

A noun in front often does name something else, as in "sea horse", so that is left to the people at the table.
"""

import re
from collections.abc import Container, Iterator

from game.rules.survivor.answers.dictionary import is_adjective, is_word
from game.rules.survivor.answers.framing import DETERMINERS
from game.rules.survivor.answers.words import Words, folded


def _set_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DESCRIPTIONS = _set_of("""
    really bigger giant mini miniature vintage traditional normal regular standard entire actual pet grey
    gray colourful metal steel leather woollen woolen cotton ceramic brass electrical digital mechanical
    manual annoying shut lit burnt frozen worn torn tropical secret burning glowing shining flashing
    erupting smiling barking buzzing roaring ticking steaming sparkling medieval tied talking having taking
    getting playing wearing riding using eating making doing feeling
    african american australian british chinese egyptian english greek indian irish italian japanese mexican
    roman russian scottish spanish swiss
""")
"""Besides the adjectives that the dictionary can tell."""

_FIXED_PHRASES = _set_of("""
    adams-apple baby-sitter big-apple big-bang big-ben big-cheese big-top big-wheel black-box black-eye
    black-gold black-hole black-ice black-market black-sea black-widow blue-blood blue-bottle blue-moon
    blue-ribbon brown-nose bulls-eye burning-man cats-eye cold-case cold-feet cold-shoulder cold-turkey
    cold-war cross-bow crows-foot dark-horse deep-fake dry-ice electric-chair electric-eel electric-eye
    fat-cat fools-gold french-fries french-toast full-house full-stop funny-bone golden-egg golden-gate
    golden-goose golden-ticket great-bear great-dane great-wall green-card green-thumb hard-drive high-chair
    high-horse high-school high-tea hot-cake hot-dog hot-potato hot-rod hot-seat hot-spring hot-tub lazy-eye
    light-year little-bear long-horn long-shot mexican-wave milky-way natural-gas new-york old-hat open-house
    orange-tree playing-card pocket-money red-carpet red-cross red-eye red-flag red-herring red-panda red-sea
    red-square red-tape roman-candle round-robin russian-doll safe-house secret-santa short-circuit short-cut
    soft-drink square-root sweet-corn sweet-pea sweet-potato sweet-tooth top-dog wet-blanket wet-suit
    white-elephant white-flag white-house white-lie white-noise yellow-card yellow-jacket
""")
"""They begin with a description, and name something other than their last word."""

_AMOUNTS = _set_of("""
    kind sort type piece bit lot bunch pile heap set pair couple group herd flock swarm pack packet slice
    grain drop lump chunk block bar sheet strip roll ball stick loaf head cloud puff plume flash bolt patch
    cup mug glass bowl plate jar pot tin can bottle bag pinch spoonful scoop game round case bout fit
    city town country island land state continent drawing picture sketch image sound act
""")
"""Each may stand before "of"."""
_PLACES = _set_of("""
    garden kitchen bathroom bedroom household office school shop store grocery farm pocket desert playground
""")
_TITLES = _set_of("mount mt planet lake river emperor empress president professor sir")
_DOERS = _set_of("someone somebody person people man woman guy")
_OWNERS = _set_of("someones somebodys persons mans womans mens womens kids childs childrens")
_VAGUE_NOUNS = _set_of("thing thingy shape symbol icon emoji drawing picture painting photo animal")
_PREPOSITIONS = _set_of("in on at with from under near")
_SECOND_THOUGHTS = _set_of("""
    or nor not no never but and either neither without except maybe isnt vs versus
    fake false wrong incorrect different other opposite unlike
""")


def possessives(text: str) -> frozenset[str]:
    """Such as "kings" in "a king's crown"."""
    return frozenset(owner + "s" for owner in re.findall(r"(\w+)'s\b", folded(text)))


def without_extra_words(phrase: Words, harmless: Container[str]) -> Iterator[Words]:
    """What `phrase` could name, without the words around it. `harmless` words count as descriptions."""
    if not _SECOND_THOUGHTS.isdisjoint(phrase):
        return
    for stop in range(len(phrase), 0, -1):
        if stop == len(phrase) or _adds_nothing(phrase[stop:]):
            yield from _without_openers(phrase[:stop], harmless)


def _adds_nothing(ending: Words) -> bool:
    return ending[0] in (_PREPOSITIONS if len(ending) > 1 else _VAGUE_NOUNS)


def _without_openers(phrase: Words, harmless: Container[str]) -> Iterator[Words]:
    yield phrase
    first, rest = phrase[0], phrase[1:]
    if len(rest) > 1 and rest[0] == "of":
        yield (*rest[1:], first)
        if first in _AMOUNTS or first.removesuffix("s") in _AMOUNTS:
            yield from _without_openers(rest[1:], harmless)
    elif rest and _only_describes(first, rest, harmless):
        yield from _without_openers(rest, harmless)


def _only_describes(word: str, rest: Words, harmless: Container[str]) -> bool:
    if word in DETERMINERS or word in _TITLES or word in _OWNERS:
        return True
    if word in _DOERS:
        return rest[0].endswith("ing")
    if any(f"{word}-{noun}" in _FIXED_PHRASES for noun in (rest[-1], rest[-1].removesuffix("s"))):
        return False
    describes = word in _DESCRIPTIONS or word in _PLACES or is_adjective(word)
    return word in harmless or (describes and not is_word(word + "".join(rest)))
