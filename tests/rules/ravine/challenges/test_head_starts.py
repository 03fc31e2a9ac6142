import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.ravine.content import BringHome, Make
from game.rules.ravine.playability import PLAYABILITY
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import Options
from tests.rules.ravine.builder import CONTENT, RULES


def started(key, seats=4, **options):
    return RULES.setup(Options(scenario=key, **options), seats, 1)


def with_scenario(**fields):
    return replace(CONTENT, scenario={"mine": replace(CONTENT.scenario["monsoon"], **fields)})


def test_eight_scenarios_are_offered():
    assert list(RULES.scenarios()) == list(CONTENT.scenario)
    assert len(CONTENT.scenario) == 8


@pytest.mark.parametrize("key", CONTENT.scenario)
@pytest.mark.parametrize("seats", [3, 6])
def test_a_scenario_keeps_every_card_and_can_be_sampled_saved_and_played_out(key, seats):
    state, chance = started(key, seats), Chance.seeded(key)
    box = RULES.components(RULES.setup(Options(), seats, 1))
    assert RULES.components(state) == RULES.components(RULES.sample(RULES.view(state, 0), chance)) == box
    assert RULES.restore(RULES.position(state), Options(scenario=key)) == state
    while waiting := RULES.to_act(state):
        RULES.apply(state, waiting[0], chance.pick(RULES.actions(state, waiting[0])))
    assert RULES.components(state) == box
    assert len(RULES.outcome(state).stars) == 3


def test_a_scenario_sets_the_other_options_itself():
    state = started("the-long-wait", nights=5, five_hearts=True)
    assert (len(state.night_deck), state.full_health(0)) == (CONTENT.scenario["the-long-wait"].nights, 6)


def test_nights_and_wreckage_can_stay_in_the_box_and_supplies_start_in_camp():
    content = with_scenario(without_nights=("animal",), wreckage=False, supplies=("wood", "tarp", "shelter"))
    state = Ravine(content).setup(Options(scenario="mine"), 4, 1)
    assert "animal" not in {CONTENT.night[card].kind for card in state.night_deck}
    assert not any(player.hand for player in state.players)
    assert (state.pile, state.shelters) == (("wood", "tarp"), ("shelter",))


def test_each_seat_can_start_with_its_own_madness():
    dealt = [each.card for player in started("not-ourselves").players for each in player.afflictions]
    assert len(set(dealt)) == 4


def test_an_unknown_scenario_is_refused_by_name():
    assert "monsoon" in RULES.setup_refusal(Options(scenario="monsun"), 4)


def test_a_standard_scenario_whose_cards_a_pack_has_removed_is_left_out_and_is_no_fault():
    content = replace(CONTENT, madness={key: c for key, c in CONTENT.madness.items() if key != "pacifist"})
    assert not list(PLAYABILITY.flaws(content))
    assert "not-ourselves" not in Ravine(content).scenarios()
    assert "'pacifist'" in Ravine(content).setup_refusal(Options(scenario="not-ourselves"), 4)


@pytest.mark.parametrize(
    ("fields", "where", "cause"),
    [
        ({"supplies": ("wod",)}, "scenario.mine.supplies", "'wod'"),
        ({"supplies": ("moose",)}, "scenario.mine.supplies", "'moose'"),
        ({"supplies": ("taser", "taser")}, "scenario.mine.supplies", "the box has 1"),
        ({"madness": ("hunger",)}, "scenario.mine.madness", "lasting Madness"),
        ({"goals": (BringHome(1), BringHome(2), Make("raft"))}, "scenario.mine.goals", "'raft'"),
        ({"nights": 41}, "scenario.mine", "Night cards for at most"),
    ],
)
def test_a_packs_scenario_that_cannot_be_set_up_is_a_fault(fields, where, cause):
    (problem,) = PLAYABILITY.flaws(with_scenario(**fields))
    assert problem.where == where
    assert cause in problem.cause
