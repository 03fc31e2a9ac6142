"""One game of a simulation."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from game.ai import decide
from game.ai.policy import RANDOM, Situation, random_action
from game.commands.autoplay import autoplay
from game.core.chance import derive
from game.core.outcome import Outcome
from game.core.policy_seed import PolicySeed
from game.core.seats import clockwise
from game.setups.match_setup import MatchSetup
from game.storage.saves.files import save
from game.storage.saves.save_file import STEP_LIMIT

DECISION_CAP = STEP_LIMIT
"""A game still going after this many decisions is taken to be endless. Its save can still be opened."""


@dataclass(frozen=True, slots=True)
class SimulatedGame:
    entrants: tuple[int, ...]
    """For each place at the table, which of the kinds in `--seats` sat there."""
    outcome: Outcome | None
    decisions: int
    digest: bytes


def play_game(
    setup: MatchSetup, save_dir: Path | None, number: int, *, own_deal_first: bool = False
) -> SimulatedGame:
    """Play game `number`, counted from 0. Nothing but the arguments and that number decides how it goes."""
    entrants, table = table_for(setup, number, own_deal_first=own_deal_first)
    if save_dir:
        state, decisions = _play_and_save(table, save_dir / f"{setup.game}-{number + 1:04}.json")
    else:
        state, decisions = play_in_place(table)
    return SimulatedGame(entrants, table.rules.outcome(state), decisions, digest_of(table, state))


def table_for(
    setup: MatchSetup, number: int, *, own_deal_first: bool = False
) -> tuple[tuple[int, ...], MatchSetup]:
    """The entrants of game `number` in the order that they sit, and its set-up.

    With `own_deal_first`, game 0 has the set-up's own seed. Every other game's is derived from that.
    """
    seats = len(setup.kinds)
    entrants = tuple(clockwise(number % seats, seats))
    kinds = tuple(setup.kinds[entrant] for entrant in entrants)
    seed = setup.seed if own_deal_first and not number else derive(setup.seed, "game", number)
    return entrants, replace(setup, kinds=kinds, seed=seed)


def digest_of(table: MatchSetup, state: Any) -> bytes:
    return sha256(msgspec.json.encode(table.rules.position(state))).digest()


def _play_and_save(table: MatchSetup, path: Path) -> tuple[Any, int]:
    match = table.start()
    autoplay(match, DECISION_CAP)
    save(match, path)
    return match.state, len(match.steps)


def play_in_place(table: MatchSetup, watch: Callable[[Any], None] | None = None) -> tuple[Any, int]:
    """The same game as `autoplay` gives, without a `Match` copying the state at every event.

    `watch` is shown the state before each decision.
    """
    rules = table.rules
    state = rules.setup(table.options, len(table.kinds), table.seed)
    seeds = [PolicySeed.of(rules, state, table.seed, seat) for seat in range(len(table.kinds))]
    salts = [seed.salt for seed in seeds]
    for decision in range(DECISION_CAP):
        if not (waiting := rules.to_act(state)):
            return state, decision
        if watch:
            watch(state)
        seat = waiting[0]
        actions, chance = rules.actions(state, seat), seeds[seat].chance(decision)
        kind = table.kinds[seat]
        if kind == RANDOM:  # It reads no view, and making one takes as long as the move.
            action = random_action(rules, actions, chance)
        else:
            situation = Situation(rules, rules.view(state, seat), seat, actions, chance, salt=salts[seat])
            action = decide(kind, situation).action
            if action not in actions and (reason := rules.refusal(state, seat, action)):
                raise RuntimeError(f"a {kind} seat chose {action}: {reason}")
        rules.apply(state, seat, action)
    return state, DECISION_CAP
