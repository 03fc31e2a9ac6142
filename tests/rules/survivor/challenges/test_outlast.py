"""OUTLAST: paying for a choice, each of its effects, and the tray that runs short."""

import pytest

from game.rules.survivor.actions import Act, Choose, Guess, PressOn
from game.rules.survivor.challenges.incident_text import consequence, price
from game.rules.survivor.challenges.incidents import (
    Advance,
    Course,
    Gain,
    Gamble,
    Give,
    Hinder,
    Lose,
    Retreat,
    Steal,
)
from game.rules.survivor.events import ItemSpent
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PAGONG, RIDDLE, RULES, TAGI, Table

CHEST = "treasure-chest"


def alone(**arrangement):
    return Table(merged=True, **arrangement)


@pytest.mark.parametrize(
    ("effect", "moves", "gains"),
    [
        (Advance(2), {PAGONG: 2}, {}),
        (Retreat(2), {PAGONG: -2}, {}),
        (Hinder(2), {TAGI: -2}, {}),
        (Gain(2), {}, {PAGONG: 2}),
        (Lose(2), {}, {PAGONG: -2}),
        (Steal(2), {}, {PAGONG: 2, TAGI: -2}),
        (Give(2), {}, {PAGONG: -2, TAGI: 2}),
    ],
    ids=str,
)
def test_an_effect_falls_on_the_readers_tribe_or_on_the_other(effect, moves, gains):
    table = Table(items={PAGONG: "map map map", TAGI: "rice rice rice"}).meet(effect).play(ANA, Act(0))
    assert (table.moves, table.gains, table.to_act) == (moves, gains, [BO])


@pytest.mark.parametrize(
    ("effect", "naming", "moves", "gains"),
    [
        (Advance(2), (), {ANA: 2}, {}),
        (Retreat(2), (), {ANA: -2}, {}),
        (Hinder(2), (Choose(DEV),), {DEV: -2}, {}),
        (Gain(2), (), {}, {ANA: 2}),
        (Lose(1), (), {}, {ANA: -1}),
        (Steal(1), (Choose(DEV),), {}, {ANA: 1, DEV: -1}),
        (Give(1), (Choose(DEV),), {}, {ANA: -1, DEV: 1}),
    ],
    ids=str,
)
def test_after_the_merge_an_effect_falls_on_the_reader_or_a_chosen_rival(effect, naming, moves, gains):
    table = alone(items={ANA: "map map", BO: "rice", DEV: "tools"}).meet(effect).play(ANA, Act(0), *naming)
    assert (table.moves, table.gains, table.to_act) == (moves, gains, [BO])


@pytest.mark.parametrize(("face", "spaces"), [(1, -1), (2, 3), (3, 3)])
def test_a_gamble_is_won_on_its_number_or_more(face, spaces):
    table = alone().meet(Gamble(2, (Advance(3),), (Retreat(1),))).play(ANA, Act(0)).roll(face)
    assert table.moves == {ANA: spaces}


@pytest.mark.parametrize("effect", [Lose(1), Give(1), Steal(1)], ids=str)
def test_nothing_is_taken_from_empty_hands(effect):
    table = alone().meet(effect).play(ANA, Act(0))
    assert (table.gains, table.to_act) == ({}, [BO])


def test_nobody_moves_back_past_the_start():
    table = alone(spaces={ANA: 1, BO: 0, CLEO: 2}).meet(Retreat(3), Hinder(3)).play(ANA, Act(0))
    assert table.refusal(ANA, Choose(BO)) == "Bo is still at the start."
    assert table.play(ANA, Choose(CLEO)).moves == {ANA: -1, CLEO: -2}


def test_an_incident_can_carry_the_reader_to_the_idol_for_good():
    table = alone(spaces={ANA: 10}).meet(Advance(3), Retreat(1)).play(ANA, Act(0))
    assert (table.state.space(ANA), table.state.chief) == (12, ANA)


def test_a_spent_item_is_shown_and_goes_to_the_back_and_new_ones_come_from_the_front():
    table = Table(items={PAGONG: "map"}).stack_tray("tools rice").meet(Gain(2), spend="map")
    table.play(ANA, Act(0, "map"))
    assert (table.items(PAGONG), table.state.tray[-1]) == ("rice tools", "map")
    assert table.happened(ItemSpent) == [ItemSpent(PAGONG, "map")]


def test_a_choice_needs_its_item():
    assert Table().meet(spend="rice").refusal(ANA, Act(0, "rice")) == "Your tribe has no Rice."
    table = alone(items={ANA: "map"}).meet(spend="rice")
    assert (table.refusal(ANA, Act(0, "rice")), table.actions(ANA)) == ("You have no Rice.", [Act(1)])


def test_the_treasure_chest_stands_in_for_any_item():
    table = alone(items={ANA: f"map rice {CHEST}"}).meet(Advance(3), spend="rice")
    assert table.actions(ANA) == [Act(1), Act(0, "rice"), Act(0, CHEST)]
    table.play(ANA, Act(0, CHEST))
    assert (table.items(ANA), table.moves) == ("map rice", {ANA: 3})


def test_a_choice_that_takes_any_item_lets_the_reader_say_which():
    table = alone(items={ANA: "map tools tools"}).meet(spend="any")
    assert table.actions(ANA) == [Act(1), Act(0, "map"), Act(0, "tools")]


def test_what_the_tray_cannot_pay_a_tribe_comes_from_the_other():
    table = Table().stack_tray("rice", rest_to=PAGONG).draw(RIDDLE).each(Guess("hammock"))
    assert (table.gains, table.state.tray) == ({TAGI: 3, PAGONG: -2}, ())


def test_with_an_empty_tray_a_castaway_takes_from_chosen_rivals_until_paid():
    table = alone(items={BO: "map"}).stack_tray("", rest_to=DEV).meet(Gain(3)).play(ANA, Act(0))
    assert table.refusal(ANA, Choose(CLEO)) == "Cleo has no items."
    assert table.play(ANA, Choose(BO)).gains == {ANA: 3, BO: -1, DEV: -2}


def test_an_item_is_returned_before_the_new_one_is_picked():
    table = Table(items={PAGONG: "map"}).stack_tray("", rest_to=TAGI).meet(Gain(1), spend="map")
    assert (table.play(ANA, Act(0, "map")).items(PAGONG), table.gains) == ("map", {})


def test_a_choice_is_worded_from_its_price_and_effects():
    island = RULES.content.island
    course = Course("Try it", "rice", (Gamble(2, (Advance(1), Steal(2)), (Lose(1),)),))
    assert price(course, island) == "Spend Rice"
    assert consequence(course, island, "team") == (
        "Roll: on a 2 or 3, move ahead 1 space and steal 2 items from the other tribe; otherwise lose 1 item."
    )


def test_after_an_incident_a_lone_reader_may_use_up_items_to_press_on():
    table = (
        Table(merged=True, items={ANA: "map rice rice treasure-chest"}, press_on=2).meet().play(ANA, Act(1))
    )
    assert (table.play(ANA, PressOn(2)).moves, table.items(ANA)) == ({ANA: 4}, "rice treasure-chest")


def test_pressing_on_takes_no_more_items_than_reach_the_goal():
    table = (
        Table(merged=True, items={ANA: "map map map"}, spaces={ANA: 9}, press_on=2).meet().play(ANA, Act(1))
    )
    assert table.actions(ANA) == [PressOn(0), PressOn(1), PressOn(2)]


def test_a_tribe_cannot_press_on():
    assert Table(items={PAGONG: "map"}, press_on=2).meet().play(ANA, Act(1)).state.challenge is None
