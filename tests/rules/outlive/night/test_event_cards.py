import pytest

from game.rules.outlive.actions import Board, ChoosePlace, Gather, Hunt, Proceed, Solve
from game.rules.outlive.events import EventStruck, WaveStruck
from game.rules.outlive.night.event_cards import RevealEvent
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.steps import Nightfall
from tests.rules.outlive.builder import ANA, BO, Table, pay

# Named, not inline, so that the guard in test_content does not count a price as a test of the effect.
PRICES = [
    ("wildfire", {"water": 3}, 3),
    ("cave-in", {"wood": 4}, 3),
    ("power-surge", {"metal": 4}, 3),
    ("looters", {"ammunition": 4}, 3),
    ("rats", {"metal": 3, "microchip": 2}, 4),
    ("raiders", {"ammunition": 5}, 4),
    ("lean-times", {"microchip": 5}, 4),
    ("epizootic-disease", {"wood": 6}, 5),
    ("drought", {"microchip": 5}, 4),
    ("mutant-beasts", {"ammunition": 3, "meat": 2}, 4),
    ("sandstorm", {"wood": 3, "metal": 3}, 5),
    ("fallout", {"microchip": 4, "metal": 2}, 5),
    ("cold-snap", {"wood": 6}, 5),
    ("epidemic", {"can": 3, "water": 2}, 6),
    ("atomic-blast", {"wood": 2, "metal": 2, "microchip": 2}, 5),
]


@pytest.mark.parametrize(("event", "cost", "points"), PRICES)
def test_an_event_is_solved_for_its_cost_and_scores(event, cost, points):
    table = Table(crises=event, **cost).solve_events().play(Solve(event))
    assert (table.stores(), table.score(), table.state.crises) == ({}, {"Events": points}, ())


def test_the_new_event_and_every_unsolved_one_strike_each_day():
    table = Table(crises="fallout")
    table.state.future = ("drought", "rats")
    assert table.run(RevealEvent()).happened(EventStruck) == [EventStruck("fallout"), EventStruck("drought")]


def test_seats_solve_one_event_each_from_the_first_player_and_a_pass_is_for_good():
    table = Table(crises="cave-in cold-snap looters", wood=10).give(BO, wood=4, ammunition=4)
    table.state.first = BO
    table.solve_events().play(Solve("looters"))
    assert table.to_act == ANA
    assert table.play(Proceed(), Solve("cave-in")).to_act is None
    assert (table.state.crises, table.state.tribes[BO].solved) == (("cold-snap",), ("looters", "cave-in"))


def test_an_event_out_of_reach_is_refused_with_what_is_lacking():
    table = Table(crises="cave-in rats", wood=4, metal=2).solve_events()
    assert table.refusal(Solve("rats")) == (
        "Rat Infestation costs 3 metal and 2 microchips, and you lack 1 metal and 2 microchips."
    )


@pytest.mark.parametrize(
    ("event", "location", "left"),
    [("wildfire", "forest", 4), ("cave-in", "mine", 4), ("power-surge", "fairground", 4)],
)
def test_a_shortage_takes_half_a_stock_rounded_down(event, location, left):
    assert Table(crises=event).site(location, stock=7).strike().stock(location) == left


def test_the_drought_takes_three_water_from_the_dam():
    assert Table(4, crises="drought").strike().stock("dam") == 8


def test_looters_take_half_of_each_search_pile():
    table = Table(crises="looters").site("blackwood", pile="can wood metal").strike()
    assert [table.state.sites[city].tiles for city in ("silent-peak", "blackwood")] == [3, 2]


def test_rats_take_a_supply_of_each_shelters_choice():
    table = Table(crises="rats", can=1, water=1, wood=1).give(BO, meat=2).strike()
    assert set(table.actions) == {pay("can"), pay("water")}
    assert (table.play(pay("can")).stores(), table.stores(BO)) == ({"water": 1, "wood": 1}, {"meat": 1})


def test_raiders_take_two_materials_or_ammunition_of_each_shelters_choice():
    table = Table(crises="raiders", wood=1, metal=1, ammunition=1).give(BO, can=1, ammunition=3).strike()
    table.play(pay("metal"), pay("ammunition"))
    assert (table.stores(), table.stores(BO)) == ({"wood": 1}, {"can": 1, "ammunition": 1})


@pytest.mark.parametrize("event", ["rats", "raiders"])
def test_a_shelter_that_cannot_pay_in_full_keeps_its_stores_and_loses_a_survivor(event):
    table = Table(crises=event, wood=1, airlock=3).strike()
    assert (table.stores(), table.living) == ({"wood": 1}, [2])


def test_lean_times_take_two_of_each_material():
    table = Table(crises="lean-times").site("mine", stock=1).strike()
    assert [*map(table.stock, ("forest", "mine", "fairground", "dam", "military-base"))] == [4, 0, 4, 7, 6]


def test_the_epizootic_disease_takes_one_meat_off_a_hunt():
    table = Table(crises="epizootic-disease").site("mine", pile="goat").visit("mine", 4)
    assert table.play(Hunt("mine", "goat")).stores() == {"meat": 1}


def test_mutant_beasts_make_prey_one_stronger():
    table = Table(crises="mutant-beasts", ammunition=1).site("mine", pile="hare").visit("mine")
    assert table.play(Hunt("mine", "hare")).stores() == {"meat": 1}


def test_the_sandstorm_leaves_a_hero_three_actions():
    table = Table(crises="sandstorm").visit("mine", 5).play(Gather(3))
    assert (table.stores(), table.to_act) == ({"metal": 3}, None)


def test_the_sandstorm_leaves_pressure_and_cargo_strength_alone():
    table = Table(crises="sandstorm").give(BO, heroes="3@cargo-ship*", wood=3)
    assert table.visit("cargo-ship", 5).play(Board(2)).stores() == {"wood": 2, "can": 3}


def test_fallout_raises_each_gauge():
    table = Table(crises="fallout", gauge=2, airlock=4).strike()
    assert [tribe.gauge for tribe in table.state.tribes] == [4, 2]


def test_the_cold_snap_costs_each_shelter_one_more_supply():
    assert Table(crises="cold-snap", rooms="forge pantry", can=5).feed().stores() == {"can": 1}


def test_an_unfed_cold_snap_costs_a_survivor_of_the_owners_choice():
    table = Table(crises="cold-snap", rooms="pantry", airlock=1, water=2).feed()
    table.play(pay("water"), pay("water"), ChoosePlace(0))
    assert table.living == [1, 3]


def test_solving_the_cold_snap_spares_that_nights_meal():
    table = Table(crises="cold-snap", rooms="pantry", wood=6, can=2).run(Nightfall())
    assert table.play(Solve("cold-snap")).finish().stores() == {"can": 1}


def test_the_epidemic_takes_a_survivor_of_each_shelters_choice():
    table = Table(crises="epidemic", rooms="forge", airlock=1).give(BO, airlock=2).strike()
    assert (table.play(ChoosePlace(0)).living, table.state.tribes[BO].airlock) == ([1, 2], 1)


def test_the_atomic_blast_doubles_the_wave():
    assert Table(crises="atomic-blast", round=5, airlock=2).run(BeforeWave(ANA)).ana.gauge == 4


def test_solving_the_atomic_blast_spares_that_nights_wave():
    table = Table(crises="atomic-blast", round=2, wood=2, metal=2, microchip=2)
    table.run(Nightfall()).play(Solve("atomic-blast"))
    assert [struck.wave for struck in table.happened(WaveStruck)] == [2, 2]
