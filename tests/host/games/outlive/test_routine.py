import pytest

from game.host.games.outlive.offers import offer
from game.host.games.outlive.offers.routine import ROUTINE, routine_night
from game.rules.outlive.actions import EndNight, Work
from game.rules.outlive.night.confirming import Confirm
from game.rules.outlive.night.steps import Nightfall
from tests.host.games.outlive.random_games import decisions
from tests.rules.outlive.builder import ANA, RULES, Table


def nightfall(**holdings):
    table = Table(1, **{"airlock": 2, "water": 1, "meat": 5, "can": 1, "rooms": "armoury forge:0"} | holdings)
    return table.run(Nightfall(), Confirm(ANA))


def routine_at(table):
    return routine_night(RULES.view(table.state, ANA), ANA)


def button_at(table):
    return next(move for move in offer(RULES.view(table.state, ANA), ANA).moves if move.label == ROUTINE)


def test_a_routine_night_is_one_move_and_then_the_end_of_the_night_and_does_what_its_preview_says():
    table = nightfall(round=5, meat=4, water=4, airlock=1, rooms="armoury well:1")
    assert [line.text for line in routine_at(table).lines] == [
        "Serve 2 water and 4 meat. Nobody goes short.",
        "A wave of 3 raises the gauge by 2.",
        "Armoury: +4 ammo a Night.",
    ]
    move = button_at(table)
    table.play(move.action, *move.then)
    assert move.primary
    assert table.actions == [EndNight()]
    assert (table.stores(), table.ana.gauge) == ({"ammunition": 4, "water": 2, "can": 1}, 2)


def test_enter_does_not_take_a_routine_night_that_passes_something_up():
    table = nightfall(crises="cave-in", wood=4, metal=2, broken="axe", plans="well")
    assert routine_at(table).note == (
        "It leaves out: solving Cave-in, filling a room, building a room, fixing the Axe."
    )
    assert not button_at(table).primary


@pytest.mark.parametrize("holdings", [{"water": 0}, {"meat": 1}, {"round": 6}, {"round": 5, "gauge": 11}])
def test_no_night_is_routine_if_a_survivor_or_the_last_points_would_be_lost(holdings):
    assert routine_at(nightfall(**holdings)) is None


def test_a_routine_night_stops_at_a_draw_and_does_not_name_the_tile():
    routine = routine_at(nightfall(rooms="workshop forge:0", meat=2, wood=9, metal=9, microchip=9))
    assert (routine.actions[-1], routine.note) == (Work(0), "Then it stops for you to choose.")


def test_every_routine_night_in_random_games_is_legal_to_its_end():
    met = 0
    for state, seat, _ in decisions():
        if routine := routine_night(RULES.view(state, seat), seat):
            met, played = met + 1, state.copy()
            for action in routine.actions:
                assert RULES.refusal(played, seat, action) is None
                RULES.apply(played, seat, action)
    assert met
