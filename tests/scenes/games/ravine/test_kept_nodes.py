from dataclasses import replace

import pytest

from game.ai import decide
from game.ai.policy import situation
from game.table.piles import Piece
from scenes.games.ravine.board import RavineBoard
from scenes.games.ravine.layout import layout_for
from scenes.match.controls.picker import Picker
from tests.host.hosting import new_match
from tests.rules.ravine.builder import ANA, CONTENT
from tests.scenes.screens import sit


@pytest.mark.usefixtures("unpainted")
def test_kept_nodes_are_those_that_a_fresh_board_would_make(app):
    match = new_match("ravine", "human human human", seed=3)
    screen = sit(app, match).match_screen
    context = screen.flow.context(screen.stage.bounds)

    def drawn(board, view):
        nodes = board.compose(replace(context, view=view, picker=Picker()))
        return [
            (node.key.card if isinstance(node.key, Piece) else node.key, node.picture, node.pose, node.leave)
            for node in nodes
        ]

    views = []
    while match.state.night < 3:
        seat = match.to_act()[0]
        views += [
            moment.view(ANA) for moment in match.play(seat, decide("easy", situation(match, seat)).action)
        ]
    for view, kept in [(view, drawn(screen.board, view)) for view in views]:
        layout_for.cache_clear()
        assert kept == drawn(RavineBoard(CONTENT, screen.stage), view)
