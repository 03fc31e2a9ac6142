"""`firelight review`: the decisions that cost each human most in a finished game."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import Any

from game.commands.console import with_progress
from game.core.errors import BadInputError
from game.core.match import Match
from game.core.seats import mention, with_names
from game.review.analysis import Analysis
from game.review.decisions import history_of, human_seats, review_refusal
from game.review.report import Finding, Review, worded
from game.storage.saves.files import load
from game.storage.saves.reexecution import can_be_reexecuted

_WIDTH, _HEADING_WIDTH = 100, 10
_INDENT = "   "
_DECIMALS = 2


def review(path: Path, *, as_json: bool) -> str:
    match = load(path)
    if refusal := review_refusal(match):
        raise BadInputError(f"cannot review {path}: {refusal}")
    reviews = [_review_of(match, seat) for seat in human_seats(match)]
    if not as_json:
        return "\n\n".join(block for each in reviews for block in _blocks(match, each))
    return json.dumps(
        {
            "game": match.rules.key,
            "unit": reviews[0].unit.key,
            "older_rules": not can_be_reexecuted(match),
            "seats": [_seat_fields(match, each) for each in reviews],
        }
    )


def _review_of(match: Match[Any, Any], seat: int) -> Review:
    history = history_of(match, seat)
    analysis = Analysis(history)
    for _ in with_progress(analysis.run(), 100, "percent"):
        pass
    return worded(history, analysis.verdict, match.seats)


def _blocks(match: Match[Any, Any], review: Review) -> Iterator[str]:
    name = with_names(mention(review.seat), match.seats)
    yield f"{match.rules.title}: the review for {name}\n{fill(review.summary, _WIDTH)}"
    for number, finding in enumerate(review.findings, 1):
        rows = [
            ("Asked", finding.decision.prompt),
            ("You", finding.played.label),
            ("Hard", finding.advised.label),
            ("Why", finding.reason),
            ("Cost", finding.estimate),
        ]
        own = [section for section in finding.table if section.own and section.entries]
        for index, section in enumerate(own):
            text = "; ".join(entry.text.removesuffix(".") for entry in section.entries)
            rows.append(("" if index else "Position", f"{section.title}: {text}."))
        title = f"{number}. {finding.when}, decision {finding.cost.position + 1}"
        yield "\n".join([title, *(_row(heading, text) for heading, text in rows if text)])


def _row(heading: str, text: str) -> str:
    start = _INDENT + heading.ljust(_HEADING_WIDTH)
    return fill(text, _WIDTH, initial_indent=start, subsequent_indent=" " * len(start))


def _seat_fields(match: Match[Any, Any], review: Review) -> dict[str, Any]:
    verdict = review.verdict
    return {
        "seat": review.seat,
        "name": match.seats[review.seat].name,
        "judged": verdict.judged,
        "agreed": verdict.agreed,
        "unproven": verdict.unproven,
        "skipped": verdict.skipped,
        "summary": review.summary,
        "findings": [_finding_fields(finding) for finding in review.findings],
    }


def _finding_fields(finding: Finding) -> dict[str, Any]:
    return {
        "decision": finding.cost.position + 1,
        "when": finding.when,
        "prompt": finding.decision.prompt,
        "played": finding.played.label,
        "advised": finding.advised.label,
        "reason": finding.reason,
        "cost": round(finding.cost.amount, _DECIMALS),
        "margin": round(finding.cost.margin, _DECIMALS),
        "trials": finding.cost.trials,
        "repeats": finding.cost.repeats,
        "position": [
            {"title": section.title, "entries": [entry.text for entry in section.entries]}
            for section in finding.table
        ],
    }
