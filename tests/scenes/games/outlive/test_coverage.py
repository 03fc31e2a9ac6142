from game.core.match import Match
from game.core.seats import default_seats
from tests.host.games.outlive.random_games import OPTIONS, decisions
from tests.rules.outlive.builder import RULES
from tests.scenes.screens import sit


def test_every_move_can_be_reached_with_the_mouse_at_the_widest_choice_of_each_task(app):
    by_width = sorted(decisions(), key=lambda each: len(RULES.actions(*each[:2])))
    for state, seat, _ in {type(each[0].pending[0]): each for each in by_width}.values():
        kinds = ["human" if each == seat else "random" for each in range(state.seats)]
        robot = sit(app, Match(RULES, OPTIONS, default_seats(kinds), 1, [state]))
        moves, picker = robot.wait_for_turn(), robot.match_screen.flow.picker
        for move in moves:
            if move.source != picker.held:
                robot.click(picker.places[move.source] if picker.held is None else ("prompt", "Cancel"))
            if move.source != picker.held:
                robot.click(picker.places[move.source])
            key = ("prompt", move.label) if move.target is None else picker.places[move.target]
            robot.find(key)
            control = robot.node(key).control
            assert control.activate, move
            assert not control.refusal, move
