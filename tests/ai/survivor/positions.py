"""Asks an AI level for its move at an arranged table."""

from collections.abc import Collection
from dataclasses import replace

from game.ai import decide
from game.ai.policy import Choice, Situation
from game.ai.survivor.agent import Agent
from game.ai.survivor.heuristics import play
from game.ai.survivor.levels import HARD, MEDIUM, Level
from game.core.chance import Chance, derive
from game.core.messages import Action
from game.rules.survivor.actions import Guess, Wait
from game.rules.survivor.rules import Survivor
from tests.rules.survivor.builder import Table

CAST = ("priya", "walt", "viktor", "june", "kofi", "dash")
"""Bo keeps his word, Cleo never does, and Dev bears a grudge."""
HEURISTIC = "heuristic"
"""Hard without its search."""


def _situation(table: Table, seat: int, seed: int = 1) -> Situation:
    rules, salt = Survivor(table.state.content), derive(table.seed, "salt")
    return Situation(rules, table.view(seat), seat, table.actions(seat), Chance.seeded(seed), salt=salt)


def agent(table: Table, seat: int, level: Level = MEDIUM) -> Agent:
    return Agent(level, _situation(table, seat))


def choice(table: Table, seat: int, level: str = HEURISTIC, seed: int = 1) -> Choice:
    situation = _situation(table, seat, seed)
    return play(HARD, situation) if level == HEURISTIC else decide(level, situation)


def hint(table: Table, seat: int, seed: int = 1) -> Choice:
    return decide("hard", replace(_situation(table, seat, seed), for_human=True))


def move(table: Table, seat: int, level: str = HEURISTIC, seed: int = 1) -> Action:
    return choice(table, seat, level, seed).action


def race(table: Table, level: str = "hard", idle: Collection[int] = ()) -> list[tuple[int, int, Action]]:
    """Play out one clue or drawing, with the `idle` seats only waiting. Gives the tick, seat and deed."""
    done, clues = [], table.state.challenge.clues
    while table.state.race and table.state.race.due and table.state.challenge.clues == clues:
        seat = table.state.race.due[0]
        action = Wait(20) if seat in idle else move(table, seat, level)
        if not isinstance(action, Wait):
            done.append((table.state.race.tick, seat, action))
        table.play(seat, action)
    return done


def guesses_from_the_state(patch):
    """A leak: each guess in a race is marked with the card in play, and the roll that picks its word."""

    def peeking(table, seat, *rest, honest=move):
        action = honest(table, seat, *rest)
        mark = derive(table.state.card, str(table.state.die)) % 10
        return Guess(action.text + "!" * mark) if isinstance(action, Guess) else action

    patch.setitem(globals(), "move", peeking)
