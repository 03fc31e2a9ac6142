"""What people say around a guess, as in "I think it's a kite". None of it denies or offers a second guess."""

import re
from collections.abc import Collection

from game.rules.survivor.answers.words import Words

DETERMINERS = frozenset(("a", "an", "the", "teh", "some", "my", "your", "our", "his", "her", "their", "its"))

_SUBJECT = "(it|this|that|you|u|i|they|these|those|he|she|we|there|(the |my )?(final )?(answer|guess|word))"
_VERB = "(is|are|r|am|was|were|(must|might|could|may|would|should|will|has to|have to|has got to|got to) be)"
_FILLER = (
    "o+h*|a+h+a?|u+h+m*|u+m+|e+r+m*|e+h+|h+m+|m+h*m|(ha)+h?|lol|lmao|ok|okay|yes|yeah|yep|yup|duh|wait"
    "|maybe|perhaps|probably|prob|probs|possibly|definitely|surely|obviously|clearly|certainly|actually"
    "|honestly|basically|of course|for sure|please|pls|idk|dunno|imo|final answer"
    "|i (think|guess|reckon|believe|suppose|bet|say|know|mean|hope|feel)|(id|i would|ill|i will) (say|guess)"
)
_OPENING = (
    f"{_FILLER}|{_SUBJECT}|{_VERB}|(could|might|would|can|may|must) {_SUBJECT} be|isnt it|arent you"
    "|im|youre|ur|thats|theyre|hes|shes|theres|itd be|itll be|gotta be|its got to be"
    "|(what|who)(s|re| is| are| am)|(how|what) about"
    "|(looks?|sounds?|seems?|feels?) like|seems to be|something like|like|just|so|well|hey|easy"
    "|(ill |i will |lets |id )?(go|going) (with|for)|(gonna|going to) (say|guess|go with)|lets (say|try)|try"
    "|guessing|thinking|(pretty |quite )?sure|got it|no wait|i dont know|i see|do you mean|you mean|but"
    "|one of (those|these|them)|(you|i|we) (got|have|get|need)"
)
_CLOSING = (
    f"{_FILLER}|right|then|again|innit|mate|though|to me|i win|no doubt|or something|or what|or so"
    "|(is|isnt) it|(are|arent) you|it is|am i right|is (my|the) (final )?(answer|guess)"
)
_LONGEST_PHRASE = 5


def without_articles(phrase: Words, articles: Collection[Words]) -> list[Words]:
    """`phrase`, and what is left of it as each leading article is taken off."""
    for article in (*((word,) for word in phrase[:1] if word in DETERMINERS), ("pair", "of"), *articles):
        if article and phrase[: len(article)] == article and len(phrase) > len(article):
            return [phrase, *without_articles(phrase[len(article) :], articles)]
    return [phrase]


def without_framing(phrase: Words, articles: Collection[Words]) -> list[Words]:
    """Every way to take framing off either end, since an answer may itself begin or end with such words."""
    size, starts, stops = len(phrase), {0}, {len(phrase)}
    for start in range(size):
        if start in starts:
            ends = range(start + 1, min(start + _LONGEST_PHRASE, size - 1) + 1)
            starts.update(end for end in ends if re.fullmatch(_OPENING, " ".join(phrase[start:end])))
    for stop in range(size, 0, -1):
        if stop in stops:
            beginnings = range(max(stop - _LONGEST_PHRASE, 1), stop)
            stops.update(each for each in beginnings if re.fullmatch(_CLOSING, " ".join(phrase[each:stop])))
    cores = (phrase[start:stop] for start in sorted(starts) for stop in sorted(stops) if start < stop)
    return list(dict.fromkeys(bare for core in cores for bare in without_articles(core, articles)))
