"""Every recipe, and what it makes."""

import pytest

from game.rules.ravine.actions import Agree, Choose, Craft, Decline, Use
from game.rules.ravine.events import Crafted, Revived
from tests.rules.ravine.builder import ANA, BO, CLEO, CONTENT, DEV, Table

RECIPES = {
    "fire": "wood",
    "spear": "wood stone",
    "basket": "wood fiber fiber",
    "shelter": "wood wood stone stone fiber fiber",
    "bone-circle": "bone-pile bone-pile bone-pile bone-pile",
}


def crafted(item: str, hearts: tuple[int, ...] = (4, 4, 4)) -> Table:
    return Table(hearts, hands={ANA: RECIPES[item]}).prepare().play(ANA, Craft(item))


def test_every_craft_card_has_a_recipe_and_a_test():
    assert RECIPES.keys() == CONTENT.craft.keys()
    for card in RECIPES:
        assert any(name.startswith(f"test_{card.replace('-', '_')}_") for name in globals()), card


@pytest.mark.parametrize("item", RECIPES)
def test_a_recipe_spends_exactly_its_materials(item):
    table = crafted(item)
    assert table.happened(Crafted) == [Crafted(ANA, item)]
    assert sorted(table.state.forage_discards) == sorted(RECIPES[item].split())


def test_fire_burns_through_the_night_and_is_out_by_morning():
    table = crafted("fire").night("bats")
    assert (table.hearts, table.state.fire) == ([4, 4, 4], True)
    assert table.dawn().night("fear").hearts == [3, 3, 3]


def test_spear_protects_one_player_once_and_returns_to_the_stock():
    table = crafted("spear")
    assert table.state.stock.count("spear") == 5
    table.night("cougar").play(ANA, Use("spear", CLEO))
    assert (table.hearts, table.hands[ANA], table.state.stock.count("spear")) == ([2, 2, 4], "", 6)


def test_basket_draws_one_more_card_every_day():
    table = crafted("basket").dawn().forage({ANA: 1}, "wood wood")
    assert table.hands[ANA] == "basket wood wood"
    assert table.dawn().forage({ANA: 1}, "stone stone").hands[ANA] == "basket stone stone wood wood"


def test_shelter_keeps_three_players_dry_night_after_night():
    table = crafted("shelter", (4, 4, 4, 4))
    for card in ("rain", "sleet"):
        table.dawn().dusk()
        for _ in range(3):
            table.play(table.to_act[0], Agree())
        table.night(card)
    assert (table.hearts, table.state.shelters) == ([3, 3, 4, 4], ("shelter",))


def test_bone_circle_revives_with_exactly_three_hearts_and_heals_the_living_by_two():
    table = crafted("bone-circle", (1, 0, 5)).play(ANA, Choose(BO))
    assert (table.hearts, table.dead, table.happened(Revived)) == ([3, 3, 6], [], [Revived(BO, 3)])
    assert table.to_act == [ANA, BO, CLEO]


def test_bone_circle_revives_only_the_one_its_maker_chooses():
    table = crafted("bone-circle", (4, 0, 4, 0))
    assert table.actions(ANA) == [Decline(), Choose(BO), Choose(DEV)]
    assert table.play(ANA, Choose(DEV)).hearts == [6, 0, 6, 3]


def test_bone_circle_may_leave_the_dead_where_they_are():
    assert crafted("bone-circle", (1, 0, 5)).play(ANA, Decline()).hearts == [3, 0, 6]


def test_bone_circle_heals_even_with_nobody_dead():
    assert crafted("bone-circle", (2, 3, 6)).hearts == [4, 5, 6]
