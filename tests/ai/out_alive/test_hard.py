from dataclasses import replace

import pytest

from game.ai.out_alive.evaluation import EVALUATION
from game.ai.out_alive.levels import LEVELS
from game.ai.out_alive.policy import play
from game.ai.policy import Situation
from game.ai.search import Budget
from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Lay, Pass, PickUp, Signal, TakeDiscard
from game.rules.out_alive.state import Options
from tests.ai.out_alive.positions import THREE_SETS, advice, choice, turn
from tests.rules.out_alive.builder import ANA, BO, FOUR_SETS, RULES, Table

LONGEST_REASON = 95


def test_it_holds_back_a_set_that_an_injury_could_still_ruin():
    hand = "flint-fire flint pot"
    assert choice("medium", Table(hand)) == Lay("flint-fire")
    assert choice("hard", Table(hand)) == Discard("pot")
    assert choice("hard", Table(hand, injuries={BO: "hypothermia"})) == Lay("flint-fire")


def test_it_picks_up_such_a_set_unless_the_hand_limit_leaves_no_room():
    hand, sets = "rope " * 6 + "branches " * 4, {ANA: "flint-fire"}
    assert choice("hard", Table(hand, sets=sets)) == PickUp("flint-fire")
    assert isinstance(choice("hard", Table(hand, sets=sets, hand_limit=True)), Discard)


def test_at_the_hand_limit_it_sheds_spare_cards_before_it_exposes_a_set():
    table = Table("flint-fire flint " + "first-aid-kit " * 6 + "knife " * 4, hand_limit=True)
    assert [type(action) for action in turn("hard", table)] == [Discard, Discard]


@pytest.mark.parametrize("clock", [{"round": 100}, {"round": 8, "last_drawn": 5}])
def test_it_lays_and_cures_all_that_it_can_before_the_search_is_called_off(clock):
    table = Table("flint-fire flint knife pot", injuries={ANA: "snakebite"}, **clock)
    assert turn("hard", table) == [Lay("flint-fire"), Cure("snakebite"), Discard("pot")]


def test_it_wins_without_moving_a_set_that_may_not_be_picked_up_again():
    table = Table("flint-fire flint signal mirror", sets={ANA: "rain-catch fresh-fish lean-to"})
    table.state.hands[ANA] += ("filter", "filtered-water")
    table.play(PickUp("rain-catch"), Lay("rain-catch"))
    assert turn("hard", table) == [Lay("flint-fire"), Signal("signal")]


def test_the_search_keeps_a_spare_card_that_a_rival_probably_lacks():
    table = Table("signal signal signal mirror pot", hands={BO: "rope " * 4}, sets={BO: FOUR_SETS}, seats=2)
    table.state.change_camp(BO, shown=("rope",))
    situation = Situation(RULES, table.view(ANA), ANA, table.actions(), Chance.seeded(1))
    selfish = replace(LEVELS["hard"], wariness=0, hoarding=0)
    assert play(replace(selfish, budget=None), situation).action == Discard("signal")
    searched = play(selfish, situation)
    assert searched.action == Discard("pot")
    assert searched.reason.startswith("{seat 1} is less likely to want this")
    assert "than the Signal" in searched.reason


def test_the_evaluation_favours_whoever_is_nearer_a_rescue():
    state = Table("signal mirror", sets={ANA: THREE_SETS}, hands={BO: "pot rope"}, seats=2, drawn=False).state
    assert EVALUATION(state, BO) < 0.5 < EVALUATION(state, ANA)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (Table("flint-fire flint", round=1), "Hold Flint Fire back: Hypothermia could ruin it."),
        (Table("flint-fire", discards="flint", drawn=False), "It goes with your Flint Fire"),
        (Table("pot", discards="", drawn=False), "no discard to take"),
        (Table("", sets={ANA: "tarp-tent"}), "You must discard"),
        (Table("hypothermia pot", sets={BO: THREE_SETS}), "loses their Match Fire"),
        (Table("pot rope", deck="", discards=""), "The deck is spent"),
        (Table("signal mirror", sets={ANA: FOUR_SETS}), "wins the game"),
    ],
)
def test_a_reason_gives_the_cause(table, words):
    assert words in advice("hard", table).reason


def test_every_decision_of_a_carelessly_played_seat_gets_a_legal_move_and_a_short_reason():
    quick, advised = replace(LEVELS["hard"], budget=Budget(1, batch=2)), set()
    for seats, hand_limit in [(2, False), (2, True), (5, False)]:
        state, chance = RULES.setup(Options(hand_limit), seats, 1), Chance.seeded(seats)
        while not state.over and state.round < 25:
            seat, actions = state.turn, RULES.actions(state, state.turn)
            action, _, reason = play(quick, Situation(RULES, RULES.view(state, seat), seat, actions, chance))
            assert action in actions
            assert 0 < len(with_names(reason, default_seats(["human"] * seats))) <= LONGEST_REASON
            advised.add(type(action))
            RULES.apply(state, seat, action if chance.below(5) else chance.pick(actions))
    assert advised == {Pass, Draw, TakeDiscard, Lay, PickUp, Injure, Cure, Discard, Signal}
