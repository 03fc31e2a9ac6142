"""Matches to save, and what it means for two of them to be the same."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.commands.autoplay import autoplay
from game.commands.simulated_game import DECISION_CAP
from game.core.match import Match
from game.core.seats import default_seats
from game.rules import standard_rules
from game.storage.saves.autosave import Autosave


def played(decisions: int, game: str = "ravine", seed: int = 1) -> Match:
    """A human and random seats, after that many decisions."""
    rules = standard_rules(game)
    seats = default_seats(["human"] + ["random"] * (rules.usual_seats - 1))
    return play_on(Match.start(rules, rules.schema.options(), seats, seed), decisions)


def play_on(match: Match, decisions: int = DECISION_CAP) -> Match:
    autoplay(match, decisions, stand_in="random")
    return match


def play_until_undoable(match: Match) -> Match:
    while match.undo_refusal(0):
        assert match.to_act(), "the game ended first"
        play_on(match, 1)
    return match


def record(match: Match) -> tuple:
    positions = [match.rules.position(state) for state in match.states]
    return match.rules.content, match.options, match.seats, match.seed, match.steps, positions


def edit(path: Path, change: Callable[[Any], object]) -> None:
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


def autosaved(match: Match, path: Path | None = None) -> Autosave:
    autosave = Autosave(match, path)
    autosave.save()
    autosave.close()
    return autosave
