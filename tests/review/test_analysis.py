import dataclasses

import pytest

from game.ai.policy import Choice
from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.review import analysis
from game.review.comparison import Comparison
from game.review.decisions import history_of, human_seats
from game.review.methods import METHODS, Effort
from game.review.report import worded
from game.rules.out_alive.actions import Discard
from game.storage.saves.save_file import STEP_LIMIT
from tests.host.finished_matches import finished
from tests.host.hosting import new_match
from tests.review.reviewing import TABLES, near, review_near, verdict_on, with_a_blunder
from tests.secrecy.twins import twin_match

each_game = pytest.mark.parametrize("game", METHODS)


@each_game
def test_a_planted_blunder_is_found_and_put_first(game):
    match, position = with_a_blunder(game)
    worst = review_near(match, position).findings[0]
    assert worst.cost.position == position
    assert worst.played.action == match.steps[position].action
    assert worst.advised.action in match.rules.actions(match.states[position], 0)
    assert worst.played.label != worst.advised.label
    assert worst.reason
    assert worst.cost.amount - worst.cost.margin > METHODS[game].least_cost
    assert "{seat" not in str(worst.table) + worst.reason + worst.decision.prompt


def hards_own_play(game):
    """Outlive's Hard is slow, so it plays only the last Day."""
    for seed in range(20):
        match = new_match(game, TABLES[game], seed)
        while game == "outlive" and match.view(0).round < match.view(0).rounds:
            autoplay(match, 1)
        start = len(match.steps)
        autoplay(match, STEP_LIMIT, "hard")
        history = history_of(match, 0)
        if len(hards := [each for each in history.decisions if each.position >= start]) >= 15:
            return history._replace(decisions=hards)
    raise AssertionError("the human never lasts long enough")


@each_game
def test_little_is_found_in_hards_own_play(game, monkeypatch):
    monkeypatch.setitem(METHODS, game, dataclasses.replace(METHODS[game], effort=Effort(2, 2, 18)))
    verdict = verdict_on(hards_own_play(game))
    assert verdict.agreed > 0.6 * verdict.judged > 0
    assert sum(cost.amount for cost in verdict.costs) < 3 * METHODS[game].least_cost


def early_mistakes(match):
    """The review of a few early decisions, when much is still face down."""
    history = history_of(match, 0)
    history = history._replace(decisions=history.decisions[12:20])
    return worded(history, verdict_on(history), match.seats)


@pytest.fixture
def every_cost_shown(monkeypatch, few_trials):
    monkeypatch.setattr(analysis, "_CERTAINTY", -1e9)
    for game, method in METHODS.items():
        monkeypatch.setitem(METHODS, game, dataclasses.replace(method, least_cost=-1e9))


def randomly_played(game):
    matches = (new_match(game, TABLES[game], seed) for seed in range(20))
    for match in matches:
        autoplay(match, 120, "random")
        if len(history_of(match, 0).decisions) >= 20:
            return match
    raise AssertionError("the human never lasts long enough")


@each_game
@pytest.mark.usefixtures("every_cost_shown")
def test_a_twin_with_other_secrets_and_another_seed_gets_the_same_review(game):
    match = randomly_played(game)
    review, twin = early_mistakes(match), twin_match(match, 0, Chance(7))
    assert match.rules.position(twin.states[20]) != match.rules.position(match.states[20])
    assert review.findings
    assert early_mistakes(twin) == review


@pytest.mark.usefixtures("every_cost_shown")
def test_the_twins_would_catch_a_review_that_peeks(monkeypatch):
    match = randomly_played("out-alive")

    def peeking_review(match):
        def true_state(view, chance):
            fitting = (state.copy() for state in match.states if match.rules.view(state, 0) == view)
            return next(fitting, None) or honest_sample(view, chance)

        def trial(comparison):
            with monkeypatch.context() as patch:
                patch.setattr(match.rules, "sample", true_state)
                return honest_trial(comparison)

        monkeypatch.setattr(Comparison, "trial", trial)
        return early_mistakes(match)

    honest_trial, honest_sample = Comparison.trial, match.rules.sample
    assert peeking_review(match) != peeking_review(twin_match(match, 0, Chance(7)))


def test_what_happened_afterwards_does_not_change_a_cost():
    match, position = with_a_blunder("out-alive")
    other = match.branch(position + 1)
    autoplay(other, STEP_LIMIT, "random")
    assert other.steps != match.steps
    costs = [
        {cost.position: cost[:5] for cost in review_near(each, position).verdict.costs}
        for each in (match, other)
    ]
    assert costs[0][position] == costs[1][position]


@pytest.fixture
def scripted(monkeypatch):
    """Reviews a game in which Hard always differs, with trials that give `gap(position, number)`."""

    def review(gap, reason=str):
        history, tried = history_of(finished("out-alive"), 0), {}

        def trial(comparison):
            position = comparison.decision.position
            tried[position] = tried.get(position, 0) + 1
            return gap(position, tried[position])

        monkeypatch.setattr(Comparison, "trial", trial)
        monkeypatch.setattr(
            analysis,
            "hards_choice",
            lambda rules, seat, past: Choice(Discard("x"), reason=reason(past.position)),
        )
        return worded(history, verdict_on(history), finished("out-alive").seats)

    return review


def test_bad_luck_in_the_first_trials_is_not_reported(scripted):
    effort = METHODS["out-alive"].effort
    review = scripted(lambda position, number: 50 * (number <= effort.screening + effort.ranking))
    assert not review.findings
    assert "None of the rest clearly cost 2% or more." in review.summary


def test_a_cost_within_its_own_noise_is_only_counted(scripted):
    review = scripted(lambda position, number: 3 + 60 * (-1) ** number)
    assert not review.findings
    assert f"{review.verdict.unproven} may have, but that could be luck." in review.summary


def test_at_most_five_are_shown_the_costliest_first(scripted):
    review = scripted(lambda position, number: position)
    last = [each.position for each in history_of(finished("out-alive"), 0).decisions[-5:]]
    assert [finding.cost.amount for finding in review.findings] == last[::-1]


def test_a_repeated_mistake_is_shown_once_at_its_worst(scripted):
    review = scripted(lambda position, number: position, reason=lambda position: "The same.")
    [finding] = review.findings
    assert finding.cost.position == history_of(finished("out-alive"), 0).decisions[-1].position
    assert f"the same advice at {review.verdict.judged - 1} other decisions" in finding.estimate
    assert "Only 1 mistake clearly cost" in review.summary


def test_under_older_rules_what_cannot_be_played_today_is_skipped_and_said():
    match, position = with_a_blunder("out-alive")
    history = near(history_of(match, 0), position)
    illegal, unplayable, *rest = history.decisions
    broken = [illegal._replace(played=Discard("gone")), unplayable._replace(view=None), *rest]
    older = history._replace(decisions=broken, older_rules=True)
    review = worded(older, verdict_on(older), match.seats)
    assert review.findings[0].cost.position == position
    assert (review.verdict.skipped, review.verdict.judged) == (2, len(rest))
    assert "older rules" in review.summary
    assert "2 decisions that today’s rules do not allow" in review.summary
    with pytest.raises(AttributeError):
        verdict_on(older._replace(older_rules=False))


def test_only_what_a_human_played_is_reviewed_when_a_seat_changed_hands():
    match = new_match("out-alive", "human easy")
    autoplay(match, 20)
    match.reseat(0, "easy")
    match.reseat(1, "human")
    autoplay(match, STEP_LIMIT)
    assert human_seats(match) == [0, 1]
    assert max(each.position for each in history_of(match, 0).decisions) < 20
    assert min(each.position for each in history_of(match, 1).decisions) >= 20
