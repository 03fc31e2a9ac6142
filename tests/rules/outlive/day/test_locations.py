import pytest
from msgspec.structs import replace

from game.rules.outlive.actions import Board, EndTurn, Gather, Move, TakeSeaweed
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.day.turns import NextTurn, Turn
from game.rules.outlive.events import HeroMoved, HeroStood, SurvivorTurnedAway
from game.rules.outlive.night.steps import Nightfall
from tests.rules.outlive.builder import ANA, BO, CLEO, CONTENT, Table


def test_a_hero_walks_one_or_two_steps_either_way_round_the_ring():
    table = Table(heroes="3@forest").run(Turn(ANA))
    assert {move.to for move in table.actions} == {"dam", "military-base", "blackwood", "fairground"}
    assert table.refusal(Move(0, "mine")) == "Mine is 4 steps away, and a hero walks at most 2."
    assert table.refusal(Move(0, "forest")) == "A hero must move."


def test_a_hero_passes_its_own_tribe_but_never_stops_with_it():
    table = Table(heroes="3@forest 4@dam* 5@blackwood").give(BO, heroes="3@fairground").run(Turn(ANA))
    assert {move.to for move in table.actions if move.hero == 0} == {"military-base", "fairground"}
    assert table.refusal(Move(0, "dam")) == "Dam already holds one of your heroes."
    assert table.refusal(Move(1, "silent-peak")) == "That hero has already been out today."


def test_a_hero_that_cannot_move_becomes_active_and_does_nothing():
    table = Table(heroes="3@dam* 4@forest 5@blackwood*")
    table.state.content = replace(CONTENT, setup=replace(CONTENT.setup, reach=1))
    table.run(Turn(ANA))
    assert (table.happened(HeroStood), table.to_act) == ([HeroStood(ANA, 1)], None)
    assert (table.ana.heroes[1], table.stores()) == (Hero(4, "forest", active=True), {})


def test_seats_take_turns_clockwise_one_hero_at_a_time():
    table = Table(3)
    for seat in (ANA, BO, CLEO):
        table.give(seat, heroes="3@forest 3@mine")
    table.run(NextTurn(BO)).finish()
    assert [move.tribe for move in table.happened(HeroMoved)] == [BO, CLEO, ANA] * 2


@pytest.mark.parametrize(
    ("location", "resource"),
    [("forest", "wood"), ("mine", "metal"), ("fairground", "microchip"), ("military-base", "ammunition")],
)
def test_an_action_takes_one_resource_from_the_stock(location, resource):
    table = Table().visit(location, 4).play(Gather(1), Gather(3))
    assert (table.stores(), table.stock(location), table.to_act) == ({resource: 4}, 2, None)


def test_the_stock_limits_what_is_taken():
    table = Table().site("mine", stock=2).visit("mine", 5)
    assert table.refusal(Gather(3)) == "The stock lasts for only 2 actions."


def test_a_hero_may_leave_actions_unspent():
    table = Table().visit("mine", 5).play(Gather(1), EndTurn())
    assert (table.stores(), table.to_act) == ({"metal": 1}, None)


def test_the_dam_costs_one_microchip_once():
    assert Table(microchip=2).visit("dam").play(Gather(1), Gather(2)).stores() == {"microchip": 1, "water": 3}


def test_the_dam_gives_nothing_without_a_microchip():
    table = Table().visit("dam")
    assert (table.stores(), table.to_act) == ({}, None)


def test_the_one_seaweed_takes_an_action_and_lowers_the_gauge():
    table = Table(gauge=3).visit("military-base").play(TakeSeaweed())
    assert (table.ana.gauge, table.state.active.actions) == (2, 2)
    assert table.refusal(TakeSeaweed()) == "The seaweed is gone until Dawn."


@pytest.mark.parametrize(("strength", "slot", "cans"), [(3, 0, 1), (4, 1, 2), (5, 2, 3)])
def test_a_cargo_ship_slot_takes_the_activation_for_cans_and_a_survivor(strength, slot, cans):
    table = Table().visit("cargo-ship", strength).play(Board(slot))
    assert (table.stores(), table.living, table.to_act) == ({"can": cans}, [1], None)


def test_a_hero_takes_only_the_slot_of_its_own_strength():
    table = Table().visit("cargo-ship", 4)
    assert table.actions == [EndTurn(), Board(1)]
    assert table.refusal(Board(0)).startswith("That slot is for a strength of 3")
    assert table.refusal(Board(2)) == "That slot takes a strength of 5, and this hero has 4."


@pytest.mark.parametrize(
    ("owned", "enters"), [({}, False), ({"fixed": "grappling-hook"}, True), ({"rooms": "dockers-den"}, True)]
)
def test_a_hero_whose_slot_is_taken_may_not_enter_without_a_way_to_another(owned, enters):
    table = Table(heroes="4@mine", **owned).site("cargo-ship", berths=(None, BO, None, None)).run(Turn(ANA))
    assert (Move(0, "cargo-ship") in table.actions) == enters
    assert table.refusal(Move(0, "cargo-ship")) == (
        None if enters else "Cargo Ship has no free slot for a hero of strength 4."
    )


def test_a_survivor_with_no_place_is_lost():
    table = Table(airlock=7, rooms="forge", plans="well").visit("cargo-ship").play(Board(0))
    assert (table.living, table.happened(SurvivorTurnedAway)) == ([7, 3, 0], [SurvivorTurnedAway(ANA)])


def test_the_first_hero_at_the_cargo_ship_leads_from_that_night_on():
    table = Table(3).visit("cargo-ship", 3, CLEO).finish().visit("cargo-ship", 3, BO).finish()
    assert table.state.first == ANA
    assert table.run(Nightfall()).state.first == CLEO
