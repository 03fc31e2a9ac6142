"""An arranged Ravine table on the real screen."""

from game.core.match import Match
from game.core.seats import default_seats
from game.rules.ravine.rounds import Round
from tests.rules.ravine.builder import RULES, Pause
from tests.scenes.screens import sit


def at(app, table, kinds, *, wait=True):
    """The game goes on with a new round after the phase that the table is in."""
    state = table.state
    state.pending = (*(task for task in state.pending if not isinstance(task, Pause)), Round())
    match = Match(RULES, state.options, default_seats(kinds.split()), 1, [state])
    robot = sit(app, match)
    if wait:
        robot.wait_for_turn()
    return robot, match


def make(robot, action, *, dragging=True):
    robot.make(next(move for move in robot.wait_for_turn() if move.action == action), dragging=dragging)
    robot.frames(3)
