import pytest

from game.rules.outlive.actions import Decline
from game.rules.outlive.challenges import changes as c
from game.rules.outlive.challenges.in_force import chosen_changes
from game.rules.outlive.challenges.wording import twists
from game.rules.outlive.day.dawn import Dawn
from game.rules.outlive.day.prospects import prospect
from game.rules.outlive.events import Pressured
from game.rules.outlive.horde.upkeep import HordeGathers, HordeNight
from game.rules.outlive.options import Options
from tests.rules.outlive.builder import ANA, CONTENT, HORDE, RULES, Table, against_horde, pay


def test_ten_house_twists_are_added_one_at_a_time():
    assert [twist.source for twist in CONTENT.twist.values()] == ["house"] * 10
    added = [[*chosen_changes(CONTENT, Options(escalation=level))] for level in range(11)]
    for level, twist in enumerate(CONTENT.twist.values()):
        assert added[level + 1] == [*added[level], *twist.changes]
    assert len({text for _, text in twists(CONTENT)}) == 10


def test_without_escalation_the_horde_is_as_printed():
    assert RULES.setup(Options(horde="nightmare"), 1, seed=1).content is CONTENT


def test_the_hordes_fixed_gear_comes_on_top_of_its_three_broken_tiles():
    start = c.HordeStarts({"can": 2}, survivors=1, fixed=("baseball-bat",))
    table = against_horde("").changed(start).run(HordeGathers())
    assert (table.horde.fixed, len(table.horde.broken), table.horde.survivors) == (("baseball-bat",), 3, 5)
    assert table.stores(HORDE) == {"water": 2, "ammunition": 1, "can": 2}


@pytest.mark.parametrize(("stock", "left"), [(7, 2), (4, 0)])
def test_scorching_destroys_some_of_what_the_horde_leaves(stock, left):
    table = against_horde("3").changed(c.Scorching(2)).site("dam", stock=stock).horde_draws("dam")
    assert (table.stores(HORDE), table.stock("dam")) == ({"water": 3}, left)


@pytest.mark.parametrize(("hero", "steps"), [("3@mine*", 1), ("3@mine", 0), ("4@mine*", 0), ("3@dam*", 0)])
def test_contagion_comes_from_a_weak_active_hero_and_is_shown_before_the_move(hero, steps):
    table = against_horde(hero).changed(c.Contagion(steps=1, strongest=3)).give(ANA, heroes="3@cargo-ship")
    assert prospect(table.state, ANA, 0, "mine").radiation == steps
    assert table.visit("mine").ana.gauge == steps


def test_a_boarding_party_uses_a_taken_slot():
    table = against_horde("4").changed(c.Boarding()).site("cargo-ship", berths=(None, ANA, None, None))
    assert table.horde_draws("cargo").stores(HORDE) == {"can": 2}


@pytest.mark.parametrize(
    ("round_", "airlock", "stolen"), [(1, 2, {"can": 1, "water": 1}), (1, 3, {}), (0, 2, {})]
)
def test_a_raid_steals_cans_first_from_an_unguarded_shelter_after_the_first_dawn(round_, airlock, stolen):
    table = Table(1, round=round_, airlock=airlock, can=1, water=2).changed(c.Raid(amount=2, guards=3))
    assert table.run(Dawn()).stores(HORDE) == stolen


@pytest.mark.parametrize(("hero", "owed"), [("3@dam", 1), ("3@dam*", 2)])
def test_an_ambush_pressures_a_sleeping_hero_for_less(hero, owed):
    table = against_horde("5").changed(c.Ambush(1)).give(ANA, heroes=hero).horde_draws("dam")
    assert [each.owed for each in table.happened(Pressured)] == [owed]


def test_pillage_takes_supplies_first_once_the_player_has_had_the_chance_to_shoot():
    table = against_horde("6").changed(c.Pillage())
    table.give(ANA, heroes="3@mine*", ammunition=2, wood=5, metal=1, can=1).horde_draws("mine")
    assert set(table.actions) == {Decline(), pay("ammunition"), pay("ammunition ammunition")}
    assert table.play(pay("ammunition"), Decline()).stores() == {"ammunition": 1, "wood": 4, "metal": 1}


@pytest.mark.parametrize(("crises", "survivors"), [("", 0), ("rats", 1), ("rats raiders fallout", 2)])
def test_carrion_feeds_the_horde_while_events_are_unsolved(crises, survivors):
    assert (
        against_horde("", crises=crises).changed(c.Carrion(2)).run(HordeNight()).horde.survivors == survivors
    )


@pytest.mark.parametrize(("round_", "survivors", "cans"), [(5, 7, 3), (6, 10, 0)])
def test_a_larder_keeps_tomorrows_meal_until_the_last_night(round_, survivors, cans):
    table = Table(1, round=round_).changed(c.Larder()).give(HORDE, airlock=4, can=8).run(HordeNight())
    assert (table.horde.survivors, table.horde.stores["can"]) == (survivors, cans)


def test_a_smaller_appetite_feeds_more_with_a_supply():
    assert against_horde("", airlock=6, can=2).changed(c.Appetite(3)).run(HordeNight()).horde.survivors == 6


def test_a_horde_with_a_larder_loses_nobody_to_hunger():
    assert against_horde("", airlock=6, can=1).changed(c.Larder()).run(HordeNight()).horde.survivors == 6
