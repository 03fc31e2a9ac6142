import pytest

from game.rules.ravine.actions import Agree, Ask, Decline, Eat, Give, Take
from tests.ai.ravine.positions import choice, play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def test_a_player_on_their_last_heart_passes_their_basket_to_the_strongest():
    assert play_out(Table((1, 4, 5), hands={ANA: "basket"}).prepare()) == [Give("basket", CLEO)]


def test_food_and_gear_are_taken_from_the_camp_pile_and_materials_left_for_all():
    table = Table((6, 6, 6), pile="stone tarp grub").prepare()
    assert play_out(table) == [Take("tarp"), Take("grub")]


def test_gear_that_its_holder_cannot_use_is_passed_on_once():
    table = Table(hands={ANA: "taser"}, afflictions={ANA: "pacifist"}).prepare()
    assert play_out(table) == [Give("taser", BO)]


def test_a_player_on_their_last_heart_asks_for_food_and_gets_it():
    table = Table((1, 5, 5), hands={BO: "grub"}).prepare()
    assert play_out(table) == [Ask("grub", BO), Agree(), Eat("grub", ANA, 1)]


@pytest.mark.parametrize(
    ("hearts", "card", "answer"),
    [
        ((4, 4, 4), "wood", Agree()),
        ((4, 2, 4), "trout", Agree()),
        ((4, 4, 4), "spear", Agree()),
        ((4, 5, 1), "trout", Decline()),
        ((1, 5, 4), "tarp", Decline()),
    ],
)
def test_a_request_is_granted_unless_someone_needs_the_card_more(hearts, card, answer):
    action, remark, _ = choice(Table(hearts, hands={ANA: card}).prepare().play(BO, Ask(card, ANA)))
    assert action == answer
    assert remark
