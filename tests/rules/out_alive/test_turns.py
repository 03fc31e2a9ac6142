import pytest

from game.rules.out_alive.actions import Discard, Draw, Injure, Lay, Pass, TakeDiscard
from game.rules.out_alive.events import Discarded, Passed, RoundBegan, SearchCalledOff, TurnBegan
from tests.rules.out_alive.builder import ANA, BO, CLEO, RULES, Table

TWELVE = "rope " * 6 + "branches " * 6


def test_the_first_round_only_lays_sets():
    table = Table("flint-fire flint cut", round=1)
    assert table.actions() == [Lay("flint-fire"), Lay("flint-fire", second=True)]
    for action in (Draw(), Discard("cut"), Injure("cut", BO)):
        assert "only for laying sets" in table.refusal(action)


def test_a_player_with_no_set_is_still_asked_and_so_gets_to_see_the_deal():
    table = Table("flint", hands={BO: "rope"}, round=1)
    table.play(Pass())
    assert RULES.to_act(table.state) == (BO,)


def test_turns_go_clockwise_and_the_second_round_begins_with_a_draw():
    table = Table(round=1, first=BO, turn=BO)
    events = [event for event in table.play(Pass(), Pass(), Pass()) if not isinstance(event, Passed)]
    assert events == [TurnBegan(CLEO), TurnBegan(ANA), RoundBegan(2), TurnBegan(BO)]
    assert table.actions() == [Draw(), TakeDiscard()]


def test_only_a_discard_ends_a_later_turn():
    table = Table("rope")
    assert table.refusal(Pass())
    assert table.play(Discard("rope")) == [Discarded(ANA, "rope"), TurnBegan(BO)]
    assert table.state.discards[-1] == "rope"


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        ("filtered-water rope", "filtered-water"),
        ("fresh-fish boiled-water rope", "fresh-fish"),
        ("stew rope", "stew"),
        ("signal signal filtered-water rope", "filtered-water signal"),
        ("signal boiled-water rope", "boiled-water rope signal"),
    ],
)
def test_the_discard_must_be_a_spare_survival_card_or_a_second_signal_if_there_is_one(hand, allowed):
    table = Table(hand, sets={ANA: "rain-catch stew"})
    assert table.actions() == [*map(Discard, allowed.split())]
    assert "rope" in allowed or "Nobody may hoard" in table.refusal(Discard("rope"))


def test_with_no_card_and_no_set_the_discard_is_skipped():
    assert Table("cut").play(Injure("cut", BO))[-2:] == [Passed(ANA), TurnBegan(BO)]


@pytest.mark.parametrize(("hand_limit", "discards"), [(False, 1), (True, 2)])
def test_the_hand_limit_ends_a_turn_at_ten_cards(hand_limit, discards):
    table = Table(TWELVE, hand_limit=hand_limit)
    for _ in range(discards):
        assert table.state.turn == ANA
        table.play(Discard("rope"))
    assert table.state.turn == BO


@pytest.mark.parametrize(("number", "following"), [(14, BO), (15, ANA)])
def test_the_hand_limit_applies_to_every_game_from_round_15(number, following):
    table = Table(TWELVE, round=number)
    table.play(Discard("rope"))
    assert table.state.turn == following


def test_nothing_is_played_while_discarding_to_the_limit():
    table = Table(TWELVE + "cut", hand_limit=True)
    table.play(Discard("rope"))
    assert "hand limit of 10" in table.refusal(Injure("cut", BO))


def test_three_full_rounds_with_no_draw_from_the_deck_end_the_game():
    table = Table(deck="", drawn=False, seats=2, round=6, last_drawn=5)
    for _ in range(3 * 2):
        assert table.outcome() is None
        events = table.play(TakeDiscard(), Discard("pot"))
    assert (events[-1], table.state.round) == (SearchCalledOff(), 8)


def test_a_draw_from_the_deck_starts_the_count_again():
    table = Table(deck="rope", drawn=False, first=BO, round=8, last_drawn=5)
    table.play(Draw(), Discard("rope"))
    assert table.outcome() is None


@pytest.mark.parametrize(
    ("sets", "injuries", "winners"),
    [
        ({ANA: "stew", BO: "snare lean-to"}, {BO: "cut sprain"}, (BO,)),
        ({ANA: "stew", BO: "snare"}, {ANA: "cut"}, (BO,)),
        ({ANA: "stew", BO: "snare"}, {}, (ANA, BO)),
    ],
)
def test_after_100_rounds_most_sets_and_then_fewest_injuries_win(sets, injuries, winners):
    table = Table("rope", sets=sets, injuries=injuries, first=BO, round=100)
    table.play(Discard("rope"))
    assert table.outcome().winners == winners
