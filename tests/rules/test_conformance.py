"""Every registered game keeps the rules contract, at every seat count."""

from functools import cache
from typing import Any, NamedTuple

import msgspec
import pytest

from game.ai import policies
from game.ai.policy import Choice
from game.core.chance import Chance
from game.rules import GAMES, standard_rules
from tests.rules import conformance
from tests.rules.conformance import Playthrough
from tests.secrecy import leaks

EXTRA_TABLES: dict[str, list[tuple[int, dict[str, Any]]]] = {
    "ravine": [(3, {"nights": 4}), (6, {"nights": 38, "five_hearts": True, "no_lucky_nights": True})],
    "outlive": [
        (1, {"horde": "nightmare", "expansions": ["all"], "confirm_turns": False}),
        (1, {"scenario": "the-long-dry", "escalation": 10}),
        *((seats, {"expansions": ["all"]}) for seats in (1, 2, 3, 4)),
    ],
    "survivor": [
        (4, {"short": False, "riddle_seconds": 0, "hint_seconds": 0, "sketch_seconds": 0}),
        (7, {"short": False, "people": [0, 1, 3], "recent": ["r01/team", "o01/individual"]}),
        (4, {"tribes": ["tagi", "tagi", "pagong", "pagong"], "people": [0, 1, 2], "answers": "spoken"}),
    ],
    "out-alive": [(2, {"games": 2}), (3, {"hand_limit": True})],
}
"""Seat counts with options, played besides the default options at each seat count that allows them."""

DECISIONS_PER_TABLE = 200
"""Games are played until there are this many decisions, so a long game costs little more than a short one."""
DECISIONS_PER_POLICY = 6


class Table(NamedTuple):
    game: str
    seats: int
    options: msgspec.Struct

    def __str__(self) -> str:
        default = type(self.options)()
        names = (n for n in default.__struct_fields__ if getattr(self.options, n) != getattr(default, n))
        return "-".join((self.game, str(self.seats), *names))


def tables(game: str) -> list[Table]:
    rules = standard_rules(game)
    default = rules.schema.options()
    usual = [
        Table(game, seats, default) for seats in rules.seat_counts if not rules.setup_refusal(default, seats)
    ]
    extra = EXTRA_TABLES.get(game, [])
    return usual + [Table(game, seats, msgspec.convert(options, type(default))) for seats, options in extra]


def table_with_hidden_cards(game: str) -> Table:
    return [table for table in tables(game) if not getattr(table.options, "open_items", False)][-1]


@cache
def playthroughs(table: Table) -> list[Playthrough]:
    games: list[Playthrough] = []
    while sum(len(game.decisions) for game in games) < DECISIONS_PER_TABLE:
        games.append(Playthrough(standard_rules(table.game), table.options, table.seats, seed=len(games)))
    return games


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_count_is_played_and_no_other_is_allowed(game):
    rules = standard_rules(game)
    playable = {table.seats for table in tables(game) if not rules.setup_refusal(table.options, table.seats)}
    assert playable == set(rules.seat_counts)
    assert rules.usual_seats in rules.seat_counts
    for seats in (rules.seat_counts[0] - 1, rules.seat_counts[-1] + 1):
        assert rules.setup_refusal(rules.schema.options(), seats)


@pytest.mark.parametrize("game", GAMES)
def test_a_save_may_name_exactly_the_kinds_of_ai_that_have_a_policy(game):
    assert set(GAMES[game].ai_kinds) == set(policies(game))


each_table = pytest.mark.parametrize("table", [table for game in GAMES for table in tables(game)], ids=str)


@each_table
def test_uniformly_random_play_ends(table):
    game = Playthrough(standard_rules(table.game), table.options, table.seats, seed=0, by_type=False)
    assert game.rules.outcome(game.end)


@pytest.mark.parametrize("check", conformance.CHECKS, ids=lambda check: check.__name__)
@each_table
def test_contract(table, check):
    for playthrough in playthroughs(table):
        check(playthrough)


@pytest.mark.parametrize(("game", "kind"), [(game, kind) for game in GAMES for kind in policies(game)])
def test_secrets_and_future_chance_do_not_sway_a_policy(game, kind):
    table = next(table for table in tables(game) if table.seats == GAMES[game].usual_seats)
    playthrough = max(playthroughs(table), key=lambda each: len(each.landmarks))
    open_choices = [decision for decision in playthrough.landmarks if len(decision.listed) > 1]
    decisions = Chance.seeded(kind).shuffled(open_choices)[:DECISIONS_PER_POLICY]
    assert decisions
    conformance.a_policy_cannot_tell_a_twin(playthrough, policies(game)[kind], decisions)


@pytest.mark.parametrize("game", GAMES)
def test_a_policy_that_is_given_a_secret_or_peeks_at_one_is_caught(game, monkeypatch):
    playthrough, viewed = playthroughs(table_with_hidden_cards(game))[0], []

    def peeking(situation):
        truth = next(state for view, state in viewed if view is situation.view)
        return Choice(situation.actions[0], str(leaks.fingerprint(situation.rules, truth)))

    with monkeypatch.context() as patch:
        leaks.change_views(patch, lambda rules, view, state, seat: viewed.append((view, state)) or view)
        with pytest.raises(AssertionError, match="for its twin"):
            conformance.a_policy_cannot_tell_a_twin(playthrough, peeking, playthrough.landmarks)
    leaks.cards_in_views(monkeypatch)
    with pytest.raises(AssertionError, match="is given a secret"):
        conformance.a_policy_cannot_tell_a_twin(playthrough, policies(game)["random"], playthrough.landmarks)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("leak", [leaks.cards_in_views, leaks.stream_in_views])
def test_a_secret_in_any_games_view_is_caught(game, leak, monkeypatch):
    playthrough = playthroughs(table_with_hidden_cards(game))[0]
    leak(monkeypatch)
    with pytest.raises(AssertionError, match="tells a secret"):
        conformance.views_hold_no_secret(playthrough)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_digest_in_every_process(game):
    conformance.other_processes_play_the_same([playthroughs(table)[0] for table in tables(game)])
