"""A robot at an arranged Out Alive table."""

from game.core.match import Match
from game.core.seats import default_seats
from tests.rules.out_alive.builder import RULES
from tests.scenes.screens import sit


def at(app, table, kinds="human medium medium"):
    match = Match(RULES, table.state.options, default_seats(kinds.split()), 1, [table.state])
    robot = sit(app, match)
    robot.frames(2)
    return robot, match


def key(robot, spot):
    return robot.match_screen.flow.picker.places[spot]


def node(robot, spot):
    return robot.node(key(robot, spot))


def played(match):
    return [step.action for step in match.steps if step.by_human]
