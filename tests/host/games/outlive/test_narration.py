from typing import get_args

from game.core.seats import default_seats, with_names
from game.host.games.outlive.narration import narrate
from game.rules.outlive import events as e
from tests.host.games.outlive.random_games import decisions

UNSPOKEN = {e.StepBegan, e.Drafted, e.Restocked, e.TurnEnded}
"""The table shows these, and a line for each would bury the rest."""
RARE_EVENTS = (e.SurvivorTurnedAway(0), e.HeroStood(1, 0), e.FutureSeen(0, ("rats",)))


def test_every_event_can_be_narrated():
    spoken, silent = set(), set()
    for state, _, events in [*decisions(), (decisions()[0][0], 0, RARE_EVENTS)]:
        for event in events:
            line = narrate(event, state)
            (spoken if line else silent).add(type(event))
            assert not line or "{" not in with_names(line.text, default_seats(["human"] * state.seats))
    assert silent == UNSPOKEN
    assert spoken == set(get_args(e.AnyEvent)) - UNSPOKEN
