import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Forage
from game.rules.ravine.state import Options
from tests.ai.ravine.positions import choice, foreseeing, move
from tests.rules.ravine.builder import ANA, BO, Table


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_with_stronger_teammates_forages_for_a_bare_camp(level):
    assert move(Table((3, 6, 6, 6)).day(), level=level).hearts > 0


@pytest.mark.parametrize(("hearts", "stake"), [(6, 3), (4, 1), (3, 0)])
def test_medium_keeps_a_reserve_once_the_camp_has_cover(hearts, stake):
    assert move(Table((hearts, 4, 4), cave=True).day()) == Forage(stake)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hearts", [1, 2, 3])
@pytest.mark.parametrize("camp", [{"hands": {ANA: "vodka"}}, {"hands": {BO: "vodka"}}, {"pile": "vodka"}])
def test_nobody_stakes_a_life_with_vodka_in_camp(level, hearts, camp):
    table = foreseeing(Table((hearts, 6, 6, 6), **camp), "cougar")
    assert move(table.day(), level=level).hearts < hearts


@pytest.mark.parametrize("level", LEVELS)
def test_a_revival_that_is_one_bone_pile_away_is_foraged_for(level):
    table = Table((4, 4, 0), pile="bone-pile " * 3, cave=True, options=Options(nights=4))
    action, remark, _ = choice(table.day(), level=level)
    assert action.hearts >= 2
    assert "Bone Pile" in remark


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_stakes_their_last_heart_on_one_card(level):
    assert move(Table((1, 5, 5)).day(), level=level) == Forage(0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_basket_is_put_to_work(level):
    assert move(Table((4, 6, 5), hands={ANA: "basket"}, cave=True).day(), level=level).hearts > 0


def test_rest_forages_only_when_it_must():
    assert move(Table((6, 4, 4), hands={ANA: "basket"}).day(), level="rest") == Forage(0)
    assert move(Table(afflictions={ANA: "wanderlust"}).day(), level="rest") == Forage(1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_knows_that_the_rescue_is_next_rests(level):
    table = foreseeing(Table((6, 4, 4), options=Options(nights=4)), "the-rescue")
    assert move(table.day(), level=level) == Forage(0)
