import pytest
from msgspec.structs import replace

from game.rules.ravine.actions import Craft, Use
from game.rules.ravine.content import BringHome, Gather, KeepHearts, Make, Repel, StaySane
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import Options
from tests.rules.ravine.builder import ANA, CONTENT, RULES, Table


def aiming(*goals):
    """A party of three out of four, which has foraged twice, lit a fire, used a Spear and gone mad once."""
    table = Table((4, 3, 4, 0), hands={ANA: "spear"}).forage({ANA: 2}, "wood stone").prepare()
    table.play(ANA, Craft("fire")).night("cougar").play(ANA, Use("spear", ANA)).health_check("pacifist")
    table.state.content = replace(
        CONTENT, scenario={"mine": replace(CONTENT.scenario["monsoon"], goals=goals)}
    )
    table.state.options = Options(scenario="mine")
    return table


@pytest.mark.parametrize(
    ("met", "missed", "standing"),
    [
        (BringHome(3), BringHome(6), "3 alive"),
        (KeepHearts(5), KeepHearts(6), "5 of 6"),
        (Make("fire"), Make("fire", 2), "1 of 2"),
        (Gather(2), Gather(3), "2 of 3"),
        (Repel(1), Repel(2), "1 of 2"),
        (StaySane(1), StaySane(0), "1 drawn"),
    ],
)
def test_each_goal_follows_what_the_party_has_done(met, missed, standing):
    first, second = RULES.goal_progress(RULES.view(aiming(met, missed).state, None))
    assert (first.met, second) == (True, (False, standing))


def test_a_rescue_with_the_first_goal_wins_a_star_for_each_goal_met():
    outcome = RULES.outcome(aiming(BringHome(2), BringHome(4), Repel(1)).night("the-rescue").state)
    assert (len(outcome.winners), outcome.stars) == (4, (True, False, True))


def test_a_rescue_without_the_first_goal_loses_and_earns_no_star():
    outcome = RULES.outcome(aiming(BringHome(4), BringHome(2), Repel(1)).night("the-rescue").state)
    assert (outcome.winners, outcome.stars) == ((), (False,) * 3)


def test_a_standard_game_has_no_goals_and_no_stars():
    state = Table().night("the-rescue").state
    assert (RULES.goal_progress(RULES.view(state, None)), RULES.outcome(state).stars) == ([], ())


def test_a_briefing_is_worded_from_the_scenario():
    content = aiming(Make("fire", 3), BringHome(6), StaySane(0)).state.content
    scenario = replace(content.scenario["mine"], nights=9, wreckage=False, supplies=("wood", "wood"))
    briefing = Ravine(replace(content, scenario={"mine": scenario})).scenarios()["mine"]
    assert briefing.goals == ("Light the Fire 3 times", "Bring everyone home", "Draw no Madness")
    assert briefing.changes == (
        "The Night pile has 9 cards.",
        "The animal nights stay in the box.",
        "Nobody is dealt Wreckage.",
        "The camp starts with 2 Wood.",
        "You win only with the first goal.",
    )
