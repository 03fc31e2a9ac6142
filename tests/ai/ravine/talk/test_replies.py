"""Ana is a human who calls on her AI teammates. They act on it, or say why not."""

import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Agree, Ask, Craft, Decline, Eat, Forage, Ready, Say, Use
from game.rules.ravine.state import Options
from tests.ai.ravine.positions import choice, play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, DEV, Table

HUMANS = (ANA,)
SHELTER = Say("build", item="shelter")
each_level = pytest.mark.parametrize("level", LEVELS)


def after(table, *actions, level="medium"):
    """The AI seats do what they will after each of Ana's actions."""
    return [done for action in actions for done in play_out(table.play(ANA, action), level, HUMANS)]


@each_level
def test_a_teammate_who_is_asked_to_rest_rests(level):
    table = Table((4, 6, 6), hands={BO: "basket"}).day("grub")
    after(table, Say("rest", to=BO), Forage(0), level=level)
    unasked = Table((4, 6, 6), hands={BO: "basket"}).day("grub")
    after(unasked, Forage(0), level=level)
    assert (table.state.players[BO].foraging, unasked.state.players[BO].foraging > 0) == (0, True)


@each_level
def test_when_a_human_offers_to_forage_the_weak_rest_and_the_strong_come_too_as_they_said(level):
    table = Table((6, 3, 6)).day()
    assert after(table, Say("forage"), level=level)[:2] == [Agree(), Decline()]
    after(table, Forage(2), level=level)
    assert [bool(player.foraging) for player in table.state.players] == [True, False, True]


@each_level
def test_an_agreed_plan_keeps_its_materials_from_other_crafts(level):
    table = Table(hands={BO: "wood stone fiber fiber"}).prepare()
    done = after(table, SHELTER, Ready(), level=level)
    assert not any(isinstance(action, Craft) for action in done)


@each_level
def test_a_plan_for_which_the_camp_has_everything_is_built_at_once(level):
    table = Table(hands={BO: "wood wood stone stone", CLEO: "fiber fiber"}).prepare()
    after(table, SHELTER, level=level)
    assert (table.state.shelters, table.to_act) == (("shelter",), [ANA])


@each_level
def test_food_is_kept_when_asked_and_given_to_whoever_asked(level):
    table = Table((5, 2, 4), hands={BO: "trout grub"}).prepare()
    done = after(table, Say("keep", to=BO), Ask("trout", BO), Ready(), level=level)
    assert not any(isinstance(action, Eat) for action in done)
    assert table.hands[:2] == ["trout", "grub"]


@each_level
def test_a_human_who_needs_help_is_fed_before_going_on(level):
    table = Table((3, 4, 4), hands={BO: "vodka"}).prepare()
    after(table, Say("help"), level=level)
    assert (table.hearts[ANA], table.to_act) == (6, [ANA])


@each_level
def test_help_lasts_through_the_night(level):
    table = Table((4, 3, 3), hands={BO: "blanket"}).prepare()
    after(table, Say("help"), Ready(), level=level)
    assert play_out(table.night("rain"), level, HUMANS) == [Use("blanket", ANA)]


def test_a_helper_gives_up_the_last_shelter_place():
    table = Table((4, 3, 3, 3), hands={DEV: "spear"}, shelters=1, lead=BO).prepare()
    after(table, Say("help"), Ready())
    play_out(table.dusk(), humans=HUMANS)
    assert table.state.players[ANA].sheltered


@pytest.mark.parametrize(
    ("table", "say", "words"),
    [
        (lambda: Table(afflictions={BO: "wanderlust"}).day(), Say("rest", to=BO), "will not let you rest"),
        (lambda: Table((4, 4, 0), pile="bone-pile " * 3).day(), Say("rest", to=BO), "bring a player back"),
        (lambda: Table((4, 4, 1)).day(), Say("rest", to=BO), "no food"),
        (lambda: Table(hands={BO: "basket"}).day(), Say("forage"), "Basket"),
        (lambda: Table(cave=True, options=Options(nights=16)).day(), SHELTER, "Nobody in camp would gain"),
        (
            lambda: Table(options=Options(nights=4)).night("owl").night("cave").day(),
            SHELTER,
            "Too few nights",
        ),
        (lambda: Table((4, 4, 1), hands={BO: "grub"}).prepare(), Say("keep", to=BO), "last heart"),
        (lambda: Table((4, 4, 1), hands={BO: "grub"}).prepare(), Say("help"), "more danger"),
        (lambda: Table((6, 4, 4), hands={BO: "grub"}).prepare(), Say("help"), "no danger"),
        (lambda: Table((2, 4, 4)).prepare(), Say("help"), "nothing"),
    ],
)
def test_a_refusal_comes_with_its_reason(table, say, words):
    action, remark, reason = choice(table().play(ANA, say), BO, humans=HUMANS)
    assert action == Decline()
    assert remark
    assert words in reason
