"""Every Night card, met by a camp with no defence and then with each defence in turn."""

from typing import NamedTuple

import pytest

from game.rules.ravine.actions import Craft, Decline, Spend, Use
from tests.core.fairness import is_uniform
from tests.rules.ravine.builder import ANA, BO, CONTENT, Table

HAND = "fiber fiber grub stone"
ONE_LOST = "fiber fiber grub"


class Night(NamedTuple):
    """The change in Ana's hearts in each case, and what else becomes of the camp."""

    bare: int
    with_fire: int
    sheltered: int
    hand: str = HAND
    animal: bool = False
    wrecks: bool = False
    bans_fire: bool = False


NIGHTS = {
    "starlight": Night(0, 0, 0),
    "full-moon": Night(0, 0, 0),
    "fireflies": Night(0, 0, 0),
    "crickets": Night(0, 0, 0),
    "shooting-star": Night(0, 0, 0),
    "deep-sleep": Night(0, 0, 0),
    "owl": Night(+1, +1, +1),
    "score": Night(+1, +2, +1),
    "deer": Night(+3, +3, +3),
    "cave": Night(0, 0, 0),
    "guilt": Night(-1, 0, -1),
    "voices": Night(-1, 0, -1),
    "terror": Night(-1, 0, -1),
    "fear": Night(-1, 0, -1),
    "bugs": Night(-1, 0, -1),
    "mountain": Night(-2, -2, -2, wrecks=True),
    "rain": Night(-1, -1, 0, bans_fire=True),
    "drizzle": Night(-1, -1, 0, bans_fire=True),
    "sleet": Night(-1, -1, 0, bans_fire=True),
    "heavy-rain": Night(-2, -2, 0, bans_fire=True),
    "wind": Night(-1, -1, 0, hand="grub stone"),
    "gale": Night(-1, -1, 0, hand=ONE_LOST),
    "storm": Night(-2, -2, 0, wrecks=True, bans_fire=True),
    "flood": Night(0, 0, 0, hand="", wrecks=True, bans_fire=True),
    "giant-squirrel": Night(0, 0, 0, hand=ONE_LOST, animal=True),
    "birds": Night(0, 0, 0, hand="fiber grub stone", animal=True),  # As the seed falls.
    "weasels": Night(0, 0, 0, hand=ONE_LOST, animal=True),
    "raccoons": Night(-1, 0, -1, animal=True),
    "bats": Night(-1, 0, -1, animal=True),
    "wolverine": Night(-1, 0, -1, animal=True),
    "wolves": Night(-2, -1, -2, animal=True),
    "cougar": Night(-2, -2, -2, animal=True),
    "bear": Night(-2, -2, -2, animal=True, wrecks=True),
    "the-rescue": Night(0, 0, 0),
}
each_night = pytest.mark.parametrize(("card", "night"), NIGHTS.items(), ids=NIGHTS)


def facing(card: str, hand: str = HAND, **arrangement) -> Table:
    another = "crickets" if card == "starlight" else "starlight"
    return Table((3, 3, 3), hands={ANA: hand}, first_night=another, **arrangement).dusk().night(card)


def endured(card: str, **arrangement) -> Table:
    """Ana pays no bribe, and gives up her Stone if she must lose a card."""
    table = facing(card, **arrangement)
    if table.to_act:
        table.play(ANA, Decline() if Decline() in table.actions(ANA) else Spend("stone"))
    assert not table.to_act
    return table


def test_every_night_card_has_a_row():
    assert NIGHTS.keys() == CONTENT.night.keys()


@each_night
def test_with_no_defence(card, night):
    table = endured(card)
    assert (table.hearts[ANA] - 3, table.hands[ANA]) == (night.bare, night.hand)
    assert (table.state.fire_banned, table.state.cave) == (night.bans_fire, card == "cave")


@each_night
def test_with_a_fire(card, night):
    table = endured(card, fire=True)
    assert (table.hearts[ANA] - 3, table.hands[ANA]) == (night.with_fire, night.hand)


@each_night
def test_in_a_shelter(card, night):
    table = endured(card, shelters=1)
    assert (table.hearts[ANA] - 3, table.hands[ANA]) == (night.sheltered, night.hand)
    assert table.state.shelters == (() if night.wrecks else ("shelter",))


@each_night
def test_with_a_spear(card, night):
    table = facing(card, f"{HAND} spear")
    assert (Use("spear", ANA) in table.actions(ANA)) == night.animal
    if night.animal:
        table.play(ANA, Use("spear", ANA))
        assert (table.hearts[ANA], table.hands[ANA]) == (3, HAND)


def test_the_cave_is_lasting_cover_for_all():
    table = Table((4,) * 6).night("cave")
    for card in ("storm", "heavy-rain", "flood", "rain"):
        table.dawn().dusk().night(card)
    assert table.hearts == [4] * 6


def test_birds_take_any_forage_card_as_likely_as_another_and_ask_nobody():
    tables = [facing("birds", "grub stone wood tarp", seed=seed) for seed in range(45)]
    assert not any(table.to_act for table in tables)
    hands = ["grub stone tarp", "grub tarp wood", "stone tarp wood"]
    assert is_uniform((table.hands[ANA] for table in tables), hands)


def test_raccoons_take_a_food_instead_of_a_heart():
    table = facing("raccoons", "trout wood vodka")
    assert table.actions(ANA) == [Decline(), Spend("trout")]
    table.play(ANA, Spend("trout"))
    assert (table.hearts, table.hands[ANA]) == ([3, 2, 2], "vodka wood")


def test_raccoons_ask_for_nothing_by_a_fire():
    assert facing("raccoons", fire=True).to_act == []


def test_the_wolverine_spares_those_with_no_forage_cards():
    table = Table(hands={ANA: "wood", BO: "tarp basket"}).night("wolverine")
    assert table.hearts == [3, 4, 4]


def test_wind_takes_the_fiber_on_the_camp_pile_too():
    assert facing("wind", pile="fiber wood").pile == "wood"


def test_the_flood_takes_forage_cards_from_everywhere_and_leaves_gear():
    table = facing("flood", "wood grub tarp basket", pile="stone vodka")
    assert (table.hands[ANA], table.pile) == ("basket tarp", "vodka")


def test_a_fire_ban_lasts_for_one_prepare():
    table = Table(hands={ANA: "wood"}).night("rain").dawn().prepare()
    assert table.refusal(ANA, Craft("fire")) == "After last night's Rain, no fire will light today."
    assert table.night("owl").dawn().prepare().refusal(ANA, Craft("fire")) is None
