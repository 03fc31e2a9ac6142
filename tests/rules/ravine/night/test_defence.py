import pytest

from game.rules.ravine.actions import Decline, Use
from game.rules.ravine.events import Died
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def ana_attacks_bo(weapons: str, cleo: str = "") -> Table:
    return Table((1, 4, 4), hands={BO: weapons, CLEO: cleo}).health_check("night-terrors")


def test_gear_is_used_by_choice_once_the_card_is_seen():
    table = Table(hands={ANA: "spear"}).night("cougar")
    assert (table.state.nights[-1], table.hearts) == ("cougar", [4, 4, 4])
    table.play(ANA, Decline())
    assert (table.hearts, table.hands[ANA]) == ([2, 2, 2], "spear")


def test_gear_is_offered_from_the_lead_onward():
    table = Table(hands={ANA: "spear", CLEO: "spear"}, lead=BO).night("cougar")
    assert table.to_act == [CLEO]
    assert table.play(CLEO, Decline()).to_act == [ANA]


def test_a_weapons_holder_picks_any_living_player():
    table = Table((4, 0, 4), hands={ANA: "spear"}).night("cougar")
    assert table.actions(ANA) == [Decline(), Use("spear", ANA), Use("spear", CLEO)]


def test_one_player_may_use_several_weapons_but_not_on_someone_already_safe():
    table = Table(hands={ANA: "spear spear"}).night("cougar").play(ANA, Use("spear", BO))
    assert table.refusal(ANA, Use("spear", BO)) == "Bo is already safe from Cougar."
    assert table.play(ANA, Use("spear", ANA)).hearts == [4, 4, 2]


def test_each_reusable_card_works_once_a_night():
    table = Table(hands={ANA: "tarp tarp"}).night("rain").play(ANA, Use("tarp", ANA), Use("tarp", BO))
    assert (table.hearts, table.hands[ANA], table.to_act) == ([4, 4, 3], "tarp tarp", [])


@pytest.mark.parametrize(
    ("gear", "night"),
    [("tarp newspaper", "cougar"), ("spear flare-gun", "storm"), ("tarp taser flare-gun", "mountain")],
)
def test_cover_is_only_for_weather_and_weapons_only_for_animals(gear, night):
    assert Table(hands={ANA: gear}).night(night).hearts == [2, 2, 2]


def test_cover_stops_the_damage_but_not_the_loss_of_cards():
    table = Table(hands={ANA: "tarp fiber"}).night("wind").play(ANA, Use("tarp", ANA))
    assert (table.hearts[ANA], table.hands[ANA]) == (4, "tarp")


def test_nobody_is_asked_to_waste_gear_on_a_harmless_night():
    assert Table(hands={ANA: "spear flare-gun"}, fire=True).night("bats").to_act == []
    assert Table(hands={ANA: "blanket"}, cave=True).night("rain").to_act == []


def test_a_spear_does_not_save_the_shelter():
    table = Table((4, 0, 0), hands={ANA: "spear"}, shelters=1).night("bear").play(ANA, Use("spear", ANA))
    assert (table.hearts[ANA], table.state.shelters) == (4, ())


def test_a_flare_may_be_fired_for_the_shelter_alone():
    table = Table((4, 0, 0), hands={ANA: "spear flare-gun"}, shelters=1).night("bear")
    assert table.play(ANA, Use("spear", ANA), Use("flare-gun", ANA)).state.shelters == ("shelter",)


@pytest.mark.parametrize(("weapon", "left"), [("spear", ""), ("taser", "taser")])
def test_fighting_back_costs_the_attacker_the_heart_instead(weapon, left):
    table = ana_attacks_bo(weapon).play(BO, Use(weapon, BO))
    assert (table.hearts, table.hands[BO], table.happened(Died)) == ([0, 4, 4], left, [Died(ANA, weapon)])


def test_a_victim_may_take_the_blow_to_spare_the_attacker():
    assert ana_attacks_bo("spear").play(BO, Decline()).hearts == [1, 3, 4]


def test_only_the_victims_own_weapon_helps():
    assert ana_attacks_bo("", cleo="spear").hearts == [1, 3, 4]


def test_a_flare_does_not_stop_a_person():
    refusal = ana_attacks_bo("spear flare-gun").refusal(BO, Use("flare-gun", BO))
    assert refusal == "The Flare Gun stops only animals."
