import pytest
from msgspec.structs import replace

from game.ai.outlive.day.rival_visits import horde_visits
from game.ai.outlive.evaluation import EVALUATION, goal_points
from game.ai.outlive.goal_bonuses import NO_BONUSES, goal_bonuses
from game.rules.outlive.actions import Move
from game.rules.outlive.challenges import goals as g
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.options import Options
from tests.ai.outlive.positions import LAST_ROUND, ME, PLANNING_LEVELS, RIVAL, RULES, Position

SCENARIO = next(iter(RULES.content.scenario))


def solo(position, *goals, escalation=0):
    """The rival becomes the Horde, with all its cards to come."""
    state, content = position.state, position.state.content
    scenario = replace(content.scenario[SCENARIO], changes=(), goals=goals)
    state.content = replace(content, scenario={SCENARIO: scenario})
    state.options = replace(state.options, scenario=SCENARIO, escalation=escalation)
    state.horde = state.first = RIVAL
    state.horde_deck, position.rival.rooms = tuple(content.horde.card), ()
    return position


@pytest.mark.parametrize("level", PLANNING_LEVELS)
@pytest.mark.parametrize(("goal", "place"), [(g.Win(), "forest"), (g.Claim("hare"), "mine")], ids=str)
def test_it_gives_up_meat_for_the_prey_that_a_goal_names(level, goal, place):
    position = solo(Position(round=LAST_ROUND, water=1).strip(), goal)
    set_pile(position.state, "forest", ("stag",))
    set_pile(position.state, "mine", ("hare",))
    assert position.day(Hero(5, "fairground")).move(level) == Move(0, place)


@pytest.mark.parametrize(("goal", "place"), [(g.Win(), "dam"), (g.LowGauge(0), "military-base")], ids=str)
def test_it_gives_up_recruits_for_a_goal_of_a_low_gauge(goal, place):
    position = Position(round=LAST_ROUND, airlock=3, gauge=1, water=2, microchip=1)
    position = solo(position.strip(but=["dam", "military-base"]), goal)
    position.state.sites["dam"].stock = 2
    assert position.day(Hero(3, "forest")).move("hard") == Move(0, place)


@pytest.mark.parametrize("key", RULES.content.scenario)
def test_each_scenario_with_a_goal_beyond_its_score_has_a_bonus(key):
    special = any(not isinstance(goal, g.Win | g.Points) for goal in RULES.content.scenario[key].goals)
    assert (goal_bonuses(RULES.setup(Options(scenario=key), 1, 1)) != NO_BONUSES) == special


def test_the_evaluation_leaves_goals_out():
    def judged(goal):
        position = solo(Position(water=1), goal)
        position.me.trophies = ("hare",)
        return EVALUATION(position.state, ME), goal_points(position.state, ME)

    (plain, none), (same, star) = judged(g.Win()), judged(g.Claim("hare"))
    assert (same, none) == (plain, 0)
    assert star > 0


@pytest.mark.parametrize(("infected", "safe"), [("forest", "mine"), ("mine", "forest")])
def test_it_keeps_away_from_a_horde_hero_once_that_raises_the_gauge(infected, safe):
    position = solo(Position(round=LAST_ROUND, water=1).strip(), g.Win(), escalation=len(RULES.content.twist))
    set_pile(position.state, "forest", ("goat",))
    set_pile(position.state, "mine", ("goat",))
    position.day(Hero(4, "fairground"), rivals=(Hero(3, infected, active=True),))
    assert position.move("medium") == Move(0, safe)


def test_the_hordes_next_visit_is_predicted_from_the_cards_that_are_left():
    position = solo(Position(), g.Win())
    state = position.state
    state.horde_deck = ("dam-first", "base-first")
    state.horde_cards = tuple(card for card in state.content.horde.card if card not in state.horde_deck)
    position.day(Hero(3, "mine"), rivals=(Hero(5, "forest"),))
    visits = horde_visits(RULES.view(state, ME), RIVAL)
    assert {each.location: each.chance for each in visits} == {"dam": 0.5, "military-base": 0.5}
