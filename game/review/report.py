"""Puts an analysis into the player's words, for the screen and the command line alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.messages import Action, kebab
from game.core.seats import Seat, with_names
from game.core.words import count
from game.host.decision import Decision, Move
from game.host.games.registry import hosted_game
from game.host.hosted_game import HostedGame
from game.host.narration import Section
from game.review.analysis import MOST_SHOWN, Cost, Verdict
from game.review.decisions import PastDecision, SeatHistory
from game.review.methods import METHODS, Unit


class Finding(NamedTuple):
    """One costly decision. Seats are named."""

    cost: Cost
    when: str
    decision: Decision
    """As the player was asked it, with its legal moves."""
    table: Sequence[Section]
    played: Move
    advised: Move
    reason: str
    estimate: str
    """The cost, its margin and what it rests on, in a sentence."""


class Review(NamedTuple):
    seat: int
    unit: Unit
    verdict: Verdict
    findings: Sequence[Finding]
    """The costliest first."""
    summary: str


def worded(history: SeatHistory, verdict: Verdict, seats: Sequence[Seat]) -> Review:
    rules, unit = history.rules, METHODS[history.rules.key].unit
    game = hosted_game(rules.key, rules.content, seats)
    decisions = {decision.position: decision for decision in history.decisions}
    findings = [_finding(game, history, decisions[cost.position], cost) for cost in verdict.costs]
    return Review(history.seat, unit, verdict, findings, _summary(history, verdict))


def _finding(game: HostedGame[Any], history: SeatHistory, past: PastDecision, cost: Cost) -> Finding:
    def named(text: str) -> str:
        return with_names(text, game.seats)

    method, offer = METHODS[history.rules.key], game.offer(past.view, history.seat)
    moves = [replace(move, label=named(move.label)) for move in offer.moves if move.action in past.actions]
    played, advised = _move_for(past.played, moves), _move_for(cost.advice.action, moves)
    if played.label == advised.label:  # As when two heroes of one strength could go to the same place.
        played, advised = (
            replace(move, label=f"{move.label} ({named(game.spot_name(past.view, spot))})") if spot else move
            for move, spot in ((each, each.source or each.target) for each in (played, advised))
        )
    table = [
        section._replace(
            title=named(section.title),
            entries=[each._replace(text=named(each.text)) for each in section.entries],
        )
        for section in game.table(past.view, history.seat)
    ]
    return Finding(
        cost,
        method.when(past.view),
        Decision(0, named(offer.prompt), moves, named(offer.placing)),
        table,
        played,
        advised,
        named(cost.advice.reason),
        _estimate(cost, method.unit),
    )


def _move_for(action: Action, moves: Sequence[Move]) -> Move:
    """The plainest way to take `action`. One that the table does not offer goes by its stored name."""
    ways = [move for move in moves if move.action == action]
    unoffered = Move(action, kebab(type(action).__name__).replace("-", " ").capitalize())
    return min(ways, key=lambda way: len(way.then), default=unoffered)


def _estimate(cost: Cost, unit: Unit) -> str:
    margin = f", give or take {unit.amount(cost.margin)}" if round(cost.margin, unit.decimals) else ""
    again = f" Hard has the same advice at {count(cost.repeats, 'other decision')}." if cost.repeats else ""
    return (
        f"About {unit.amount(cost.amount)} off {unit.subject}{margin}. "
        f"Both moves were tried in the same {cost.trials} deals that fit what you knew.{again}"
    )


def _summary(history: SeatHistory, verdict: Verdict) -> str:
    method, found = METHODS[history.rules.key], len(verdict.costs)
    clearly = f"clearly cost {method.unit.amount(method.least_cost)} or more"
    sentences = [f"Hard agrees with {verdict.agreed} of your {count(verdict.judged, 'decision')}."]
    if not verdict.judged:
        sentences = ["There was no choice of yours to judge."]
    elif found == MOST_SHOWN:
        sentences.append(f"These {found} cost most.")
    elif verdict.agreed < verdict.judged:
        sentences.append(
            f"Only {count(found, 'mistake')} {clearly}." if found else f"None of the rest {clearly}."
        )
    if verdict.unproven and found < MOST_SHOWN:
        sentences.append(f"{verdict.unproven}{' more' * bool(found)} may have, but that could be luck.")
    if history.older_rules:
        sentences.append("The game was played under older rules, and is judged by today’s.")
    if verdict.skipped:
        sentences.append(
            f"{count(verdict.skipped, 'decision')} that today’s rules do not allow went unjudged."
        )
    return " ".join(sentences)
