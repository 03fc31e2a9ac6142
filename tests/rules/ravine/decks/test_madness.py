"""Every Madness card: what it does, and when it ends."""

import pytest

from game.rules.ravine.actions import Ask, Choose, Craft, Eat, Forage, Give, Use
from game.rules.ravine.events import Attacked
from tests.core.fairness import is_uniform
from tests.rules.ravine.builder import ANA, BO, CLEO, CONTENT, DEV, Table

AT_ONCE = [
    *("pyromania", "sabotage", "hunger", "showdown", "throwing-fits"),
    *("final-hunt", "night-terrors", "magpie", "midnight-feast", "clarity"),
]
AT_DAWN = ["blank-stare", "hoarder", "walls-close-in", "the-shakes"]
ON_HEALING = ["blind-rage", "copycat", "wanderlust"]
NEVER = ["silent-treatment", "pacifist", "fear-of-flames", "grave-chill"]


def ana_draws(card: str, others: tuple[int, ...] = (4, 4), **arrangement) -> Table:
    return Table((1, *others), **arrangement).health_check(card)


def ana_suffers(card: str, hearts: tuple[int, ...] = (4, 4, 4), **arrangement) -> Table:
    return Table(hearts, afflictions={ANA: card}, **arrangement)


def test_every_madness_card_has_a_recovery_and_a_test():
    assert sorted(AT_ONCE + AT_DAWN + ON_HEALING + NEVER) == sorted(CONTENT.madness)
    for card in CONTENT.madness:
        assert any(name.startswith(f"test_{card.replace('-', '_')}_") for name in globals()), card


@pytest.mark.parametrize("card", AT_ONCE)
def test_a_fit_passes_at_once(card):
    table = Table((1, 0, 0)).stack_forage("grub").health_check(card)
    assert (table.afflictions[ANA], table.state.madness_discards) == ("", (card,))


@pytest.mark.parametrize("card", AT_DAWN)
def test_a_dawn_card_outlasts_a_meal_and_ends_after_the_next_night(card):
    table = ana_draws(card, hands={ANA: "grub"}).dawn().prepare().play(ANA, Eat("grub", ANA, 1))
    assert table.night("starlight").afflictions[ANA] == card
    assert (table.dawn().afflictions[ANA], table.state.madness_discards) == ("", (card,))


@pytest.mark.parametrize("card", ON_HEALING)
def test_a_healing_card_outlasts_dawns_and_ends_with_the_first_heart_regained(card):
    table = ana_draws(card).dawn().night("starlight").dawn()
    assert table.afflictions[ANA] == card
    assert (table.night("owl").afflictions[ANA], table.state.madness_discards) == ("", (card,))


@pytest.mark.parametrize("card", NEVER)
def test_a_lasting_card_outlasts_both_dawns_and_healing(card):
    assert ana_draws(card).dawn().night("deer").dawn().afflictions[ANA] == card


def test_pyromania_burns_all_wood_and_fiber_and_the_shelters():
    table = ana_draws(
        "pyromania", hands={ANA: "wood stone", BO: "fiber basket"}, pile="wood grub", shelters=2
    )
    assert (table.hands, table.pile, table.state.shelters) == (["stone", "basket", ""], "grub", ())


def test_pyromania_gives_the_next_night_a_fire_even_under_a_ban():
    table = Table((2, 4, 4)).night("rain").health_check("pyromania").dawn().prepare()
    assert table.night("bats").hearts == [1, 3, 3]
    assert not table.dawn().prepare().state.fire


def test_sabotage_loses_three_forage_cards_from_anywhere_in_camp():
    table = ana_draws("sabotage", hands={ANA: "wood taser", BO: "wood wood basket"}, pile="wood wood")
    assert table.state.forage_discards == ("wood",) * 3
    assert (table.state.spent_wreckage, table.state.stock.count("basket")) == ((), 5)


def test_sabotage_is_as_likely_to_spare_any_card():
    def spared(seed):
        table = ana_draws("sabotage", hands={ANA: "wood", BO: "stone fiber"}, pile="grub", seed=seed)
        return "".join(table.hands) + table.pile

    assert is_uniform(map(spared, range(60)), ["wood", "stone", "fiber", "grub"])


def test_hunger_takes_a_heart_from_a_chosen_player():
    table = ana_draws("hunger")
    assert table.actions(ANA) == [Choose(BO), Choose(CLEO)]
    assert table.play(ANA, Choose(CLEO)).hearts == [2, 4, 3]


def test_hunger_gains_nothing_against_a_weapon():
    table = ana_draws("hunger", hands={BO: "spear"}).play(ANA, Choose(BO)).play(BO, Use("spear", BO))
    assert (table.hearts, table.dead) == ([0, 4, 4], [ANA])


def test_hunger_cannot_feed_on_a_forager_with_no_heart():
    table = Table((4, 1, 4, 4)).stack_madness("hunger").forage({ANA: 1, BO: 1}, "moon-cap grub")
    assert table.refusal(ANA, Choose(BO)) == "Bo has no heart to take."


def showdown(hearts: tuple[int, ...], **arrangement) -> Table:
    """A mushroom drives Ana mad, so that she can have any health. She picks Bo."""
    table = Table((hearts[0] + 1, *hearts[1:]), **arrangement).stack_madness("showdown")
    return table.forage({ANA: 1}, "moon-cap").play(ANA, Choose(BO))


@pytest.mark.parametrize(
    ("before", "after"),
    [((4, 3, 5), [4, 2, 5]), ((3, 4, 5), [2, 4, 5]), ((3, 3, 5), [2, 2, 5]), ((1, 1, 5), [0, 0, 5])],
)
def test_showdown_costs_the_weaker_a_heart_and_both_in_a_tie(before, after):
    assert showdown(before).hearts == after


def test_showdown_lets_the_mad_player_pick_any_living_rival():
    assert ana_draws("showdown", (4, 0, 2)).actions(ANA) == [Choose(BO), Choose(DEV)]
    assert ana_draws("showdown", (0, 0)).hearts == [1, 0, 0]


def test_showdown_turns_on_the_stronger_if_the_weaker_is_armed():
    table = showdown((2, 5, 4), hands={ANA: "spear"}).play(ANA, Use("spear", ANA))
    assert (table.hearts, table.happened(Attacked)) == ([2, 4, 4], [Attacked(BO, ANA)])


def test_showdown_in_a_tie_hurts_only_the_mad_player_if_the_rival_is_armed():
    assert showdown((3, 3, 4), hands={BO: "spear"}).play(BO, Use("spear", BO)).hearts == [2, 3, 4]


def test_throwing_fits_loses_all_your_own_cards_of_any_kind():
    table = ana_draws("throwing-fits", hands={ANA: "wood wood tarp spear", BO: "stone"})
    assert table.hands == ["", "stone", ""]


def test_final_hunt_eats_the_food_it_finds():
    table = Table((1, 4, 4), hands={ANA: "basket"}).stack_forage("trout").health_check("final-hunt")
    assert (table.hearts, table.hands[ANA]) == ([4, 4, 4], "basket")


@pytest.mark.parametrize("find", ["wood", "seagull"])
def test_final_hunt_kills_on_anything_but_food(find):
    table = Table((1, 4, 4), hands={ANA: "grub"}).stack_forage(find).health_check("final-hunt")
    assert (table.dead, table.pile, table.state.forage_discards) == ([ANA], "grub", (find,))


def test_night_terrors_strike_the_next_living_player():
    assert ana_draws("night-terrors", (0, 4, 4)).hearts == [1, 0, 3, 4]


def test_magpie_steals_a_card_from_each_neighbour():
    table = ana_draws("magpie", (4, 4, 4), hands={BO: "wood wood", CLEO: "stone", DEV: "taser"})
    assert table.hands == ["taser wood", "wood", "stone", ""]


def test_magpie_robs_a_sole_neighbour_once():
    assert ana_draws("magpie", (4, 0), hands={BO: "wood wood"}).hands == ["wood", "wood", ""]


def test_midnight_feast_eats_the_largest_forage_food_in_camp():
    table = ana_draws("midnight-feast", hands={ANA: "grub", BO: "adrenaline", CLEO: "minnows"})
    assert (table.hearts, table.hands) == ([3, 4, 4], ["grub", "adrenaline", ""])


def test_midnight_feast_prefers_your_own_food_and_reaches_the_camp_pile():
    assert ana_draws("midnight-feast", hands={ANA: "grub", BO: "berries"}).hands == ["", "berries", ""]
    assert ana_draws("midnight-feast", pile="trout").hearts == [4, 4, 4]


def test_clarity_restores_a_heart():
    assert ana_draws("clarity").hearts == [2, 4, 4]


def test_blank_stare_forces_a_rest():
    table = ana_suffers("blank-stare").day()
    assert (table.to_act, table.state.players[ANA].foraging) == ([BO, CLEO], 0)


def test_hoarder_gives_nothing_but_still_receives():
    table = ana_suffers("hoarder", hands={ANA: "grub", BO: "stone"}).prepare()
    for seat, action in [(ANA, Give("grub", BO)), (ANA, Eat("grub", BO, 1)), (BO, Ask("grub", ANA))]:
        assert table.refusal(seat, action) == "Hoarder: Ana cannot give anything."
    assert table.play(BO, Give("stone", ANA)).hands[ANA] == "grub stone"


@pytest.mark.parametrize("cover", [{"shelters": 1}, {"cave": True}], ids=["shelter", "cave"])
def test_walls_close_in_keeps_you_outside(cover):
    assert ana_suffers("walls-close-in", **cover).dusk().night("rain").hearts == [3, 4, 4]


def test_walls_close_in_does_not_mind_a_tarp():
    table = ana_suffers("walls-close-in", hands={ANA: "tarp"}).night("rain").play(ANA, Use("tarp", ANA))
    assert table.hearts == [4, 3, 3]


def test_the_shakes_forbid_crafting_and_weapons():
    table = ana_suffers("the-shakes", hands={ANA: "wood spear flare-gun"}).prepare()
    assert table.refusal(ANA, Craft("fire")) == "The Shakes: you cannot craft."
    assert table.night("cougar").hearts == [2, 2, 2]


@pytest.mark.parametrize(("hand", "paid", "drawn"), [("", 1, 0), ("", 3, 2), ("basket", 1, 1)])
def test_blind_rage_draws_one_card_fewer(hand, paid, drawn):
    table = ana_suffers("blind-rage", hands={ANA: hand}).forage({ANA: paid}, "wood wood wood")
    assert (table.hearts[ANA], table.hands[ANA].count("wood")) == (4 - paid, drawn)


@pytest.mark.parametrize(("hearts", "model", "paid"), [(4, 0, 0), (4, 3, 3), (2, 3, 2)])
def test_copycat_pays_what_the_next_player_pays_as_far_as_hearts_allow(hearts, model, paid):
    table = ana_suffers("copycat", (hearts, 4, 4)).day("grub " * 3 + "berries " * 3)
    assert table.to_act == [BO, CLEO]
    table.play(BO, Forage(model)).play(CLEO, Forage(0))
    assert table.state.players[ANA].foraging == paid


def test_copycat_is_free_when_alone():
    assert ana_suffers("copycat", (4, 0, 0)).day().to_act == [ANA]


def test_wanderlust_forbids_resting():
    table = ana_suffers("wanderlust").day()
    assert table.refusal(ANA, Forage(0)) == "Wanderlust: you must pay at least 1 heart."
    assert table.deeds(ANA) == [Forage(1), Forage(2), Forage(3)]


def test_wanderlust_stakes_even_the_last_heart():
    assert ana_suffers("wanderlust", (1, 4, 4)).forage({}, "wood").dead == [ANA]


@pytest.mark.parametrize(
    ("cards", "paid"),
    [("wanderlust blank-stare", {}), ("copycat blank-stare", {BO: 1}), ("copycat wanderlust", {})],
)
def test_blank_stare_overrules_copycat_which_overrules_wanderlust(cards, paid):
    assert ana_suffers(cards).forage(paid, "wood").hearts[ANA] == 4


def test_silent_treatment_stops_gifts_and_meals_both_ways_even_after_healing():
    table = ana_suffers("silent-treatment", hands={ANA: "wood grub", BO: "trout"}).prepare()
    assert table.refusal(ANA, Give("wood", BO)) == "Silent Treatment: Ana cannot give anything."
    assert table.refusal(BO, Eat("trout", ANA, 1)) == "Silent Treatment: Ana cannot accept anything."
    assert table.play(ANA, Eat("grub", ANA, 1)).refusal(ANA, Give("wood", BO))


def test_pacifist_uses_no_weapon_but_can_be_defended():
    table = ana_suffers("pacifist", hands={ANA: "taser", BO: "spear"}).night("cougar")
    assert table.to_act == [BO]
    assert table.play(BO, Use("spear", ANA)).hearts == [4, 2, 2]


def test_pacifist_cannot_fight_off_a_mad_attacker():
    table = ana_suffers("pacifist", (4, 4, 1), hands={ANA: "spear"}).health_check("night-terrors")
    assert (table.hearts, table.to_act) == ([3, 4, 1], [])


@pytest.mark.parametrize(
    ("night", "hearts"), [("fear", [3, 4, 4]), ("wolves", [2, 3, 3]), ("score", [5, 6, 6])]
)
def test_fear_of_flames_gets_nothing_from_a_fire(night, hearts):
    assert ana_suffers("fear-of-flames", fire=True).night(night).hearts == hearts


def test_grave_chill_lowers_full_health_by_one():
    table = ana_suffers("grave-chill", hands={ANA: "grub"}).night("deer").prepare()
    assert table.hearts == [5, 6, 6]
    assert table.refusal(ANA, Eat("grub", ANA, 1)) == "Ana is at full health, with 5 hearts."
