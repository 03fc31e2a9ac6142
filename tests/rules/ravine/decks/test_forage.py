"""Every Forage card."""

import pytest

from game.rules.ravine.actions import Ask, Craft, Decline, Eat, Give, Use
from game.rules.ravine.events import MadnessDrawn, UhOhStruck, VisionSeen
from tests.rules.ravine.builder import ANA, BO, CLEO, CONTENT, Table

MATERIALS = ["wood", "stone", "fiber", "bone-pile"]
FOODS = {
    **dict.fromkeys(["grub", "berries", "wild-onion", "currants", "wild-parsnip", "dandelion"], 1),
    **dict.fromkeys(["pine-nuts", "chanterelle", "squirrel", "wild-plum", "minnows"], 2),
    **dict.fromkeys(["honeycomb", "trout", "rabbit"], 3),
}


def ana_finds(card: str, **arrangement) -> Table:
    """She sets out with 6 hearts and has 5 when she turns the card over."""
    return Table((6, 4, 4), **arrangement).stack_madness("pacifist").forage({ANA: 1}, card)


def test_every_forage_card_has_a_test():
    for card in CONTENT.forage.keys() - {*MATERIALS, *FOODS}:
        assert any(name.startswith(f"test_{card.replace('-', '_')}_") for name in globals()), card


@pytest.mark.parametrize("card", MATERIALS)
def test_a_material_is_kept_and_cannot_be_eaten(card):
    table = ana_finds(card).prepare()
    assert (table.hearts[ANA], table.hands[ANA]) == (5, card)
    assert not any(isinstance(action, Eat) for action in table.actions(ANA))


@pytest.mark.parametrize(("card", "hearts"), FOODS.items())
def test_a_food_heals_its_hearts_and_is_discarded(card, hearts):
    table = Table((2, 6, 6)).forage({ANA: 1}, card).prepare()
    assert [action.hearts for action in table.actions(ANA) if isinstance(action, Eat)] == [
        *range(hearts, 0, -1)
    ]
    table.play(ANA, Eat(card, ANA, hearts))
    assert (table.hearts[ANA], table.hands[ANA], table.state.forage_discards) == (1 + hearts, "", (card,))


def test_moose_takes_two_hearts():
    table = ana_finds("moose")
    assert (table.hearts, table.state.forage_discards) == ([3, 4, 4], ("moose",))


@pytest.mark.parametrize(("weapon", "left"), [("spear", ""), ("flare-gun", ""), ("taser", "taser")])
def test_moose_is_an_animal_that_a_weapon_stops(weapon, left):
    table = ana_finds("moose", hands={ANA: weapon}).play(ANA, Use(weapon, ANA))
    assert (table.hearts[ANA], table.hands[ANA]) == (5, left)


def test_moose_may_be_endured_to_keep_a_spear():
    table = ana_finds("moose", hands={ANA: "spear"}).play(ANA, Decline())
    assert (table.hearts[ANA], table.hands[ANA]) == (3, "spear")


def test_wasp_nest_takes_a_heart_and_no_weapon_helps():
    table = ana_finds("wasp-nest", hands={ANA: "spear"})
    assert (table.hearts, table.hands[ANA], table.to_act) == ([4, 4, 4], "spear", [])


def test_seagull_does_nothing():
    table = ana_finds("seagull")
    assert (table.hearts, table.hands[ANA], table.afflictions[ANA]) == ([5, 4, 4], "", "")
    assert table.happened(UhOhStruck) == [UhOhStruck(ANA, "seagull")]


def test_death_cap_drops_health_to_one_heart_without_madness():
    table = ana_finds("death-cap")
    assert (table.hearts, table.happened(MadnessDrawn)) == ([1, 4, 4], [])


def test_moon_cap_draws_madness_at_any_health():
    table = ana_finds("moon-cap")
    assert (table.hearts[ANA], table.afflictions[ANA]) == (5, "pacifist")


def test_stiff_cap_forbids_crafting_and_weapons_until_tomorrow():
    table = ana_finds("stiff-cap", hands={ANA: "wood spear"}).prepare()
    assert table.refusal(ANA, Craft("fire")) == "Stiff Cap: you cannot craft."
    assert table.night("cougar").hearts[ANA] == 3
    assert table.dawn().prepare().refusal(ANA, Craft("fire")) is None
    assert table.state.forage_discards == ("stiff-cap",)


def test_jitter_cap_forbids_giving_and_receiving_until_tomorrow():
    table = ana_finds("jitter-cap", hands={ANA: "wood", BO: "stone"}).prepare()
    assert table.refusal(ANA, Give("wood", CLEO)) == "Jitter Cap: Ana cannot give anything."
    assert table.refusal(ANA, Ask("stone", BO)) == "Jitter Cap: Ana cannot accept anything."
    assert table.night("starlight").dawn().prepare().refusal(ANA, Give("wood", CLEO)) is None


def test_dream_cap_shows_the_next_two_nights_and_leaves_them_in_place():
    table = Table().stack_nights("bear owl wolves").forage({ANA: 1}, "dream-cap")
    assert table.happened(VisionSeen) == [VisionSeen(ANA, ("bear", "owl"))]
    assert table.state.night_deck[:3] == ("bear", "owl", "wolves")
