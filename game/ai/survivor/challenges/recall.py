"""Simulated knowledge: each seat remembers some of the box's riddles and planks, and half remembers others.

It is handed the words that were read out and nothing else, so the card itself cannot sway it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.survivor.agent import Agent
from game.rules.survivor.content import SIDES, Content, Puzzle, Riddle, face_name

_RIDDLE_HUNCHES = 0.55
_HINT_HUNCHES = (0.5, 0.35, 0.1)
"""The chance of a wrong idea for want of the right one. A decoy fits each hint less well than the last."""


class Idea(NamedTuple):
    text: str
    sure: bool


def recall(me: Agent, clues: tuple[str, ...], ruled_out: Sequence[str] = ()) -> Idea | None:
    """What `clues` bring to mind, leaving aside guesses that have proved wrong."""
    found = next(
        ((face, each) for face, each in _puzzles(me.content) if each.clues[: len(clues)] == clues), None
    )
    if found is None:
        return None
    face, puzzle = found
    if isinstance(puzzle, Riddle):
        known, hunches = me.level.riddles, _RIDDLE_HUNCHES
    else:
        known, hunches = me.level.hints[len(clues) - 1], _HINT_HUNCHES[len(clues) - 1]
    # One draw for the whole face, so that what is known at one hint is still known at the next.
    if face in me.view.seen or me.stable_chance("memory", face).fraction() < known:
        return Idea(puzzle.answer, sure=True)
    chance = me.stable_chance("hunch", face, len(clues))
    if chance.fraction() >= hunches:
        return None
    sure = chance.fraction() < me.level.rashness
    decoys = (each for each in chance.shuffled(puzzle.decoys) if not already_guessed(me, each, ruled_out))
    return next((Idea(decoy, sure) for decoy in decoys), None)


def already_guessed(me: Agent, guess: str, guesses: Sequence[str]) -> bool:
    """Whether `guess` has been made already, however it was typed."""
    return any(me.content.accepts(each, (guess,)) for each in guesses)


def _puzzles(content: Content) -> Iterator[tuple[str, Puzzle]]:
    for card in (*content.riddle, *content.plank):
        for side in SIDES:
            yield face_name(card, side), content.puzzle(card, side)
