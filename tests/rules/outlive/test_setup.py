from collections import Counter

import pytest

from game.rules.outlive.actions import Assign, Build, KeepLeader, Move, Proceed, ReturnRoom
from game.rules.outlive.components.piles import in_play
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.day.dawn import Dawn
from game.rules.outlive.options import Options
from game.rules.outlive.starting_tribes import FirstRoom, MoveIn, PlaceHero, Settling
from tests.rules.outlive.builder import ANA, BO, CLEO, CONTENT, RULES, Table

PREDATORS = {"feral-dog", "dire-wolf", "mutant-bear"}


def test_a_seat_keeps_one_of_two_leaders_and_four_of_six_rooms():
    state = RULES.setup(Options(), 1, seed=1)
    leaders, rooms = state.hands[ANA].leaders, state.hands[ANA].rooms
    assert (len(leaders), len(rooms)) == (2, 6)
    for action in (KeepLeader(leaders[1]), *map(ReturnRoom, rooms[:2])):
        RULES.apply(state, ANA, action)
    tribe = state.tribes[ANA]
    assert tribe.leader == leaders[1]
    assert [room.card for room in tribe.rooms] == ["builders-yard", "workshop", "council-room", *rooms[2:]]
    assert ([hero.strength for hero in tribe.heroes], tribe.gauge) == ([3, 3, 4, 5], 0)


def test_one_room_is_free_and_four_survivors_are_split_with_the_airlock():
    table = Table(plans="forge well").run(FirstRoom(ANA), MoveIn(ANA))
    table.play(Build(1), Assign(1), Proceed())
    assert ([room.built for room in table.ana.rooms], table.living) == ([False, True], [3, 0, 1])


def test_the_player_picks_which_hero_starts_where():
    table = Table(leader="jacob", heroes="3 3 4 5").run(PlaceHero(ANA))
    table.play(Move(3, "cargo-ship"), Move(2, "dam"))
    assert [hero.at for hero in table.ana.heroes] == ["silent-peak", "fairground", "dam", "cargo-ship"]


def test_the_oldest_leader_goes_first():
    table = Table(3)
    for seat, leader in ((ANA, "erin"), (BO, "wilson"), (CLEO, "kooper")):
        table.give(seat, leader=leader, plans="forge well")
    assert (table.run(Settling()).state.first, table.to_act) == (CLEO, CLEO)


@pytest.mark.parametrize(("seats", "size"), [(1, 6), (2, 6), (3, 8), (4, 10)])
def test_three_prey_piles_and_six_events_are_dealt(seats, size):
    state = RULES.setup(Options(), seats, seed=1)
    assert [len(state.piles[ground]) for ground in ("forest", "mine", "fairground")] == [size] * 3
    assert len(set(state.future)) == 6


@pytest.mark.parametrize(("seats", "stock", "water"), [(1, 6, 7), (2, 6, 7), (3, 8, 9), (4, 10, 11)])
def test_dawn_tops_up_the_stocks_and_the_cities(seats, stock, water):
    table = Table(seats).site("forest", stock=0).site("dam", stock=2).site("blackwood", pile="")
    table.state.options = Options()
    table.run(Dawn())
    stocks = [table.stock(location) for location in ("forest", "mine", "fairground", "military-base", "dam")]
    assert stocks == [stock] * 4 + [water]
    cities = [table.state.sites[city] for city in ("silent-peak", "blackwood")]
    assert [(city.tiles, len(city.display)) for city in cities] == [(stock, 3)] * 2


def test_dawn_rests_the_heroes_and_renews_all_but_the_prey():
    table = Table(heroes="5@mine*", fixed="axe", used=("axe",)).site("mine", pile="hare")
    table.site("military-base", seaweed=False).site("cargo-ship", berths=(ANA, BO, None, None))
    table.site("blackwood", display="link").run(Dawn())
    sites = table.state.sites
    assert (table.ana.heroes, table.ana.used) == ((Hero(5, "mine", active=False),), ())
    assert (sites["military-base"].seaweed, sites["cargo-ship"].berths) == (True, (None,) * 4)
    assert (table.state.discards, table.state.piles["mine"]) == (("link",), ("hare",))


@pytest.mark.parametrize(
    ("expansion", "cards"),
    [
        ("lost-in-the-city", ["raider", "refugee", "merchant"] * 2),
        ("relics", {"walkman", "console", "cellphone", "gramophone"}),
        ("predators", PREDATORS),
        ("atomic-blast", {"atomic-blast"}),
        ("leaders", {"gaia", "jeanne", "bob", "charles"}),
        ("rooms", {"trading-post", "rain-catcher", "radio-room"}),
        ("equipment", {"grenade", "goty", "link", "darwin", "khal"}),
    ],
)
def test_each_expansion_adds_only_its_own_cards(expansion, cards):
    base, added = (RULES.setup(Options(expansions=each), 1, seed=1) for each in ((), (expansion,)))
    assert RULES.components(added) - RULES.components(base) == Counter(cards)


def test_the_three_predators_come_on_top_of_the_usual_prey():
    state = RULES.setup(Options(expansions=("predators",)), 2, seed=1)
    assert [len(state.piles[ground]) for ground in CONTENT.grounds] == [7, 7, 7]
    assert set(in_play(state)) >= PREDATORS


def test_lost_in_the_city_adds_one_character_to_each_pile_every_dawn():
    table, alike = Table(), set()
    for _ in range(6):
        piles = [table.run(Dawn()).state.piles["silent-peak"], table.state.piles["blackwood"]]
        (first,), (second,) = ({"raider", "refugee", "merchant"}.intersection(pile) for pile in piles)
        assert [len(pile) for pile in piles] == [7, 7]
        alike.add(first == second)
    assert alike == {True, False}, "each city shuffles its own three"
