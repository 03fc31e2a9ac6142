import pytest

from game.ai import LEVELS
from game.rules.outlive.actions import Fix, Recruit, Scrap, Solve
from game.rules.outlive.scoring import score
from tests.ai.outlive.positions import LAST_ROUND, ME, PLANNING_LEVELS, Position


@pytest.mark.parametrize("level", LEVELS)
def test_of_two_events_that_need_the_same_wood_it_solves_the_better(level):
    assert Position(crises=["cave-in", "cold-snap"], wood=6, water=1).night().move(level) == Solve(
        "cold-snap"
    )


@pytest.mark.parametrize("level", PLANNING_LEVELS)
def test_it_recruits_enough_to_block_the_next_wave(level):
    position = Position(round=1, airlock=0, meat=3).night()
    position.play_out(level)
    assert position.me.airlock >= 2


@pytest.mark.parametrize("level", PLANNING_LEVELS)
def test_early_cans_are_kept_for_the_last_night(level):
    position = Position(round=2, water=1, can=4).night()
    assert Recruit("can") not in position.play_out(level)
    assert position.me.stores["can"] == 4


@pytest.mark.parametrize("level", LEVELS)
def test_all_but_a_beginner_build_empty_rooms_on_the_eve_of_the_last_round(level):
    position = Position(round=LAST_ROUND - 1, airlock=3, water=2, can=8, wood=5, metal=4).night()
    position.play_out(level)
    empty = sum(room.built and not room.survivors for room in position.me.rooms)
    assert (empty >= 2) == (level in PLANNING_LEVELS)


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_night_turns_everything_into_points(level):
    empty = dict.fromkeys(["workshop", "well", "infirmary"], 0)
    position = Position(
        round=LAST_ROUND, airlock=3, rooms=empty, water=2, can=11, wood=6, metal=3, broken=["crowbar"]
    )
    position.night().play_out(level)
    lines = dict(score(position.state, ME).lines)
    assert (lines["Survivors"], lines["Full rooms"]) == (10, 2), "it empties the airlock, and recruits seven"
    assert "crowbar" in position.me.fixed


def test_with_materials_for_one_repair_it_completes_a_pair():
    position = Position(round=LAST_ROUND, broken=["pickaxe", "bow"], fixed=["axe"], wood=2, metal=1, water=1)
    assert [each for each in position.night().play_out() if isinstance(each, Fix)] == [Fix("bow")]


def test_a_useless_tile_is_scrapped_to_fix_a_relic():
    position = Position(
        round=LAST_ROUND, rooms={"scrapyard": 3}, broken=["bow", "gramophone"], can=2, water=1
    )
    assert Scrap("bow") in position.night().play_out()
    assert position.me.fixed == ("gramophone",)


@pytest.mark.parametrize("level", LEVELS)
def test_rooms_that_cost_nothing_to_work_are_worked(level):
    position = Position(airlock=2, rooms={"infirmary": 3, "nursery": 3}, gauge=2, water=1, meat=4).night()
    position.play_out(level)
    assert (position.me.gauge, position.me.rooms[1].survivors) == (1, 4)
