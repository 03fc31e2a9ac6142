from game.rules.survivor.actions import Act, Choose
from game.rules.survivor.challenges.incidents import Advance, Gain, Gamble, Give, Hinder, Lose, Retreat, Steal
from tests.ai.survivor.positions import CAST, move
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, Table

TRY, LEAVE = Act(0), Act(1)


def alone(**arrangement):
    return Table(merged=True, castaways=CAST[:4], **arrangement)


def test_it_spends_the_right_item_and_keeps_the_chest():
    table = alone(items={ANA: "rice treasure-chest"}).meet(Advance(3), spend="rice")
    assert move(table, ANA) == Act(0, "rice")


def test_it_pays_any_price_with_an_item_it_has_two_of():
    assert move(alone(items={ANA: "map rice rice"}).meet(Advance(3), spend="any"), ANA) == Act(0, "rice")


def test_it_weighs_a_gamble_by_the_die():
    for needs, wanted in ((2, TRY), (3, LEAVE)):
        assert move(alone().meet(Gamble(needs, (Advance(3),), (Retreat(3),))), ANA) == wanted


def test_a_loss_of_items_does_not_deter_one_who_has_none():
    for items, wanted in (("", TRY), ("map map rice", LEAVE)):
        assert move(Table(items={"pagong": items}).meet(Lose(3), Gain(1)), ANA) == wanted


def test_it_hinders_and_robs_the_leader_and_gives_to_the_last():
    for effect, wanted in ((Hinder(2), CLEO), (Steal(1), CLEO), (Give(1), DEV)):
        table = alone(spaces={BO: 5, CLEO: 9, DEV: 1}, items=dict.fromkeys(range(4), "map"))
        assert move(table.meet(effect).play(ANA, TRY), ANA) == Choose(wanted)
