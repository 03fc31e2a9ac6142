import pytest

from game.host.games.outlive.offers import offer
from game.host.games.outlive.offers.short_cuts import automatic_move
from game.rules.outlive.actions import Proceed, Recruit, Work
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.night.steps import BeginStep, Recruiting, ShelterNight
from tests.rules.outlive.builder import ANA, RULES, Table


def night(**holdings):
    table = Table(**holdings)
    table.state.phase = "night"
    return table


def buttons(table, *tasks):
    state = table.run(*tasks).state
    return {move.label: move for move in offer(RULES.view(state, ANA), ANA).moves if move.button}


def test_a_meal_that_leaves_someone_short_has_no_short_cut():
    table = night(rooms="armoury forge:0", airlock=2, water=1, meat=1, can=1)
    assert [move.then for move in buttons(table, ShelterNight(ANA)).values()] == [()]


def test_the_wave_waits_while_an_air_filter_could_be_filled():
    table = night(rooms="air-filter:0", airlock=3, water=2)
    assert buttons(table, ShelterNight(ANA))["Feed the shelter"].then == ()


@pytest.mark.parametrize(("round_", "move"), [(5, Proceed()), (6, None)])
def test_the_last_night_waits_to_end_while_a_room_could_be_filled(round_, move):
    state = night(rooms="armoury:0", airlock=3, round=round_).run(Fixing(ANA)).state
    assert automatic_move(RULES.view(state, ANA), ANA) == move


@pytest.mark.parametrize(
    ("holdings", "spent"),
    [
        ({"airlock": 1}, "meat meat water"),
        ({"airlock": 5}, "meat meat"),
        ({"airlock": 1, "round": 6}, "meat meat water water water can"),
    ],
)
def test_enter_recruits_with_what_would_be_lost_and_going_on_warns(holdings, spent):
    done, recruit = buttons(night(meat=2, water=3, can=1, **holdings), Recruiting(ANA)).values()
    assert (recruit.action, *recruit.then) == tuple(map(Recruit, spent.split()))
    assert recruit.primary
    assert done.warning.startswith("2 meat")


def test_enter_does_not_start_recruiting_while_moving_in_would_save_more_leftovers():
    keys = buttons(night(meat=3, airlock=6, rooms="forge:0"), Recruiting(ANA))
    assert [move.primary for move in keys.values()] == [False, False]


def test_supplies_that_keep_bring_no_warning():
    (done,) = buttons(night(airlock=1, water=2, can=3), Recruiting(ANA)).values()
    assert (done.primary, done.warning) == (True, "")


def test_enter_uses_a_room_before_it_goes_on():
    keys = buttons(night(rooms="armoury"), Building(ANA))
    assert (keys["Use Armoury"].action, keys["Use Armoury"].primary) == (Work(0), True)
    assert "not used the Armoury" in keys["Done with rooms"].warning


@pytest.mark.parametrize("round_", [5, 6])
def test_only_the_last_night_warns_of_equipment_left_broken(round_):
    table = night(broken="axe", wood=1, metal=2, round=round_)
    warning = buttons(table, BeginStep(ANA, "fix"), Fixing(ANA))["Done fixing"].warning
    assert ("fix the Axe" in warning) == (round_ == 6)
