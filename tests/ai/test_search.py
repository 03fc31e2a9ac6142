from dataclasses import replace

from game.ai.policy import Situation
from game.ai.search import Budget, search
from game.core.chance import Chance
from game.rules import standard_rules

RULES = standard_rules("out-alive")


def opening(seed=1):
    return RULES.setup(RULES.schema.options(), 2, seed)


def asked(state):
    seat = RULES.to_act(state)[0]
    return Situation(RULES, RULES.view(state, seat), seat, RULES.actions(state, seat), Chance.seeded("test"))


def test_every_option_meets_the_same_states_and_luck_and_none_is_the_truth():
    state, met = opening(), {"a": [], "b": []}

    def trial(world, option, chance):
        met[option].append((world.deck, tuple(world.hands), chance.below(10**6)))
        world.deck = ()  # Which no other trial may notice.
        return 0

    search(asked(state), "ab", trial, Budget(trials=16))
    seat = state.turn
    assert met["a"] == met["b"]
    assert len(set(met["a"])) == 8
    assert all(
        hands[seat] == state.hands[seat] and deck not in ((), state.deck) for deck, hands, _ in met["a"]
    )


def test_a_small_steady_edge_is_found_under_much_luck_and_the_losers_are_dropped_early():
    estimates = search(
        asked(opening()), [0, 2, 1], lambda _, edge, chance: chance.below(1000) + edge, Budget(300)
    )
    assert estimates[0].option == 2
    assert sum(len(each.results) for each in estimates) == 3 * Budget(300).batch


def test_the_budget_is_kept_when_nothing_tells_the_options_apart():
    estimates = search(asked(opening()), "abc", lambda *_: 1, Budget(trials=50))
    assert sum(len(each.results) for each in estimates) == 48
    assert estimates[0].option == "a"


def test_a_loyal_search_keeps_the_first_option_unless_it_is_clearly_beaten():
    def pick(loyalty):
        results = {"first": iter([0, 0, 0, 0]), "second": iter([3, -2, 2, -2])}
        budget = Budget(trials=8, loyalty=loyalty)
        return search(asked(opening()), [*results], lambda _, name, __: next(results[name]), budget)[0].option

    assert (pick(0), pick(1)) == ("second", "first")


def test_an_option_that_was_dropped_is_never_the_answer():
    results = {"a": iter([1] * 4), "b": iter([1.5] * 8), "c": iter([9, -9, 9, -9, 9, 9, 9, 9])}
    estimates = search(asked(opening()), "abc", lambda _, name, __: next(results[name]), Budget(trials=20))
    assert estimates[0].option == "c"


def test_a_search_that_runs_out_of_time_gives_the_best_so_far():
    hurried = replace(asked(opening()), out_of_time=lambda: True)
    estimates = search(hurried, [0, 2, 1], lambda _, edge, __: edge, Budget(300, loyalty=1))
    assert [(each.option, len(each.results)) for each in estimates] == [(2, 1), (0, 1), (1, 1)]
