from game.core.match import Match
from game.core.seats import default_seats
from game.rules.outlive.rounds import Round
from tests.rules.outlive.builder import RULES, Pause
from tests.scenes.screens import sit


def screen_at(app, table, kinds, *tasks):
    """The real screen at an arranged table, which goes on with a new round after these tasks."""
    state = table.run(*tasks).state
    state.pending = (*(task for task in state.pending if not isinstance(task, Pause)), Round())
    match = Match(RULES, state.options, default_seats(kinds.split()), 1, [state])
    return sit(app, match), match
