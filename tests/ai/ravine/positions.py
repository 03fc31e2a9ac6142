"""Putting an AI level in a seat of an arranged table."""

from game.ai import decide
from game.ai.policy import Choice, Situation
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.ravine.actions import Ready
from tests.rules.ravine.builder import ANA, RULES, Table


def choice(table: Table, seat: int = ANA, level: str = "medium", seed: int = 1) -> Choice:
    view = RULES.view(table.state, seat)
    return decide(level, Situation(RULES, view, seat, table.actions(seat), Chance.seeded(seed)))


def move(table: Table, seat: int = ANA, level: str = "medium") -> Action:
    return choice(table, seat, level).action


def play_out(table: Table, level: str = "medium") -> list[Action]:
    """Have `level` play every seat to the end of the phase. Gives what was done, besides getting ready."""
    done = []
    while table.to_act:
        seat = table.to_act[0]
        done.append(move(table, seat, level))
        table.play(seat, done[-1])
    return [action for action in done if action != Ready()]
