import pytest

from game.rules.ravine.actions import Agree, Craft, Decline, Defer, Forage, Ready, Say, TellVision
from game.rules.ravine.events import VisionTold
from game.rules.ravine.talk import CALL_LIMIT, PLAN_DAYS, standing_plan
from tests.rules.ravine.builder import ANA, BO, CLEO, RULES, Table

SHELTER = Say("build", item="shelter")


def test_each_teammate_answers_a_call_in_turn_and_the_answers_are_recorded():
    table = Table().day().play(BO, SHELTER)
    assert table.to_act == [CLEO]
    table.play(CLEO, Agree()).play(ANA, Decline())
    (call,) = table.state.calls
    assert (call.seat, call.agreed, call.declined, table.to_act) == (BO, (CLEO,), (ANA,), [ANA, BO, CLEO])


def test_an_answer_binds_nobody():
    table = Table().day().play(ANA, Say("rest", to=BO)).play(BO, Agree())
    assert Forage(3) in table.actions(BO)


def test_only_those_who_have_yet_to_choose_hear_about_the_day():
    table = Table().day().play(BO, Forage(0))
    assert table.refusal(ANA, Say("rest", to=BO)) == "Bo has no choice left."
    assert table.play(ANA, Say("forage")).to_act == [CLEO]


def test_only_a_teammate_with_food_can_be_asked_to_keep_it():
    table = Table(hands={BO: "vodka", CLEO: "wood"}).prepare()
    assert table.refusal(ANA, Say("keep", to=CLEO)) == "Cleo has no food."
    assert table.refusal(ANA, Say("keep", to=BO)) is None


def test_a_call_is_not_repeated_and_calls_are_capped_until_the_next_phase():
    table = Table((4, 4, 0)).day()
    calls = [action for action in table.actions(ANA) if isinstance(action, Say)]
    for say in calls[:CALL_LIMIT]:
        table.play(ANA, say).play(BO, Decline())
    assert table.refusal(ANA, calls[0]) == "You have just said that."
    assert table.refusal(ANA, calls[CALL_LIMIT]) == "You have made all 4 of your calls for now."
    assert table.prepare().refusal(ANA, SHELTER) is None


def test_a_sole_survivor_has_nobody_to_talk_to():
    assert Table((4, 0, 0)).prepare().actions(ANA) == [Ready()]


def test_a_bone_circle_can_be_proposed_once_the_camp_has_a_piece():
    circle = Say("build", item="bone-circle")
    assert circle not in Table().day().actions(ANA)
    assert circle in Table(hands={BO: "bone-pile"}).day().actions(ANA)


def test_a_plan_outlasts_other_calls_and_then_lapses():
    table = Table((4, 4, 0)).prepare().play(ANA, SHELTER).play(BO, Agree())
    table.play(ANA, Say("help")).play(BO, Agree())
    standing = [len(table.night(card).dawn().state.calls) for card in ("owl", "starlight", "crickets")]
    assert standing == [1] * (PLAN_DAYS - 1) + [0]


def test_a_plan_ends_when_it_is_built_or_replaced():
    table = Table((4, 4, 0), hands={ANA: "wood stone"}).prepare().play(ANA, SHELTER).play(BO, Agree())
    table.play(BO, Say("build", item="spear")).play(ANA, Agree())
    assert [call.say.item for call in table.state.calls] == ["spear"]
    assert standing_plan(table.play(ANA, Craft("spear")).state) is None


@pytest.mark.parametrize(("phase", "finish"), [(Table.day, Forage(0)), (Table.prepare, Ready())])
def test_a_seat_that_defers_goes_on_once_the_others_have_finished_or_deferred(phase, finish):
    table = phase(Table()).play(ANA, Defer())
    assert table.to_act == [BO, CLEO]
    assert table.play(BO, finish).play(CLEO, Defer()).to_act == [ANA, CLEO]
    assert table.refusal(ANA, Defer()) == "You have let the others go first already."


def test_a_seat_that_agrees_to_a_call_may_act_at_once_though_it_had_deferred_or_finished():
    table = Table().prepare().play(BO, Defer()).play(CLEO, Ready()).play(ANA, Say("help"))
    assert table.play(BO, Agree()).play(CLEO, Agree()).to_act == [ANA, BO, CLEO]


def test_a_told_vision_is_known_to_everyone_and_is_told_once():
    table = Table().stack_nights("cougar owl").forage({ANA: 1}, "dream-cap").prepare()
    assert (RULES.view(table.state, BO).vision, TellVision() in table.actions(BO)) == ((), False)
    table.play(ANA, TellVision())
    assert table.happened(VisionTold) == [VisionTold(ANA, ("cougar", "owl"))]
    assert TellVision() not in table.actions(ANA)
    assert RULES.view(table.night().state, None).vision == ("owl",)
