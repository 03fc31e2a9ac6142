"""Every Wreckage card."""

from game.rules.ravine.actions import Choose, Eat, Use
from tests.rules.ravine.builder import ANA, BO, CLEO, CONTENT, Table


def test_every_wreckage_card_has_a_test():
    for card in CONTENT.wreckage:
        assert any(name.startswith(f"test_{card.replace('-', '_')}_") for name in globals()), card


def test_taser_protects_one_player_night_after_night():
    table = Table((6, 6, 6), hands={ANA: "taser"}).night("cougar").play(ANA, Use("taser", BO))
    assert table.hearts == [4, 6, 4]
    table.dawn().night("bear").play(ANA, Use("taser", ANA))
    assert (table.hearts, table.hands[ANA]) == ([4, 4, 2], "taser")


def test_tarp_covers_one_player_every_night_and_survives_a_storm():
    table = Table(hands={ANA: "tarp"}).night("storm").play(ANA, Use("tarp", ANA))
    assert table.hearts == [4, 2, 2]
    table.dawn().night("rain").play(ANA, Use("tarp", BO))
    assert (table.hearts, table.hands[ANA]) == ([3, 2, 1], "tarp")


def test_blanket_covers_one_player_once():
    table = Table(hands={ANA: "blanket"}).night("heavy-rain").play(ANA, Use("blanket", CLEO))
    assert (table.hearts, table.hands[ANA], table.state.spent_wreckage) == ([2, 2, 4], "", ("blanket",))


def test_newspaper_covers_two_players_once():
    table = Table(hands={ANA: "newspaper"}).night("heavy-rain").play(ANA, Use("newspaper", BO))
    assert table.refusal(ANA, Choose(BO)) == "Bo will lose no hearts to Heavy Rain."
    table.play(ANA, Choose(CLEO))
    assert (table.hearts, table.hands[ANA]) == ([2, 4, 4], "")


def test_newspaper_may_cover_the_only_exposed_player():
    table = Table((4, 0, 0), hands={ANA: "newspaper"}).night("rain").play(ANA, Use("newspaper", ANA))
    assert (table.hearts[ANA], table.to_act) == (4, [])


def test_flare_gun_saves_the_whole_camp_from_one_animal():
    table = Table(hands={BO: "flare-gun"}, shelters=1).night("bear").play(BO, Use("flare-gun", BO))
    assert (table.hearts, table.hands[BO], table.state.shelters) == ([4, 4, 4], "", ("shelter",))
    assert table.dawn().night("cougar").hearts == [2, 2, 2]


def test_vodka_is_three_hearts_that_can_be_shared():
    table = Table(hands={ANA: "vodka"}).prepare().play(ANA, Eat("vodka", ANA, 1), Choose(BO), Choose(CLEO))
    assert (table.hearts, table.state.spent_wreckage) == ([5, 5, 5], ("vodka",))


def test_chocolate_is_three_hearts_for_one_player():
    table = Table((2, 2, 6), hands={ANA: "chocolate"}).prepare()
    meals = [action for action in table.actions(ANA) if isinstance(action, Eat)]
    assert meals == [Eat("chocolate", ANA, 3), Eat("chocolate", BO, 3)]
    assert table.play(ANA, Eat("chocolate", BO, 3)).hearts == [2, 5, 6]


def test_chocolate_leaves_nothing_over_for_others():
    table = Table((5, 2, 2), hands={ANA: "chocolate"}).prepare().play(ANA, Eat("chocolate", ANA, 3))
    assert (table.hearts, table.to_act) == ([6, 2, 2], [ANA, BO, CLEO])


def test_adrenaline_heals_one_player_fully():
    table = Table((4, 1, 4), hands={ANA: "adrenaline"}).prepare().play(ANA, Eat("adrenaline", BO, 6))
    assert (table.hearts, table.hands[ANA], table.to_act) == ([4, 6, 4], "", [ANA, BO, CLEO])
