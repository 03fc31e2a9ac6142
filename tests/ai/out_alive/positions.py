"""Asking a level what Ana should do at an arranged table."""

from game.ai import decide
from game.ai.policy import Situation, situation
from game.core.chance import Chance
from tests.rules.out_alive.builder import ANA, RULES

THREE_SETS = "fresh-fish tarp-tent match-fire"


def advice(level, table):
    return decide(level, Situation(RULES, table.view(ANA), ANA, table.actions(), Chance.seeded(1)))


def choice(level, table):
    return advice(level, table).action


def turn(level, table):
    actions = []
    while table.state.turn == ANA and not table.outcome():
        actions.append(choice(level, table))
        table.play(actions[-1])
    return actions


def play_on(match, until=lambda state: False):
    """Medium plays every seat."""
    while (waiting := match.to_act()) and not until(match.state):
        match.play(waiting[0], decide("medium", situation(match, waiting[0])).action)
    return match
