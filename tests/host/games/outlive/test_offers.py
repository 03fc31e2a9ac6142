from typing import get_args

from game.core.task_stack import Task
from game.host.games.outlive.hosted import HostedOutlive
from game.host.games.outlive.offers import offer
from game.rules.outlive.actions import AnyAction
from game.rules.outlive.position import AnyTask
from tests.host.games.outlive.random_games import decisions
from tests.rules.outlive.builder import CONTENT, RULES


def test_every_legal_action_of_every_task_has_a_move():
    tasks, kinds = set(), set()
    for state, seat, _ in decisions():
        legal, moves = set(RULES.actions(state, seat)), offer(RULES.view(state, seat), seat).moves
        assert legal <= {move.action for move in moves}, state.pending[0]
        assert sum(move.primary for move in moves) <= 1
        tasks.add(type(state.pending[0]))
        kinds |= set(map(type, legal))
    assert tasks == {task for task in get_args(AnyTask) if task.waiting is not Task.waiting}
    assert kinds == set(get_args(AnyAction))


def test_a_decision_without_a_hand_over_has_the_same_moves_from_an_onlookers_view():
    hosted, spared = HostedOutlive(CONTENT, ()), 0
    for state, seat, _ in decisions():
        own, public = RULES.view(state, seat), RULES.view(state, None)
        if own != public and not hosted.is_private(own, seat):
            spared += 1
            moves = offer(public, seat).moves
            assert set(RULES.actions(state, seat)) <= {move.action for move in moves}, state.pending[0]
    assert spared
