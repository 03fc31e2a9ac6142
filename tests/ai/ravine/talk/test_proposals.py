import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Agree, Craft, Decline, Defer, Forage, Ready, Say, TellVision
from tests.ai.ravine.positions import choice, play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, Table

HUMANS = (ANA,)
NEARLY_A_SHELTER = {BO: "wood wood stone", CLEO: "stone fiber"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_vision_is_told_before_anything_else(level):
    table = Table().stack_nights("cougar owl").forage({BO: 1}, "dream-cap").prepare()
    action, remark, _ = choice(table, BO, level, HUMANS)
    assert action == TellVision()
    assert "Cougar, then Owl" in remark


@pytest.mark.parametrize("level", LEVELS)
def test_a_human_prepares_before_being_asked_for_materials(level):
    table = Table(hands={ANA: "wood wood stone stone", BO: "fiber fiber"}).prepare()
    assert play_out(table, level, HUMANS) == [Defer(), Defer()]
    assert table.to_act == [ANA]
    assert isinstance(play_out(table.play(ANA, Ready()), level, HUMANS)[0], Craft)


def test_a_human_who_lets_the_others_go_first_has_the_last_word():
    table = Table(hands={BO: "wood"}).prepare()
    play_out(table, humans=HUMANS)
    assert play_out(table.play(ANA, Defer()), humans=HUMANS) == [Craft("fire")]
    assert table.to_act == [ANA]


def test_a_hint_never_waits_for_another_human():
    assert isinstance(choice(Table().day(), ANA, "hard", (ANA, BO)).action, Forage)


@pytest.mark.parametrize(
    ("table", "say"),
    [
        (lambda: Table(hands=NEARLY_A_SHELTER).day(), Say("build", item="shelter")),
        (lambda: Table((4, 4, 0), pile="bone-pile " * 3).day(), Say("build", item="bone-circle")),
        (lambda: Table((2, 6, 4)).day(), Say("rest", to=ANA)),
        (lambda: Table((4, 1, 4), hands={ANA: "trout"}).prepare(), Say("help")),
    ],
)
def test_a_teammate_makes_proposals_to_a_human_but_not_among_ai_seats(table, say):
    action, remark, _ = choice(table(), BO, humans=HUMANS)
    assert action == say
    assert remark
    assert not isinstance(choice(table(), BO).action, Say)


@pytest.mark.parametrize(("answer", "crafts"), [(Agree(), False), (Decline(), True)])
def test_a_plan_that_a_human_turns_down_is_dropped_and_not_put_again(answer, crafts):
    table = Table(hands={BO: "wood wood stone stone fiber"}).day()
    play_out(table, humans=HUMANS)
    assert not any(isinstance(done, Say) for done in play_out(table.play(ANA, answer), humans=HUMANS))
    done = play_out(table.prepare().play(ANA, Ready()), "easy", HUMANS)
    assert any(isinstance(action, Craft) for action in done) == crafts
