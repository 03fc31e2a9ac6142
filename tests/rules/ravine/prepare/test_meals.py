from game.rules.ravine.actions import Choose, Decline, Eat, Ready
from game.rules.ravine.events import Wasted
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def ana_holds(food: str, hearts: tuple[int, ...] = (4, 4, 4)) -> Table:
    return Table(hearts, hands={ANA: food}).prepare()


def test_food_may_be_served_to_another_living_player():
    table = ana_holds("grub", (4, 0, 4))
    assert table.refusal(ANA, Eat("grub", BO, 1))
    assert table.play(ANA, Eat("grub", CLEO, 1)).hearts == [4, 0, 5]


def test_only_its_owner_serves_a_food():
    assert ana_holds("grub").refusal(BO, Eat("grub", BO, 1))


def test_split_food_is_shared_out_before_anything_else():
    table = ana_holds("trout").play(ANA, Eat("trout", BO, 1))
    assert (table.to_act, table.refusal(ANA, Ready())) == ([ANA], "Share out the rest of the food first.")
    table.play(ANA, Choose(CLEO), Choose(ANA))
    assert (table.hearts, table.to_act) == ([5, 5, 5], [ANA, BO, CLEO])


def test_what_is_not_shared_is_lost():
    table = ana_holds("trout").play(ANA, Eat("trout", ANA, 1), Decline())
    assert (table.hearts, table.hands[ANA], table.happened(Wasted)) == ([5, 4, 4], "", [Wasted("trout", 2)])


def test_leftovers_are_lost_unasked_when_everyone_is_full():
    table = ana_holds("trout", (5, 6, 6)).play(ANA, Eat("trout", ANA, 1))
    assert (table.happened(Wasted), table.to_act) == ([Wasted("trout", 2)], [ANA, BO, CLEO])


def test_a_player_at_full_health_cannot_be_fed():
    table = ana_holds("trout chocolate", (6, 4, 4))
    assert table.refusal(ANA, Eat("chocolate", ANA, 3)) == "Ana is at full health, with 6 hearts."
    table.play(ANA, Eat("trout", BO, 2))
    assert table.refusal(ANA, Choose(BO)) == "Bo is at full health, with 6 hearts."


def test_a_portion_is_no_larger_than_the_eater_has_room_for():
    assert ana_holds("trout").refusal(ANA, Eat("trout", BO, 3)) == "Bo has room for only 2 hearts."
