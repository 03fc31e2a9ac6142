from collections import Counter

import pytest

from game.core.chance import Chance
from game.rules.outlive import events as e
from game.rules.outlive.actions import Search
from game.rules.outlive.day.prospects import hunt_preview
from game.rules.outlive.previews.horde import HordeMove, card_previews, cards_left, horde_night
from game.rules.outlive.previews.pressure import Risk, risk, risk_of_move
from game.rules.outlive.previews.searches import search_odds
from game.rules.outlive.previews.trials import trial_state
from tests.rules.outlive.builder import ANA, BO, CLEO, CONTENT, HORDE, RULES, Table, against_horde


def view_of(table):
    return RULES.view(table.state, ANA)


def previews_of(table):
    return card_previews(trial_state(view_of(table)))


def moves_by_card(table):
    return {preview.card.removesuffix("-first"): preview.moves for preview in previews_of(table)}


def test_the_cards_left_are_those_not_drawn_and_never_in_the_order_of_the_deck():
    table = against_horde("3@dam 4@mine").horde_draws("forest")
    assert sorted(cards_left(table.state)) == sorted(table.state.horde_deck)
    before = previews_of(table)
    table.state.horde_deck = table.state.horde_deck[::-1]
    assert previews_of(table) == before


@pytest.mark.parametrize("card", [key.removesuffix("-first") for key in CONTENT.horde.card])
def test_a_cards_preview_is_what_it_does_when_drawn(card):
    table = against_horde("3@dam 5@mine").give(ANA, heroes="3@fairground*", wood=5, metal=5)
    (move,) = moves_by_card(table)[card]
    table.horde_draws(card)
    (walk,) = table.happened(e.HeroMoved)
    assert (move.hero, move.location) == (walk.hero, walk.target)
    assert move.pressure == sum(event.owed for event in table.happened(e.Pressured))
    assert move.searches == len(table.happened(e.Searched))
    held = table.stores(HORDE) | {"survivor": table.horde.survivors}
    assert move.searches or +Counter(held) == move.gains


def test_a_preview_counts_the_searches_and_does_not_guess_what_they_find():
    table = against_horde("4@dam").site("silent-peak", display="axe")
    assert moves_by_card(table)["city"] == (HordeMove(0, "silent-peak", {}, ("axe",), 3, False, 0),)


def test_any_card_may_come_next_once_the_deck_has_run_out():
    table = against_horde("3@dam")
    table.state.horde_cards, table.state.horde_deck = table.state.horde_deck, ()
    assert [preview.card for preview in previews_of(table)] == [*CONTENT.horde.card]


def test_equal_heroes_give_a_move_each():
    assert [move.hero for move in moves_by_card(against_horde("3@dam 3@blackwood"))["forest"]] == [0, 1]


def test_the_risk_counts_the_cards_that_would_pressure_a_hero_next():
    table = against_horde("5@dam").give(ANA, heroes="3@forest* 3@cargo-ship* 5@silent-peak*")
    risks = [risk(table.state, ANA, hero, previews_of(table)) for hero in range(3)]
    assert risks == [Risk(2, (HORDE,), cards=5, cards_left=8), None, None]


def test_a_stronger_hero_that_would_not_go_next_is_a_risk_for_later():
    table = against_horde("3@blackwood 5@dam").give(ANA, heroes="3@fairground")
    assert risk_of_move(trial_state(view_of(table)), ANA, 0, "forest") == Risk(2, (HORDE,), 0, 8)


def test_there_is_no_later_risk_from_the_hordes_last_hero():
    table = against_horde("5@dam").give(ANA, heroes="3@forest*").site("forest", stock=0)
    assert risk(table.state, ANA, 0, previews_of(table)) is None


def test_the_risk_from_seats_is_their_strongest_sleeping_hero_in_reach_with_its_bat():
    table = Table(3, heroes="3@forest*").give(BO, heroes="4@dam 5@mine 5@blackwood*", fixed="baseball-bat")
    assert risk(table.give(CLEO, heroes="3@dam").state, ANA, 0) == Risk(2, (BO,))


def test_the_hordes_night_spends_on_events_before_it_recruits():
    table = against_horde("3@dam", crises="wildfire", airlock=4, water=7, broken="axe", wood=1, metal=2)
    assert horde_night(view_of(table)) == (("wildfire",), 4, 2, 2, ("axe",))


def test_the_odds_of_a_search_match_the_piles_that_fit_the_view():
    table = Table().site("blackwood", pile="wood can pills water metal raider ammunition").visit("blackwood")
    view = view_of(table.play(Search()))
    odds, chance = search_odds(view, "blackwood"), Chance.seeded(1)
    tops = Counter(RULES.sample(view, chance).piles["blackwood"][0] for _ in range(600))
    assert "wood" not in odds.tiles
    assert odds.character == pytest.approx(1 / 6)
    assert odds.character + sum(odds.tiles.values()) == pytest.approx(1)
    assert odds.tiles == pytest.approx({tile: tops[tile] / 600 for tile in odds.tiles}, abs=0.05)


def test_a_pile_that_was_looked_through_has_a_certain_top():
    table = Table(looked=("blackwood",)).site("blackwood", pile="pills wood")
    assert search_odds(view_of(table), "blackwood") == ({"pills": 1}, 0)


@pytest.mark.parametrize(
    ("holdings", "ammunition", "weapons", "in_reach"),
    [
        ({"ammunition": 4}, 3, (), True),
        ({"ammunition": 2}, 3, (), False),
        ({"ammunition": 2, "fixed": "khal shotgun"}, 2, ("shotgun",), True),
        ({"ammunition": 2, "fixed": "khal"}, 0, ("khal",), True),
    ],
)
def test_a_hunts_preview_spends_the_least_ammunition(holdings, ammunition, weapons, in_reach):
    hunt = hunt_preview(Table(**holdings).state, ANA, "forest", "bison", 4)
    assert (hunt.actions, hunt.ammunition, hunt.weapons, hunt.in_reach) == (4, ammunition, weapons, in_reach)
    assert hunt.meat == CONTENT.prey["bison"].meat[0] - ("khal" in weapons)
