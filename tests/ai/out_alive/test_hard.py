from dataclasses import replace

import pytest

from game.ai.out_alive.agent import Agent
from game.ai.out_alive.denial import likely_hand
from game.ai.out_alive.evaluation import EVALUATION
from game.ai.out_alive.levels import LEVELS
from game.ai.out_alive.policy import play
from game.ai.policy import Situation
from game.ai.search import Budget
from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Lay, Pass, Ready, Signal, TakeDiscard
from game.rules.out_alive.discarding import spares
from game.rules.out_alive.sets import complete_sets
from game.rules.out_alive.state import Options
from tests.ai.out_alive.positions import THREE_SETS, advice, choice
from tests.rules.out_alive.builder import ANA, BO, CONTENT, FOUR_SETS, RULES, Table

LONGEST_REASON = 95


def test_it_counts_the_cards_that_have_gone_when_it_picks_a_need():
    gone = {"water": "filtered-water boiled-water rain-catch rain-catch rain-catch tarp-tent tarp-tent"}
    gone["food"] = "snare stew stew stew match-fire match-fire flint-fire"
    for need, cards in gone.items():
        action = choice("hard", Table("fresh-fish fishing-line pot", discards=cards))
        assert CONTENT.need(action.card, action.second) == need


def test_it_meets_last_the_need_that_an_injury_could_still_ruin():
    hand, sets = "lean-to branches pot", {ANA: "filtered-water fresh-fish"}
    fires_gone = "match-fire stew"
    assert choice("hard", Table(hand, sets=sets, discards=fires_gone)) == Lay("lean-to")
    assert choice("hard", Table(hand, sets=sets, discards=f"hypothermia {fires_gone}")) == Lay(
        "lean-to", True
    )


def test_it_keeps_a_second_cure_only_while_two_injuries_may_call_for_it():
    hand, sets = "first-aid-kit first-aid-kit pot", {ANA: FOUR_SETS}
    assert choice("hard", Table(hand, sets=sets, discards="rope")) == Discard("pot")
    assert choice("hard", Table(hand, sets=sets, discards="cut sprain")) == Discard("first-aid-kit")


@pytest.mark.parametrize(
    ("hand", "number", "plays"),
    [("cut pot", 5, False), ("cut pot", 10, True), ("cut sprain snakebite", 5, True)],
)
def test_it_spends_an_injury_sooner_late_in_the_game_or_with_several_in_hand(hand, number, plays):
    table = Table(hand, sets={BO: "stew lean-to"}, round=number)
    assert isinstance(choice("hard", table), Injure) == plays


@pytest.mark.parametrize("clock", [{"round": 100}, {"round": 8, "last_drawn": 5}])
def test_it_cures_what_it_can_before_the_search_is_called_off(clock):
    table = Table(
        "snare branches pot",
        sets={ANA: "rain-catch tarp-tent match-fire"},
        injuries={ANA: "broken-leg"},
        **clock,
    )
    assert choice("hard", table) == Cure("broken-leg")


def test_a_hand_dealt_to_a_rival_holds_nothing_that_they_would_have_had_to_play():
    table = Table(
        "pot", hands={BO: "rope " * 3 + "branches " * 6}, sets={BO: "rain-catch stew"}, injuries={BO: "cut"}
    )
    table.state.change_camp(BO, shown=("rope",))
    view = table.view(ANA)
    me = Agent(LEVELS["hard"], Situation(RULES, view, ANA, table.actions(), Chance.seeded(1)))
    hands = {likely_hand(me, BO) for _ in range(30)}
    assert len(hands) == 30
    for hand in hands:
        assert (len(hand), "rope" in hand, "first-aid-kit" in hand) == (9, True, False)
        assert (complete_sets(view, BO, hand), spares(view, BO, hand)) == ([], ())


def test_it_keeps_a_card_that_it_could_spare_from_a_rival_who_probably_lacks_it():
    table = Table("signal mirror mirror pot", hands={BO: "rope " * 3}, sets={BO: FOUR_SETS}, seats=2)
    situation = Situation(RULES, table.view(ANA), ANA, table.actions(), Chance.seeded(1))
    assert play(replace(LEVELS["hard"], wariness=0, hands_sampled=0), situation).action == Discard("mirror")
    action, _, reason = play(LEVELS["hard"], situation)
    assert action == Discard("pot")
    assert reason.startswith("{seat 1} is less likely to want this")
    assert "than the Mirror" in reason


def test_the_evaluation_favours_whoever_is_nearer_a_rescue():
    state = Table("signal mirror", sets={ANA: THREE_SETS}, hands={BO: "pot rope"}, seats=2, drawn=False).state
    assert EVALUATION(state, BO) < 0.5 < EVALUATION(state, ANA)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (Table("filtered-water filter", round=1), "It gives you Water."),
        (Table("stew pot", sets={ANA: "stew"}), "You have no place for it"),
        (Table("flint-fire", discards="flint", drawn=False), "It goes with your Flint Fire"),
        (Table("pot", discards="", drawn=False), "no discard to take"),
        (Table("", sets={ANA: "tarp-tent"}), "You must discard"),
        (Table("hypothermia pot", sets={BO: THREE_SETS}), "loses their Match Fire"),
        (Table("pot rope", deck="", discards=""), "The race is stuck"),
        (Table("signal mirror", sets={ANA: FOUR_SETS}), "wins the game"),
    ],
)
def test_a_reason_gives_the_cause(table, words):
    assert words in advice("hard", table).reason


def test_every_decision_of_a_carelessly_played_seat_gets_a_legal_move_and_a_short_reason():
    quick, advised = replace(LEVELS["hard"], budget=Budget(1, batch=2)), set()
    for seats, hand_limit in [(2, False), (2, True), (5, False)]:
        state, chance = RULES.setup(Options(hand_limit, games=2), seats, 1), Chance.seeded(seats)
        while not state.over:
            seat = RULES.to_act(state)[0]
            actions = RULES.actions(state, seat)
            action, _, reason = play(quick, Situation(RULES, RULES.view(state, seat), seat, actions, chance))
            assert action in actions
            assert 0 < len(with_names(reason, default_seats(["human"] * seats))) <= LONGEST_REASON
            advised.add(type(action))
            RULES.apply(state, seat, action if chance.below(5) else chance.pick(actions))
    assert advised >= {Pass, Draw, TakeDiscard, Lay, Injure, Cure, Discard, Signal, Ready}
