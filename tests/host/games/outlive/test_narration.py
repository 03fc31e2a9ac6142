from importlib.resources import files
from typing import get_args

from game.core.seats import default_seats, with_names
from game.host.games.outlive.narration import narrate, rank
from game.rules.outlive import events as e
from tests.host.games.outlive.random_games import decisions

UNSPOKEN = {e.StepBegan, e.Drafted, e.Restocked, e.TurnEnded}
"""The table shows these, and a line for each would bury the rest."""
RARE_EVENTS = (e.SurvivorTurnedAway(0), e.HeroStood(1, 0), e.TwistApplied("raid"), e.FutureSeen(0, ("rats",)))


def test_every_event_can_be_narrated():
    spoken, silent = set(), set()
    for state, _, events in [*decisions(), (decisions()[0][0], 0, RARE_EVENTS)]:
        for event in events:
            line = narrate(event, state)
            (spoken if line else silent).add(type(event))
            assert not line or "{" not in with_names(line.text, default_seats(["human"] * state.seats))
    assert silent - spoken == UNSPOKEN
    assert spoken == set(get_args(e.AnyEvent)) - UNSPOKEN


def test_every_line_but_a_heading_has_an_icon_that_exists():
    lines = (narrate(event, state) for state, _, events in decisions() for event in events)
    icons = {line.icon for line in lines if line and not line.heading}
    assert all((files("assets") / "art" / f"{icon}.svg").is_file() for icon in icons)


def test_a_rank_begins_at_its_score():
    ranks = [rank(points, 6, won=True) for points in (-3, 29, 30, 72)]
    assert ranks == ["Straggler", "Straggler", "Scavenger", "Legend"]


def test_a_longer_game_asks_more_for_a_rank_and_the_highest_takes_a_win():
    assert (rank(72, 8, won=True), rank(99, 6, won=False)) == ("Warden", "Pathfinder")
