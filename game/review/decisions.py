"""Takes a seat's decisions out of a finished match. Nothing else of the match reaches the analysis."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.match import Match
from game.core.messages import Action
from game.core.rules import AnyRules
from game.core.words import listed
from game.host.games.registry import hosted_game
from game.review.methods import METHODS
from game.rules import GAMES
from game.storage.saves.decoding import LoadedMatch
from game.storage.saves.reexecution import can_be_reexecuted

REVIEW_TIP = "The decisions that cost you most, and what Hard would have done"


class PastDecision(NamedTuple):
    position: int
    """How many steps of the match came before it."""
    view: Any
    actions: Sequence[Action]
    played: Action


class SeatHistory(NamedTuple):
    """All that the analysis may know. The true states and the match's seed are not in it."""

    rules: AnyRules
    seat: int
    decisions: Sequence[PastDecision]
    older_rules: bool
    """Some or all of the match was played under an earlier version of the rules."""


def human_seats(match: Match[Any, Any]) -> list[int]:
    """The seats for which a human made any decision, whoever held them at the end."""
    return sorted({step.seat for step in match.steps if step.by_human})


def review_refusal(match: Match[Any, Any]) -> str | None:
    """Why the match cannot be reviewed, or `None`."""
    if match.rules.key not in METHODS:
        games = listed(GAMES[key].title for key in METHODS)
        return f"{match.rules.title} has no review: only {games} do."
    if not match.outcome():
        return "The game is not over. Play it to its end first."
    if not human_seats(match):
        return "No human made a move in this game, so there is nothing to review."
    return None


def history_of(match: Match[Any, Any], seat: int) -> SeatHistory:
    """The decisions that a human made for `seat`, without those that were forced or made for them."""
    rules, decisions = match.rules, []
    game = hosted_game(rules.key, rules.content, match.seats)
    for position, (state, step) in enumerate(zip(match.states, match.steps, strict=False)):
        if not (step.by_human and step.seat == seat) or isinstance(step.action, game.table_talk):
            continue
        view, actions = rules.view(state, seat), rules.actions(state, seat)
        is_legal = step.action in actions
        if not (is_legal and (len(actions) == 1 or game.automatic_move(view, seat) == step.action)):
            decisions.append(PastDecision(position, view, actions, step.action))
    older_rules = isinstance(match, LoadedMatch) and not can_be_reexecuted(match)
    return SeatHistory(rules, seat, decisions, older_rules)
