"""The conformance checks can fail, and each for its own reason."""

from itertools import count

import pytest

from game.ai.policy import Choice
from game.core.rules import AnyRules
from game.rules import standard_rules
from game.rules.ravine.rules import Ravine
from tests.rules import broken, conformance
from tests.rules.conformance import Playthrough

FAULTS = {
    conformance.someone_can_act_until_the_game_ends: {
        broken.Stalls: "nobody can act",
        broken.LeavesNoAnswer: "must act but has no action",
        broken.NeverEnds: "does not end",
        broken.ImprovisesBadly: "is refused",
    },
    conformance.the_outcome_scores_every_player: {broken.ScoresNobody: "one score for each"},
    conformance.listed_actions_are_exactly_those_not_refused: {
        broken.ListsTwice: "listed twice",
        broken.AllowsAnything: "allowed but not listed",
        broken.RefusesWhatItLists: "listed but refused",
        broken.GivesNoReason: "without a reason",
    },
    conformance.every_position_lists_the_candidates_that_are_not_refused: {
        broken.OmitsAnActionOnce: "leaves out",
        broken.AddsAnActionOnce: "which it refuses",
    },
    conformance.components_are_conserved: {broken.DropsDiscards: "components changed"},
    conformance.copies_and_views_are_independent: {broken.SharesItsStream: "changed its original"},
    conformance.a_game_restored_at_every_decision_plays_the_same: {broken.ForgetsTheLead: "restored view"},
    conformance.actions_and_events_survive_json: {broken.OmitsEvents: "not in the schema"},
    conformance.views_hold_no_secret: {broken.ShowsTheNextNight: r"tells a secret in \['vision'\]"},
    conformance.actions_and_refusals_tell_no_secret: {
        broken.PeeksToList: "the actions tell a secret",
        broken.PeeksToRefuse: "a refusal tells a secret",
    },
    conformance.events_tell_no_secret: {broken.AnnouncesTheNextNight: "the events of .* tell a secret"},
    conformance.a_secret_choice_shows_nothing_until_it_is_revealed: {broken.NamesTheBallot: "can tell Vote"},
    conformance.a_sample_gives_the_same_view: {broken.SamplesTooFew: "other components"},
    conformance.samples_vary_what_is_hidden: {broken.SamplesOneDeal: "never differ"},
    conformance.chance_and_reveals_bar_undo: {
        broken.RollsQuietly: "used chance",
        broken.DrawsQuietly: "revealed something",
    },
    conformance.undo_restores_the_exact_position: {broken.CountsOutsideTheState: "another position"},
}


def played(rules: type[AnyRules]) -> Playthrough:
    return Playthrough(rules(standard_rules(rules.key).content), rules.schema.options(), seats=4, seed=0)


def test_every_check_has_a_fault_to_catch():
    assert set(FAULTS) == set(conformance.CHECKS)


@pytest.mark.parametrize(
    ("check", "rules", "complaint"),
    [
        pytest.param(check, rules, complaint, id=rules.__name__)
        for check, faults in FAULTS.items()
        for rules, complaint in faults.items()
    ],
)
def test_a_broken_promise_is_caught(check, rules, complaint, monkeypatch):
    monkeypatch.setattr(conformance, "MOST_DECISIONS", 1000)
    with pytest.raises(AssertionError, match=complaint):
        check(played(rules))


def test_an_order_that_depends_on_the_hash_seed_is_caught():
    with pytest.raises(AssertionError, match="another process"):
        conformance.other_processes_play_the_same([played(broken.ListsInHashOrder)])


def test_a_policy_that_keeps_state_is_caught():
    game, calls = played(Ravine), count()

    def chatty(situation):
        return Choice(situation.actions[0], f"That makes {next(calls)}.")

    with pytest.raises(AssertionError, match="for its twin"):
        conformance.a_policy_cannot_tell_a_twin(game, chatty, game.landmarks)
