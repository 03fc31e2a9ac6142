import pytest

from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Lay, Signal
from game.rules.out_alive.events import Injured
from game.rules.out_alive.state import Camp
from tests.rules.out_alive.builder import ANA, BO, CLEO, CONTENT, FOUR_SETS, Table, cards

INJURIES = {
    "hypothermia": ("matches match-fire", "tarp"),
    "dehydration": ("", "bottle"),
    "food-poisoning": ("", "first-aid-kit"),
    "broken-leg": ("", "branches"),
    "sprain": ("", "first-aid-kit"),
    "cut": ("", "first-aid-kit"),
    "snakebite": ("", "knife"),
}
"""What each takes from `FOUR_SETS`, and its cure."""


@pytest.mark.parametrize("injury", CONTENT.injury)
def test_an_injury_sends_the_set_it_ruins_to_the_discards_with_its_tools(injury):
    table, lost = Table(f"{injury} rope", sets={BO: FOUR_SETS}, discards=""), cards(INJURIES[injury][0])
    table.play(Injure(injury, BO))
    assert (table.camp(BO).injuries, table.state.discards) == ((injury,), lost)
    assert set(table.camp(BO).sets) == set(cards(FOUR_SETS)) - set(lost)


@pytest.mark.parametrize("injury", CONTENT.injury)
def test_an_injury_stops_the_signal_until_it_is_discarded_with_its_cure(injury):
    cure, camp = INJURIES[injury][1], {"sets": {ANA: FOUR_SETS}, "injuries": {ANA: injury}}
    assert "still needs" in Table("signal mirror", **camp).refusal(Cure(injury))
    table = Table(f"signal mirror {cure}", discards="", **camp)
    assert "Cure your" in table.refusal(Signal("signal"))
    table.play(Cure(injury), Signal("signal"))
    assert table.state.discards == (cure, injury)


@pytest.mark.parametrize(("second", "left"), [(False, ("lean-to",)), (True, ())])
def test_an_injury_ruins_a_set_by_the_need_that_it_was_laid_for(second, left):
    table = Table("hypothermia rope")
    table.state.put_camp(BO, Camp().with_set("lean-to", second))
    table.play(Injure("hypothermia", BO))
    assert (table.camp(BO).sets, table.camp(BO).second) == (left, ())


def test_the_loss_happens_once_and_the_victim_may_rebuild():
    table = Table("hypothermia rope", hands={BO: "flint-fire flint"})
    assert table.play(Injure("hypothermia", BO)) == [Injured(ANA, "hypothermia", BO)]
    table.play(Discard("rope"), Draw(), Lay("flint-fire"))
    assert (table.camp(BO).sets, table.camp(BO).injuries) == (("flint-fire",), ("hypothermia",))


def test_an_injury_goes_on_another_player():
    assert Table("cut rope").refusal(Injure("cut", ANA)) == "An Injury goes on another player."


def test_one_injury_is_played_a_turn_but_they_pile_up():
    table = Table("cut sprain rope", hands={BO: "snakebite"})
    table.play(Injure("cut", CLEO))
    assert "already played an Injury" in table.refusal(Injure("sprain", BO))
    table.play(Discard("rope"), Draw(), Injure("snakebite", CLEO))
    assert table.camp(CLEO).injuries == ("cut", "snakebite")


def test_any_number_of_injuries_are_cured_in_a_turn_each_with_its_own_cure():
    table = Table("first-aid-kit first-aid-kit rope", injuries={ANA: "cut cut sprain"}, seats=5)
    table.play(Cure("cut"), Cure("sprain"))
    assert table.camp().injuries == ("cut",)
    assert "needs First-Aid Kit" in table.refusal(Cure("cut"))
