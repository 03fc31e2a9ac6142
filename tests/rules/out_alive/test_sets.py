import pytest

from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Lay, PickUp, Signal
from game.rules.out_alive.events import Laid, Signalled
from tests.rules.out_alive.builder import ANA, BO, CONTENT, FOUR_SETS, Table


@pytest.mark.parametrize("card", CONTENT.survival)
def test_a_set_takes_exactly_its_tools_from_the_hand(card):
    table = Table(" ".join((card, *CONTENT.tools[card] * 2)))
    assert table.play(Lay(card)) == [Laid(ANA, card)]
    assert (table.camp().sets, table.hand().split()) == ((card,), sorted(CONTENT.tools[card]))


def test_a_set_that_lacks_a_tool_says_which():
    assert Table("tarp-tent tarp").refusal(Lay("tarp-tent")) == "Tarp Tent still needs Rope."


def test_a_tool_under_one_set_cannot_serve_another():
    assert "needs Rope" in Table("snare branches", sets={ANA: "tarp-tent"}).refusal(Lay("snare"))


def test_a_need_takes_one_set():
    table = Table("lean-to branches rope pot", sets={ANA: "tarp-tent"})
    assert table.refusal(Lay("lean-to")) == "You already have Shelter, from your Tarp Tent."


def test_a_set_is_picked_up_whole_and_its_tools_can_be_used_again():
    table = Table("snare branches", sets={ANA: "tarp-tent"})
    table.play(PickUp("tarp-tent"), Lay("snare"))
    assert (table.camp().sets, table.hand()) == (("snare",), "tarp tarp-tent")


def test_a_set_is_picked_up_at_most_once_a_turn():
    table = Table("pot knife", sets={ANA: "tarp-tent"}, seats=2, deck="flint flint flint flint")
    table.play(PickUp("tarp-tent"), Lay("tarp-tent"))
    assert "already picked up your Shelter" in table.refusal(PickUp("tarp-tent"))
    table.play(Discard("pot"), Draw(), Discard("flint"), Draw())
    assert table.refusal(PickUp("tarp-tent")) is None


def test_an_empty_hand_must_pick_up_a_set_to_discard():
    table = Table("tarp-tent tarp rope")
    table.play(Lay("tarp-tent"))
    assert table.actions() == [PickUp("tarp-tent")]
    table.play(PickUp("tarp-tent"))
    assert "Keep a card to discard" in table.refusal(Lay("tarp-tent"))


@pytest.mark.parametrize(("card", "action"), [("cut", Injure("cut", BO)), ("knife", Cure("snakebite"))])
def test_the_last_card_cannot_be_spent_to_dodge_the_discard(card, action):
    table = Table(card, sets={ANA: "tarp-tent"}, injuries={ANA: "snakebite"})
    assert table.refusal(action) is None
    table.play(PickUp("tarp-tent"), Lay("tarp-tent"))
    assert "Keep a card to discard" in table.refusal(action)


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
