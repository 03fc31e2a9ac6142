"""The Horde's card and the log give the reason that really decided."""

import pytest
from msgspec.structs import replace

from game.host.games.outlive.narration import narrate
from game.rules.outlive.actions import ChooseHero
from game.rules.outlive.events import EntryChosen, EntrySkipped
from tests.rules.outlive.builder import CONTENT, against_horde


def said(table, kind=EntryChosen):
    return narrate(table.happened(kind)[0], table.state).text


def with_equipment(heroes, silent_peak="axe", blackwood="bow", **horde):
    table = against_horde(heroes, **horde)
    return table.site("silent-peak", display=silent_peak).site("blackwood", display=blackwood)


def with_prey(heroes, forest="", mine="", fairground="", **horde):
    table = against_horde(heroes, **horde)
    return table.site("forest", pile=forest).site("mine", pile=mine).site("fairground", pile=fairground)


@pytest.mark.parametrize(
    ("heroes", "reason"),
    [
        ("3 4", "Hero 3 is the lowest that can collect water."),
        ("3 3", "Hero 3 is the lowest that can collect water."),
        ("3@mine 4@silent-peak", "Hero 4 is the only one that can collect water."),
        ("3* 5", "Hero 5 is the only one that can collect water."),
    ],
)
def test_a_hero_is_called_the_lowest_only_if_another_could_go(heroes, reason):
    assert said(against_horde(heroes).horde_draws("dam")) == f"It follows Dam. {reason}"


def test_a_pick_between_equal_heroes_is_put_down_to_the_player():
    table = against_horde("3@silent-peak 3@blackwood 4").horde_draws("dam").play(ChooseHero(1))
    assert said(table) == "It follows Dam. More than one hero 3 can collect water, and you picked this one."


def test_equal_heroes_are_told_apart_by_the_symbol_or_the_prey_that_they_reach():
    by_symbol = with_equipment("3@military-base 3@fairground", "jerrycan", "bow", broken="axe")
    assert said(by_symbol.horde_draws("city")) == (
        "It follows City. More than one hero 3 can take equipment, and this one reaches a symbol that the "
        "Horde has. Blackwood is the only free place in its reach."
    )
    by_prey = with_prey("5@silent-peak 5@blackwood", forest="stag", mine="hare")
    assert said(by_prey.horde_draws("hunt")) == (
        "It follows Hunt. More than one hero 5 can hunt, and this one reaches the strongest prey. "
        "Forest is the only place in its reach where it can."
    )


@pytest.mark.parametrize(
    ("heroes", "table", "reason"),
    [
        ("3@forest 4@military-base", {}, "Blackwood is the only free place in its reach."),
        (
            "3@forest 4@military-base",
            {"silent_peak": "jerrycan", "broken": "axe"},
            "Blackwood is the only free place in its reach.",
        ),
        ("3@dam", {"silent_peak": ""}, "Blackwood is the only place in its reach where it can."),
        ("3@dam", {}, "Silent Peak is as near as the other, and clockwise."),
        ("3", {}, "Silent Peak comes first clockwise from the Forest."),
        (
            "3",
            {"blackwood": "jerrycan", "broken": "access-card"},
            "Blackwood shows a symbol that the Horde has.",
        ),
        (
            "3@dam",
            {"silent_peak": "purifier", "blackwood": "jerrycan", "broken": "access-card pickaxe"},
            "Silent Peak is as near as the other, and clockwise.",
        ),
    ],
)
def test_a_city_is_credited_only_with_what_ruled_out_the_other(heroes, table, reason):
    assert said(with_equipment(heroes, **table).horde_draws("city")).endswith(f"take equipment. {reason}")


@pytest.mark.parametrize(
    ("hero", "prey", "reason"),
    [
        ("5@blackwood", ("hare", "", "stag"), "Fairground has the strongest prey that it can kill."),
        ("5@blackwood", ("stag", "", "stag"), "Forest is as near as the other, and clockwise."),
        ("5@mine", ("stag", "", "hare"), "Fairground is the only free place in its reach."),
        (
            "5",
            ("hare", "stag", "stag"),
            "Mine has the strongest prey that it can kill, "
            "and comes first of those clockwise from the Forest.",
        ),
    ],
)
def test_a_ground_is_credited_only_with_what_ruled_out_the_others(hero, prey, reason):
    assert said(with_prey(hero, *prey).horde_draws("hunt")).endswith(f"can hunt. {reason}")


def test_equipment_is_named_when_it_was_needed():
    needed = with_prey("5@dam 3@forest*", "", "stag", "", fixed="exoskeleton")
    assert said(needed.horde_draws("hunt")).endswith("It needs Exoskeleton.")
    on_foot = with_prey("3@military-base", "", "hare", "hare", fixed="link")
    assert said(on_foot.horde_draws("hunt")).endswith("Mine needs no hunt from afar.")


def test_the_nearer_of_two_places_is_called_the_nearest():
    table = with_equipment("3@forest")
    table.state.content = replace(CONTENT, setup=replace(CONTENT.setup, reach=3))
    assert said(table.horde_draws("city")).endswith("Blackwood is the nearest place where it can.")


def test_the_secondary_objective_comes_with_what_stopped_the_main_one_everywhere():
    assert said(with_prey("3@blackwood", "bison", "hare", "").horde_draws("hunt")).startswith(
        "It follows Hunt. Forest: the Bison (7) is too strong. Mine: too far. Fairground: no prey left. "
        "Hero 3 is the only one that can collect wood."
    )


def test_a_hunt_from_afar_is_never_said_to_fail_only_by_distance_or_to_be_won_by_it():
    far = "3@silent-peak 4@mine*"
    assert said(with_prey(far, "bison", fixed="link").horde_draws("hunt"), EntrySkipped).startswith(
        "It skips Hunt: Forest: too far and the Bison (7) is too strong."
    )
    assert said(with_prey(far, "hare", "", "hare", fixed="link").horde_draws("hunt")).endswith(
        "Forest comes first on the card, in a tie. It needs Link."
    )


@pytest.mark.parametrize(
    ("heroes", "reason"),
    [("3@dam* 4@forest", "already occupied by the Horde"), ("3@dam", "the Horde’s hero there may not stay")],
)
def test_a_place_is_not_called_occupied_by_a_hero_that_may_be_about_to_leave_it(heroes, reason):
    assert said(against_horde(heroes).horde_draws("dam"), EntrySkipped) == f"It skips Dam: {reason}."
