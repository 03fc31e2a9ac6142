import pytest

from game.rules.ravine.actions import Agree, Craft, Decline, Ready
from tests.ai.ravine.positions import foreseeing, move, play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


@pytest.mark.parametrize(
    ("hands", "item"),
    [
        ({ANA: "wood wood", BO: "stone stone", CLEO: "fiber fiber"}, "shelter"),
        ({ANA: "wood", BO: "fiber", CLEO: "fiber"}, "basket"),
    ],
)
def test_materials_are_pooled(hands, item):
    table = Table((4, 4, 4), hands=hands).prepare()
    assert play_out(table) == [Craft(item), Agree(), Agree()]


def test_bones_are_pooled_to_bring_back_the_dead():
    table = Table((4, 4, 0), hands={ANA: "bone-pile bone-pile", BO: "bone-pile"}, pile="bone-pile").prepare()
    play_out(table)
    assert table.dead == []


def test_nobody_is_asked_for_what_they_could_craft_alone():
    assert play_out(Table(hands={CLEO: "wood"}).prepare()) == [Craft("fire")]


@pytest.mark.parametrize(("night", "action"), [("terror", Craft("fire")), ("starlight", Ready())])
def test_a_vision_decides_whether_the_fire_is_lit(night, action):
    assert move(foreseeing(Table(hands={ANA: "wood"}), night).prepare()) == action


def test_materials_are_not_lent_for_a_shelter_that_the_cave_makes_useless():
    table = Table(hands={ANA: "wood wood", BO: "stone stone fiber fiber"}, cave=True).prepare()
    assert move(table.play(BO, Craft("shelter"))) == Decline()
