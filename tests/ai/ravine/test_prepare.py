import pytest

from game.ai import LEVELS
from game.core.seats import mention
from game.rules.ravine.actions import Agree, Ask, Craft, Decline, Eat, Give, Ready, Take
from game.rules.ravine.events import Asked
from tests.ai.ravine.positions import choice, move, play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


@pytest.mark.parametrize("level", LEVELS)
def test_food_goes_to_a_teammate_in_danger_and_the_remark_says_so(level):
    action, remark, _ = choice(Table((4, 1, 4), hands={ANA: "trout"}).prepare(), level=level)
    assert (action.card, action.eater) == ("trout", BO)
    assert mention(BO) in remark
    assert "1 heart" in remark


def test_food_is_split_between_the_weakest():
    table = Table((5, 2, 2), hands={ANA: "minnows"}).prepare()
    play_out(table)
    assert table.hearts == [5, 3, 3]


def test_easy_eats_first_where_medium_feeds_a_weaker_teammate():
    table = Table((4, 3, 5), hands={ANA: "grub"}).prepare()
    assert move(table, level="easy") == Eat("grub", ANA, 1)
    assert move(table, level="medium") == Eat("grub", BO, 1)


@pytest.mark.parametrize("hearts", [(3, 4, 1), (5, 1, 5), (1, 5, 2)])
def test_hard_never_passes_over_a_player_on_their_last_heart(hearts):
    assert move(Table(hearts, hands={ANA: "grub"}).prepare(), level="hard") == Eat("grub", hearts.index(1), 1)


def test_hard_splits_a_meal_to_lift_two_players_off_their_last_heart():
    table = Table((1, 1, 5), hands={ANA: "minnows"}).prepare()
    assert play_out(table, "hard")[0] == Eat("minnows", BO, 1)
    assert table.hearts == [2, 2, 5]


def test_hard_does_not_waste_a_full_heal_on_a_scratch():
    assert move(Table((5, 5, 5), hands={ANA: "adrenaline"}).prepare(), level="hard") == Ready()


def test_medium_keeps_wreckage_food_for_a_crisis():
    assert move(Table((3, 3, 3), hands={ANA: "vodka"}).prepare()) == Ready()
    assert move(Table((4, 1, 4), hands={ANA: "vodka"}).prepare()) == Eat("vodka", BO, 3)


def test_a_player_on_their_last_heart_passes_their_basket_to_the_strongest():
    assert play_out(Table((1, 4, 5), hands={ANA: "basket"}).prepare()) == [Give("basket", CLEO)]


def test_a_full_heal_is_kept_for_someone_in_danger():
    assert move(Table((4, 4, 4), hands={ANA: "adrenaline"}).prepare()) == Ready()
    assert move(Table((4, 2, 4), hands={ANA: "adrenaline"}).prepare()) == Eat("adrenaline", BO, 6)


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
    table = Table(hands={ANA: "wood"}).stack_nights(night)
    table.state.players[ANA].foresight = 2
    made = choice(table.prepare())
    assert made.action == action
    assert night not in made.remark.lower()


def test_a_player_who_declined_is_not_asked_again_by_anyone():
    table = Table((1, 4, 4), hands={ANA: "wood", BO: "stone fiber", CLEO: "fiber grub"}).prepare()
    table.play(ANA, Craft("basket")).play(BO, Decline())
    play_out(table)
    assert len(table.happened(Asked)) == 1


def test_a_card_just_traded_away_is_not_asked_back():
    table = Table(hands={ANA: "wood fiber fiber", BO: "stone"}, fire=True).prepare()
    table.play(BO, Ask("fiber", ANA, "stone")).play(ANA, Agree())
    play_out(table)
    assert len(table.happened(Asked)) == 1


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


def test_materials_are_not_lent_for_a_shelter_that_the_cave_makes_useless():
    table = Table(hands={ANA: "wood wood", BO: "stone stone fiber fiber"}, cave=True).prepare()
    assert move(table.play(BO, Craft("shelter"))) == Decline()
