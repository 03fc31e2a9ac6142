"""S.O.S. for the guessers, who go by their own artist's ink so far and the recogniser's vocabulary."""

from functools import lru_cache

from game.ai.policy import Choice
from game.ai.sketch import recogniser
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.challenges.recall import already_guessed
from game.ai.survivor.challenges.sketch_drawing import draw_live
from game.core.strokes import Strokes
from game.rules.survivor.actions import Guess, Pass, Wait
from game.rules.survivor.challenges.drawing import inked
from game.rules.survivor.challenges.race import TICKS_PER_SECOND, guesses_left
from game.rules.survivor.challenges.sos_words import artist_for
from game.rules.survivor.state import required

FIRST_LOOK = 6 * TICKS_PER_SECOND
_PATIENCE = 10 * TICKS_PER_SECOND
"""After this long with no new ink, the guess threshold is at its lowest and the seat passes."""
_LONG_SHOT = 0.03
_GUESSES_IN_RESERVE = 2
"""Kept for when the pen has stopped, unless a word is all but certain."""
_ALL_BUT_CERTAIN = 0.9
_WORDS_CONSIDERED = 12
_REMARK_CHANCE = 0.4


def guess_drawing(me: Agent) -> Choice:
    view, race, look_interval = me.view, required(me.view.race), me.level.look_interval
    if own := next((canvas for canvas in view.canvases if canvas.artist == me.seat), None):
        return draw_live(me, own)
    first = FIRST_LOOK + me.stable_chance("glance", len(view.seen)).below(look_interval)
    if early := max(first - race.tick, (first - race.tick) % look_interval):
        return Choice(Wait(early))
    noticed = race.tick - me.level.reaction
    paper = next(canvas for canvas in view.canvases if canvas.artist == artist_for(view, me.seat))
    if paper.mode == "scrap":
        return Choice(Pass())
    still = noticed - max((stroke[-1][2] for stroke in paper.drawing), default=0)
    word, likelihood = _best_word(me, inked(paper.strokes, noticed))
    if likelihood >= _guess_threshold(me, still):
        return Choice(Guess(word))
    if still < _PATIENCE or paper.artist in race.runners:
        return Choice(Wait(look_interval))
    return Choice(Pass(), me.say(remarks.BAFFLED, often=_REMARK_CHANCE))


def _guess_threshold(me: Agent, still: int) -> float:
    """How likely a word must be to be worth a guess, `still` ticks after it noticed the last ink."""
    if still <= 0 and guesses_left(me.view, me.seat) <= _GUESSES_IN_RESERVE:
        return _ALL_BUT_CERTAIN
    hope = 1 - min(max(still / _PATIENCE, 0), 1)
    return max(me.level.certainty * hope**2, _LONG_SHOT)


def _best_word(me: Agent, strokes: Strokes) -> tuple[str, float]:
    """The likeliest word that nobody has tried. Each one ruled out makes the rest likelier."""
    likelihoods = dict(_read(strokes))
    wrong, left = [attempt.text for attempt in required(me.view.challenge).attempts], 1.0
    for word in sorted(likelihoods, key=lambda word: -likelihoods[word]):
        name = word.replace("-", " ")
        if not already_guessed(me, name, wrong):
            return name, likelihoods[word] / max(left, _LONG_SHOT)
        left -= likelihoods[word]
    return "", 0.0


@lru_cache(maxsize=64)
def _read(strokes: Strokes) -> tuple[tuple[str, float], ...]:
    """Cached, since the whole table looks at the same ink."""
    return tuple(recogniser.guesses_in_colour(strokes, _WORDS_CONSIDERED)) if strokes else ()
