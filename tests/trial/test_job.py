import multiprocessing
import time

import pytest

from game.commands.simulate import simulate
from game.rules import GAMES, standard_rules
from game.trial.job import Trial, play
from game.trial.plan import first_plan, plans_for
from tests.editing.hand_written import draft_of

GOALS = ", ".join(['{ type = "bring-home", least = 1 }'] * 3)
WINTER = f'[scenario.mine]\nname = "Mine"\nstory = "Cold."\nnights = 9\nart = "⛺"\ngoals = [{GOALS}]\n'


def plan_for(rules):
    return first_plan(rules, plans_for(rules))


def finished(trial):
    while trial.running:
        time.sleep(0.01)
    return trial


@pytest.mark.parametrize("game", GAMES)
def test_every_game_starts_at_its_usual_table_and_gives_a_length(game):
    plan = plan_for(standard_rules(game))
    played = play(plan.setup(), 0)
    assert (plan.seats, played.finished) == (GAMES[game].usual_seats, True)
    assert played.length > 1


def test_the_wins_are_those_that_simulate_reports_for_the_first_seat():
    setup = plan_for(standard_rules("out-alive")).setup()
    wins = [play(setup, number).win for number in range(8)]
    assert 0 < sum(wins) / 8 == simulate(setup, 8).seats[0].win_rate < 1


def test_a_change_to_an_expansion_is_tried_with_the_expansions():
    key = next(key for key, room in standard_rules("outlive").content.room.items() if room.expansion)
    assert plan_for(draft_of(f"room.{key}.copies = 2", "outlive").rules).options.expansions == ("all",)


def test_a_new_scenario_is_tried_beside_the_usual_game():
    plan = plan_for(draft_of(WINTER).rules)
    assert (plan.options.scenario, plan.standard_options.scenario) == ("mine", "")


def test_the_process_plays_both_sets_of_cards_and_a_later_trial_plays_only_what_is_new():
    draft = draft_of("tool.rope.copies = 9", "out-alive")
    plan = plan_for(draft.rules)
    trial = Trial(plan, draft.content, games=3)
    trial.start()
    expected = [(play(plan.setup(), number), play(plan.setup(draft.content), number)) for number in range(3)]
    assert finished(trial).pairs == expected
    assert Trial(plan, draft.content, trial, games=3).pairs == expected
    assert Trial(plan, draft.standard, trial, games=3).pairs == []


def test_cancelling_ends_the_process_and_an_error_in_it_is_reported():
    rules = standard_rules("ravine")
    cancelled, broken = Trial(plan_for(rules), rules.content), Trial(plan_for(rules), "no content")
    cancelled.start()
    broken.start()
    assert "AttributeError" in finished(broken).failure
    cancelled.cancel()
    assert len(finished(cancelled).pairs) < cancelled.games
    assert cancelled.failure is None
    assert not [each for each in multiprocessing.active_children() if each.name == "trial"]
