"""The Horde's set-up, its deck, and how a card is read."""

import pytest

from game.rules.outlive.actions import Gather
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.events import (
    EntryChosen,
    EntrySkipped,
    HeroMoved,
    HeroStood,
    HordeCardDrawn,
    PhaseBegan,
    Reshuffled,
    TurnEnded,
)
from game.rules.outlive.horde.facts import Motive, Obstacle
from game.rules.outlive.horde.upkeep import HordeGathers
from game.rules.outlive.options import Options
from game.rules.outlive.rounds import Round
from tests.rules.outlive.builder import HORDE, RING, RULES, Table, against_horde


@pytest.mark.parametrize(
    ("level", "strengths"), [("regular", [3, 3, 4, 5]), ("hard", [3, 4, 4, 5]), ("nightmare", [3, 4, 5, 5])]
)
def test_the_level_sets_the_hordes_heroes_which_start_off_the_board(level, strengths):
    state = RULES.setup(Options(horde=level), 1, seed=1)
    assert state.tribes[HORDE].heroes == tuple(Hero(strength, None) for strength in strengths)
    assert (len(set(state.horde_deck)), state.tribes[HORDE].rooms) == (8, ())


def test_the_horde_starts_with_four_survivors_two_water_an_ammunition_and_three_broken_equipment():
    table = Table(1).stack_equipment("axe link bow").run(HordeGathers())
    assert (table.horde.survivors, table.stores(HORDE)) == (4, {"water": 2, "ammunition": 1})
    assert (table.horde.broken, table.horde.fixed) == (("axe", "link", "bow"), ())


def test_the_horde_plays_only_against_one_seat():
    assert RULES.setup(Options(), 2, seed=1).horde is None
    assert "only against one seat" in RULES.setup_refusal(Options(horde="hard"), 2)


def test_the_horde_draws_four_cards_a_round_and_reshuffles_all_eight_in_rounds_three_and_five():
    table = Table(1, round=0).give(HORDE, heroes="3 3 4 5").run(Round()).finish()
    round_, cards, shuffles = 0, [], []
    for event in table.events:
        match event:
            case PhaseBegan():
                round_ = event.round
            case HordeCardDrawn(card):
                cards.append(card)
            case Reshuffled("horde"):
                shuffles.append((round_, len(cards)))
    assert (shuffles, len(cards)) == ([(3, 8), (5, 16)], 24)
    assert [len(set(cards[start : start + 8])) for start in (0, 8, 16)] == [8, 8, 8]
    assert cards[:8] != cards[8:16]


@pytest.mark.parametrize(
    ("card", "entries"),
    [
        ("city-first", "city mine cargo fairground forest hunt dam base"),
        ("mine-first", "mine cargo fairground forest hunt dam base city"),
        ("cargo-first", "cargo fairground forest hunt dam base city mine"),
        ("fairground-first", "fairground forest hunt dam base city mine cargo"),
        ("forest-first", "forest hunt dam base city mine cargo fairground"),
        ("hunt-first", "hunt dam base city mine cargo fairground forest"),
        ("dam-first", "dam base city mine cargo fairground forest hunt"),
        ("base-first", "base city mine cargo fairground forest hunt dam"),
    ],
)
def test_a_card_is_read_in_order_and_if_all_fails_the_lowest_hero_stands(card, entries):
    table = against_horde("5@dam 4@mine 3@forest*").site("cargo-ship", berths=(0, 0, 0, 0))
    for location in RING:
        table.site(location, stock=0)
    table.site("blackwood", pile="").site("silent-peak", pile="").horde_draws(card.removesuffix("-first"))
    assert [skip.entry for skip in table.happened(EntrySkipped)] == entries.split()
    assert table.events[-2:] == [HeroStood(HORDE, 1), TurnEnded(HORDE)]
    assert (table.horde.heroes[1], table.stores(HORDE)) == (Hero(4, "mine", active=True), {})


@pytest.mark.parametrize(
    ("entry", "location", "gains"),
    [
        ("city", "silent-peak", {"wood": 2}),
        ("mine", "mine", {"metal": 4}),
        ("cargo", "cargo-ship", {"can": 2}),
        ("fairground", "fairground", {"microchip": 4}),
        ("forest", "forest", {"wood": 4}),
        ("hunt", "mine", {"meat": 1, "metal": 1}),
        ("dam", "dam", {"water": 4}),
        ("base", "military-base", {"ammunition": 3}),
    ],
)
def test_a_hero_enters_anywhere_and_collects_the_entrys_objectives(entry, location, gains):
    table = (
        against_horde("4").site("mine", pile="hare").site("silent-peak", pile="wood " * 4, display="axe bow")
    )
    table.horde_draws(entry)
    assert (table.happened(HeroMoved), table.stores(HORDE)) == ([HeroMoved(HORDE, 0, None, location)], gains)


def the_printed_example() -> Table:
    table = against_horde("3@mine* 3@cargo-ship* 4@silent-peak 5@blackwood*")
    return table.site("forest", pile="hare").site("mine", pile="hare").site("fairground", pile="hare")


def test_the_printed_example_sends_hero_four_to_the_dam():
    table = the_printed_example().horde_draws("forest")
    assert table.events[:5] == [
        HordeCardDrawn("forest-first"),
        EntrySkipped("forest", (Obstacle("forest", "too-far"),)),
        EntrySkipped(
            "hunt",
            (Obstacle("forest", "too-far"), Obstacle("mine", "occupied"), Obstacle("fairground", "too-far")),
        ),
        EntryChosen("dam", 2, "dam", Motive(4, "stock", "dam")),
        HeroMoved(HORDE, 2, "silent-peak", "dam"),
    ]
    assert table.stores(HORDE) == {"water": 4}


def test_the_printed_example_goes_on_to_the_military_base_if_the_dam_is_dry():
    table = the_printed_example().site("dam", stock=0).horde_draws("forest")
    assert table.happened(EntrySkipped)[-1] == EntrySkipped("dam", (Obstacle("dam", "no-stock"),))
    assert table.horde.heroes[2].at == "military-base"


def test_the_lowest_hero_that_can_do_the_job_goes():
    table = against_horde("3@mine 4@fairground 5@blackwood").site("cargo-ship", berths=(0, None, None, None))
    assert table.horde_draws("cargo").happened(HeroMoved) == [HeroMoved(HORDE, 1, "fairground", "cargo-ship")]


@pytest.mark.parametrize(
    ("start", "city"), [("forest", "blackwood"), ("mine", "silent-peak"), ("dam", "silent-peak")]
)
def test_a_hero_goes_to_its_closest_location_and_clockwise_in_a_tie(start, city):
    assert against_horde(f"3@{start}").horde_draws("city").horde.heroes[0].at == city


def test_a_nearer_city_without_the_main_objective_is_passed_over():
    table = against_horde("3@dam").site("blackwood", display="axe").horde_draws("city")
    assert table.horde.heroes[0].at == "blackwood"


def test_the_horde_and_the_player_take_from_the_same_stock():
    table = against_horde("4").visit("mine", 5).play(Gather(5)).horde_draws("mine")
    assert (table.stores(HORDE), table.stock("mine")) == ({"metal": 1}, 0)
