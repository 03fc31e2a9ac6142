import pytest

from game.rules.out_alive.actions import Cure, Discard, Injure, Lay, Pass, PickUp, Signal
from game.rules.out_alive.content import NEEDS
from game.rules.out_alive.events import Laid, Signalled
from tests.rules.out_alive.builder import ANA, BO, CONTENT, FOUR_SETS, Table


@pytest.mark.parametrize("card", CONTENT.survival)
def test_a_set_takes_exactly_its_tools_from_the_hand(card):
    table = Table(" ".join((card, *CONTENT.tools[card] * 2)))
    assert table.play(Lay(card)) == [Laid(ANA, card)]
    assert (table.camp().sets, table.hand().split()) == ((card,), sorted(CONTENT.tools[card]))


def test_a_set_that_lacks_a_tool_says_which():
    assert Table("snare branches").refusal(Lay("snare")) == "Snare still needs Rope."


def test_a_tool_under_one_set_cannot_serve_another():
    assert "needs Branches" in Table("snare rope", sets={ANA: "lean-to"}).refusal(Lay("snare"))


def test_a_need_takes_one_set():
    table = Table("lean-to branches pot", sets={ANA: "tarp-tent"})
    assert table.refusal(Lay("lean-to")) == "You already have Shelter, from your Tarp Tent."


@pytest.mark.parametrize(("second", "need"), [(False, "shelter"), (True, "fire")])
def test_a_card_with_two_needs_meets_the_one_that_it_was_laid_for(second, need):
    table = Table("lean-to branches pot")
    assert table.play(Lay("lean-to", second)) == [Laid(ANA, "lean-to", second)]
    assert set(NEEDS) - set(table.state.unmet(ANA)) == {need}


def test_a_card_with_one_need_has_no_second():
    assert Table("filtered-water filter").actions() == [Lay("filtered-water")]


def test_no_two_sets_are_alike():
    table = Table("stew knife pot", sets={ANA: "stew"})
    assert "no two of your sets" in table.refusal(Lay("stew", second=True))


@pytest.mark.parametrize(("number", "ending"), [(1, Pass()), (5, Discard("pot")), (5, Discard("flint"))])
def test_a_complete_set_is_laid_before_the_turn_can_end(number, ending):
    table = Table("flint-fire flint pot", round=number)
    assert table.refusal(ending) == "Lay your Flint Fire first: a complete set may not be held back."
    assert ending not in table.actions()


def test_the_player_picks_among_sets_that_share_a_tool():
    table = Table("lean-to snare rope branches pot")
    assert {action.card for action in table.actions()} == {"lean-to", "snare"}
    table.play(Lay("lean-to"), Discard("pot"))
    assert table.hand() == "rope snare"


def test_a_set_is_not_picked_up_while_the_hand_has_a_card():
    assert "only when your hand is empty" in Table("pot", sets={ANA: "stew"}).refusal(PickUp("stew"))


def test_an_empty_hand_picks_up_one_set_and_must_discard_from_it():
    table = Table("lean-to branches", sets={ANA: "stew"})
    table.play(Lay("lean-to", second=True))
    assert table.actions() == [PickUp("stew"), PickUp("lean-to")]
    table.play(PickUp("lean-to"))
    assert table.actions() == [Discard("branches"), Discard("lean-to")]
    table.play(Discard("branches"))
    assert (table.camp().sets, table.camp().second, table.state.turn) == (("stew",), (), BO)


@pytest.mark.parametrize(("card", "action"), [("cut", Injure("cut", BO)), ("knife", Cure("snakebite"))])
def test_spending_the_last_card_does_not_dodge_the_discard(card, action):
    table = Table(card, sets={ANA: "tarp-tent"}, injuries={ANA: "snakebite"})
    table.play(action)
    assert table.actions() == [PickUp("tarp-tent")]


def test_a_signal_and_a_mirror_win_at_once_with_no_discard():
    table = Table("signal mirror", sets={ANA: FOUR_SETS})
    assert table.play(Signal("signal")) == [Signalled(ANA, "signal")]
    assert table.outcome().winners == (ANA,)


@pytest.mark.parametrize(
    ("hand", "sets", "injuries", "reason"),
    [
        ("signal mirror", "stew tarp-tent match-fire", "", "you have 3 sets"),
        ("signal mirror", FOUR_SETS, "cut sprain", "Cure your Cut and Sprain"),
        ("signal", FOUR_SETS, "", "Signal still needs Mirror"),
    ],
)
def test_a_signal_needs_four_sets_no_injury_and_a_mirror(hand, sets, injuries, reason):
    assert reason in Table(hand, sets={ANA: sets}, injuries={ANA: injuries}).refusal(Signal("signal"))
