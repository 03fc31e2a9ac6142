"""The Kickstarter equipment, and the Relics from the Past."""

import pytest

from game.rules.outlive.actions import Board, Decline, Fix, Gather, Hunt, Search, TakeSeaweed, Use
from game.rules.outlive.night.equipment import Fixing
from tests.rules.outlive.builder import ANA, BO, CLEO, Table


def test_the_grenade_kills_the_top_prey_for_one_meat_less_and_is_discarded():
    table = Table(fixed="grenade").site("mine", pile="bison hare").visit("mine").play(Use("grenade"))
    assert (table.stores(), table.ana.trophies) == ({"meat": 3}, ("bison",))
    assert (table.ana.fixed, table.state.discards, table.state.active.actions) == ((), ("grenade",), 3)


def test_the_grenade_is_the_heros_one_hunt():
    thrown = Table(fixed="grenade").site("mine", pile="bison hare").visit("mine").play(Use("grenade"))
    hunted = (
        Table(fixed="grenade").site("mine", pile="hare bison").visit("mine", 4).play(Hunt("mine", "hare"))
    )
    assert thrown.refusal(Hunt("mine", "hare")) == "A hero hunts only once an activation."
    assert hunted.refusal(Use("grenade")) == "A hero hunts only once an activation."


def test_the_grenade_is_still_offered_after_the_last_action():
    table = Table(fixed="grenade", meat=2).site("mine", pile="hare").visit("mine")
    assert table.play(Gather(3), Use("grenade")).stores() == {"metal": 3, "meat": 2}


def test_the_grenade_counts_as_hunting_for_rooms_and_for_darwin():
    table = Table(fixed="grenade", rooms="butchery").give(BO, fixed="darwin").site("mine", pile="bison")
    table.visit("mine").play(Use("grenade"))
    assert (table.stores(), table.stores(BO)) == ({"meat": 4}, {"meat": 1})


def test_the_grenade_works_only_where_the_hero_stands():
    assert Use("grenade") not in Table(fixed="grenade link").visit("blackwood").actions


def test_an_unused_grenade_scores_one():
    assert Table(fixed="grenade").score() == {"Equipment": 1}


def test_goty_turns_one_seaweed_or_pill_a_round_into_two_water():
    table = Table(fixed="goty", gauge=3).site("blackwood", pile="pills")
    table.visit("military-base").play(TakeSeaweed(), Use("goty"))
    assert (table.stores(), table.ana.gauge, table.stock("dam")) == ({"water": 2}, 3, 7)
    assert (table.visit("blackwood").play(Search()).stores(), table.ana.gauge) == ({"water": 2}, 2)


def test_goty_may_be_saved_for_the_next_pill():
    table = Table(fixed="goty", gauge=3).site("blackwood", pile="pills pills").visit("blackwood")
    table.play(Search(), Decline(), Search(), Use("goty"))
    assert (table.stores(), table.ana.gauge) == ({"water": 2}, 2)


def test_link_hunts_any_top_prey_once_a_round_and_the_actions_left_stay_where_the_hero_is():
    table = Table(fixed="link").site("forest", pile="stag hare").site("mine", pile="goat")
    table.site("fairground", pile="hare").visit("military-base", 5)
    hunts = [action for action in table.actions if isinstance(action, Hunt)]
    assert hunts == [Hunt("forest", "stag"), Hunt("mine", "goat"), Hunt("fairground", "hare")]
    assert table.play(Hunt("fairground", "hare"), Gather(2)).stores() == {"meat": 1, "ammunition": 2}
    assert Hunt("mine", "goat") not in table.visit("blackwood", 5).actions


@pytest.mark.parametrize(("ground", "meat"), [("forest", 3), ("mine", 2)])
def test_link_takes_the_hunting_bonuses_of_the_preys_location(ground, meat):
    table = Table(fixed="link bow purifier", rooms="smokehouse").site(ground, pile="hare").visit("blackwood")
    assert table.play(Hunt(ground, "hare")).stores() == {"meat": meat}


def test_link_does_nothing_for_a_hero_at_a_hunting_ground():
    assert Hunt("forest", "hare") not in Table(fixed="link").site("forest", pile="hare").visit("mine").actions


def test_a_hero_at_the_cargo_ship_hunts_with_link_or_takes_a_slot():
    table = Table(fixed="link").site("mine", pile="hare").visit("cargo-ship", 5)
    assert Board(2) in table.actions
    assert table.play(Hunt("mine", "hare")).to_act is None


def test_darwin_steals_one_meat_from_the_first_opponent_to_hunt():
    table = Table(3, fixed="darwin").site("mine", pile="goat goat goat")
    for seat in (ANA, CLEO, BO):
        table.visit("mine", 4, seat).play(Hunt("mine", "goat"))
    assert [table.stores(seat)["meat"] for seat in (ANA, CLEO, BO)] == [3, 1, 2]


def test_khal_adds_three_strength_to_one_hunt_and_eats_one_meat():
    table = Table(fixed="khal").site("mine", pile="boar").site("forest", pile="goat")
    assert table.visit("mine").play(Hunt("mine", "boar")).stores() == {"meat": 2}
    assert Hunt("forest", "goat") not in table.visit("forest").actions


@pytest.mark.parametrize("relic", ["walkman", "gramophone", "console", "cellphone"])
def test_a_relic_is_fixed_as_usual_and_then_scores_two(relic):
    table = Table(broken=relic, wood=3, metal=3, microchip=3)
    assert table.score() == {}
    table.run(Fixing(ANA)).play(Fix(relic))
    assert (table.score(), sum(table.stores().values())) == ({"Equipment": 2}, 6)
