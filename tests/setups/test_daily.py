from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.setups.codes import code_of, read_code
from game.setups.daily import daily, daily_results, mark_if_daily, streak, themes
from game.storage.results import load_results
from game.storage.saves.files import load
from tests.storage.matches import autosaved, play_on

TODAY = date(2031, 3, 1)
GAME = "out-alive"


def day(offset):
    return TODAY + timedelta(offset)


def begun(on, name="Ana"):
    match = daily(GAME, on).setup.start(name)
    mark_if_daily(match, on)
    return match


def record(on, name="Ana", *, concede=False):
    match = begun(on, name)
    if concede:
        match.conceded = True
    else:
        match.seats = tuple(seat if seat.is_human else replace(seat, kind="random") for seat in match.seats)
        play_on(match)
    return autosaved(match)


def played(name="Ana"):
    return daily_results(load_results().readable, GAME, name)


@pytest.mark.parametrize("game", GAMES)
def test_every_day_has_a_playable_challenge_unlike_the_days_before(game):
    setups = [daily(game, day(offset)).setup for offset in range(len(themes()[game]))]
    assert len({(setup.options, setup.kinds) for setup in setups}) == len(setups) > 7
    assert len({setup.seed for setup in setups} | {daily(game, day(len(setups))).setup.seed}) > len(setups)
    for setup in setups:
        assert setup.kinds.count("human") == 1
        assert setup.start().to_act()


def test_the_seed_of_a_day_is_the_same_everywhere():
    assert daily("ravine", TODAY).setup.seed == 3029186180577903174


@pytest.mark.parametrize("game", GAMES)
def test_the_challenge_is_known_by_its_setup_but_only_on_its_own_day(game):
    code = code_of(daily(game, TODAY).setup)
    for today, expected in ((TODAY, TODAY), (day(1), None)):
        mark_if_daily(match := read_code(code).setup.start("Zoe"), today)
        assert match.daily == expected


def test_the_days_seed_against_easier_seats_is_not_the_challenge():
    match = daily(GAME, TODAY).setup.start()
    match.reseat(1, "random")
    mark_if_daily(match, TODAY)
    assert match.daily is None


def test_only_each_persons_first_result_of_a_day_counts():
    assert load(record(TODAY).path).daily == TODAY
    assert (begun(TODAY).practice, begun(TODAY, "Zoe").practice) == (True, False)
    assert ([*played()], played("Zoe")) == ([TODAY], {})


def test_a_streak_waits_for_today_and_is_ended_by_a_missed_or_conceded_day():
    for offset in (-4, -2, -1):
        record(day(offset))
    assert [streak(played(), day(offset)) for offset in (-1, 0, 1)] == [2, 2, 0]
    record(TODAY, concede=True)
    assert streak(played(), TODAY) == 0
