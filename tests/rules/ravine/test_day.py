import pytest

from game.rules.ravine.actions import Craft, Eat, Forage, Give, Spend, Use
from game.rules.ravine.events import Died, Found, SetOut, UhOhStruck
from tests.rules.ravine.builder import ANA, BO, CLEO, RULES, Table


def test_the_lead_moves_to_the_next_living_seat_each_dawn():
    table = Table((4, 4, 0, 4))
    assert [table.dawn().state.lead for _ in range(4)] == [1, 3, 0, 1]


def test_a_player_pays_none_to_three_hearts():
    assert Table((6, 4, 4)).day().deeds(ANA) == [Forage(0), Forage(1), Forage(2), Forage(3)]


def test_a_player_cannot_pay_more_hearts_than_they_have():
    table = Table((2, 1, 4)).day()
    assert table.refusal(ANA, Forage(3)) == "You have only 2 hearts to pay."
    assert table.refusal(BO, Forage(2)) == "You have only 1 heart to pay."


def test_each_heart_buys_one_card_dealt_from_the_lead():
    table = Table(lead=BO).forage({ANA: 1, BO: 3, CLEO: 2}, "wood wood wood stone stone fiber")
    assert (table.hearts, table.hands) == ([3, 1, 2], ["fiber", "wood wood wood", "stone stone"])


def test_resting_neither_heals_nor_draws():
    table = Table().forage({})
    assert (table.hearts, table.happened(Found)) == ([4, 4, 4], [])


def test_everyone_commits_once_and_in_the_open_before_any_card_is_seen():
    table = Table().day().play(CLEO, Forage(2)).play(ANA, Forage(1))
    assert (table.events, table.to_act) == ([SetOut(CLEO, 2), SetOut(ANA, 1)], [BO])
    assert [player.foraging for player in RULES.view(table.state, BO).players] == [1, None, 2]


def test_the_dead_do_not_forage():
    assert Table((4, 0, 4)).day().to_act == [ANA, CLEO]


@pytest.mark.parametrize("action", [Eat("grub", ANA, 1), Give("wood", BO), Craft("fire")])
def test_eating_giving_and_crafting_wait_for_prepare(action):
    assert "wait for Prepare" in Table(hands={ANA: "grub wood"}).day().refusal(ANA, action)


@pytest.mark.parametrize(
    ("hand", "paid", "drawn"), [("basket", 0, 0), ("basket", 1, 2), ("basket", 3, 4), ("basket basket", 1, 2)]
)
def test_a_basket_needs_a_heart_paid_and_a_second_adds_nothing(hand, paid, drawn):
    assert Table(hands={ANA: hand}).forage({ANA: paid}, "wood " * 5).hands[ANA].count("wood") == drawn


def test_uh_ohs_strike_only_their_finders_from_the_lead_in_the_order_drawn():
    table = Table((6, 6, 6), lead=CLEO).forage({ANA: 1, CLEO: 2}, "wasp-nest death-cap moose")
    assert [event.card for event in table.happened(UhOhStruck)] == ["wasp-nest", "death-cap", "moose"]
    assert table.hearts == [3, 6, 1]


def test_nobody_else_can_help_against_an_uh_oh():
    table = Table(hands={BO: "spear flare-gun"}).forage({ANA: 1}, "moose")
    assert (table.hearts[ANA], table.to_act) == (1, [])


def test_a_weapon_stolen_in_a_fit_comes_too_late_for_the_moose():
    table = Table((6, 4, 4), hands={BO: "spear"}).stack_madness("magpie").forage({ANA: 2}, "moon-cap moose")
    assert (table.hearts[ANA], table.hands[ANA], table.to_act) == (2, "spear", [])


def test_a_fit_cannot_throw_away_an_uh_oh_before_it_strikes():
    table = Table().stack_madness("sabotage").forage({ANA: 1, BO: 1}, "moon-cap stiff-cap")
    assert table.afflictions[BO] == "stiff-cap"


def test_the_uh_ohs_of_a_dead_forager_are_discarded_unplayed():
    table = Table((5, 4, 4)).forage({ANA: 3}, "moose jitter-cap wood")
    assert (table.dead, table.pile, table.state.forage_discards) == ([ANA], "wood", ("moose", "jitter-cap"))
    assert table.happened(UhOhStruck) == [UhOhStruck(ANA, "moose")]


def test_a_forager_who_paid_the_last_heart_eats_their_find_at_once():
    table = Table((1, 4, 4)).forage({ANA: 1}, "minnows")
    assert (table.hearts, table.hands[ANA], table.dead) == ([2, 4, 4], "", [])


def test_a_forager_who_paid_the_last_heart_picks_one_of_their_new_finds():
    table = Table((2, 4, 4), hands={ANA: "berries"}).forage({ANA: 2}, "grub trout")
    assert table.actions(ANA) == [Spend("grub"), Spend("trout")]
    table.play(ANA, Spend("grub"))
    assert (table.hearts[ANA], table.hands[ANA]) == (1, "berries trout")


def test_neither_old_food_nor_anothers_find_saves_the_last_heart():
    table = Table((1, 4, 4), hands={ANA: "trout vodka"}).forage({ANA: 1, BO: 1}, "wood rabbit")
    assert (table.happened(Died), table.pile) == ([Died(ANA, None)], "trout vodka wood")


@pytest.mark.parametrize(
    ("hearts", "finds"), [(2, "trout wasp-nest"), (3, "trout wasp-nest"), (4, "trout moose")]
)
def test_damage_that_leaves_a_forager_at_no_hearts_kills_whatever_they_drew(hearts, finds):
    assert Table((hearts, 4, 4)).forage({ANA: 2}, finds).dead == [ANA]


def test_a_blocked_attack_leaves_the_last_heart_to_its_food():
    table = Table((2, 4, 4), hands={ANA: "spear"}).forage({ANA: 2}, "moose trout")
    assert table.play(ANA, Use("spear", ANA)).hearts[ANA] == 3


def test_poison_never_raises_health():
    assert Table((1, 4, 4)).forage({ANA: 1}, "death-cap").dead == [ANA]
    assert Table((2, 4, 4)).forage({ANA: 2}, "death-cap grub").hearts[ANA] == 1


def test_a_heart_gained_in_a_fit_does_not_replace_finding_food():
    assert Table((1, 4, 4)).stack_madness("clarity").forage({ANA: 1}, "moon-cap").dead == [ANA]


def test_a_find_eaten_in_a_fit_still_saves_the_last_heart():
    table = Table((2, 4, 4)).stack_madness("midnight-feast").forage({ANA: 2}, "moon-cap trout")
    assert (table.hearts[ANA], table.dead) == (3, [])
