from game.rules.ravine.actions import Forage
from game.rules.ravine.state import Options
from tests.ai.ravine.positions import choice, foreseeing, move
from tests.rules.ravine.builder import CONTENT, Table


def test_hards_hint_for_a_gamble_gives_its_odds():
    # 51 of the 103 cards are food.
    action, _, reason = choice(foreseeing(Table((1, 5, 5)), "cougar").day(), level="hard")
    assert action == Forage(1)
    assert "50%" in reason


def test_hard_copes_with_a_forage_deck_that_has_run_out():
    table = Table((3, 6, 6))
    table.state.forage_deck, table.state.forage_discards = (), table.state.forage_deck
    assert move(table.day(), level="hard").hearts > 0


def test_hard_stakes_its_last_heart_on_a_night_that_it_knows_would_kill_it():
    table = foreseeing(Table((1, 5, 5)), "cougar")
    assert move(table.day(), level="hard") == Forage(1)


def test_hard_saves_its_strength_when_the_rescue_is_near_and_easy_does_not():
    table = Table((4, 4, 4), options=Options(nights=4)).day()
    assert move(table, level="hard") == Forage(0)
    assert move(table, level="easy") == Forage(2)


def test_hard_does_not_stake_its_life_when_it_has_counted_out_the_food():
    table = Table((3, 4, 4))
    eaten = tuple(card for card in table.state.forage_deck if card in CONTENT.foods)
    table.state.forage_deck = tuple(card for card in table.state.forage_deck if card not in eaten)
    table.state.forage_discards = eaten
    assert move(table.day(), level="hard").hearts < 3
    assert move(table, level="medium") == move(Table((3, 4, 4)).day(), level="medium")
