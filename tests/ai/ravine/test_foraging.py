import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Forage, Spend
from game.rules.ravine.state import Options
from tests.ai.ravine.positions import choice, move
from tests.rules.ravine.builder import ANA, CONTENT, Table


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_with_stronger_teammates_forages_for_a_bare_camp(level):
    assert move(Table((3, 6, 6, 6)).day(), level=level).hearts > 0


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_one_strong_player_stays_in_camp(level):
    assert move(Table((5, 2, 2, 2)).day(), level=level) == Forage(0)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_stakes_their_last_heart_on_one_card(level):
    assert move(Table((1, 5, 5)).day(), level=level) == Forage(0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_basket_is_put_to_work(level):
    assert move(Table((4, 6, 5), hands={ANA: "basket"}, cave=True).day(), level=level).hearts > 0


def test_the_hint_for_a_gamble_gives_its_odds():
    # 44 of the 103 cards are food, so three cards hold some 82% of the time.
    action, _, reason = choice(Table((3, 6, 6, 6)).day(), level="hard")
    assert action == Forage(3)
    assert "82%" in reason


def test_hard_copes_with_a_forage_deck_that_has_run_out():
    table = Table((3, 6, 6))
    table.state.forage_deck, table.state.forage_discards = (), table.state.forage_deck
    assert move(table.day(), level="hard").hearts > 0


def test_hard_stakes_its_last_heart_on_a_night_that_it_knows_would_kill_it():
    table = Table((1, 5, 5)).stack_nights("cougar")
    table.state.players[ANA].foresight = 2
    assert move(table.day(), level="hard") == Forage(1)


def test_rest_forages_only_when_it_must():
    assert move(Table((6, 4, 4), hands={ANA: "basket"}).day(), level="rest") == Forage(0)
    assert move(Table(afflictions={ANA: "wanderlust"}).day(), level="rest") == Forage(1)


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


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_has_foreseen_the_rescue_rests_without_naming_it(level):
    table = Table((6, 4, 4), options=Options(nights=4)).stack_nights("the-rescue")
    table.state.players[ANA].foresight = 2
    action, remark, _ = choice(table.day(), level=level)
    assert action == Forage(0)
    assert "rescue" not in remark.lower()


def test_a_starving_forager_eats_their_best_find():
    assert move(Table((2, 4, 4)).forage({ANA: 2}, "grub trout")) == Spend("trout")
