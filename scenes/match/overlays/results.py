"""The end of a game: how it went for each player, with the score sheet if there is one, and the charts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, Self

from pygame import FRect

from game.core.match import Match
from game.core.messages import Event
from game.core.outcome import Score
from game.host.narration import Epilogue, SeatEnding
from game.storage.practice import counts_in_records
from game.storage.results import other_results, result_of
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Node, centre_of
from game.table.paint.tokens import chip
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import Dialog, label, paragraph, scrim
from scenes.challenges.result_rows import ResultRows
from scenes.match.board import PlayerLook
from scenes.match.controls.prompt_bar import BarButton
from scenes.records.charts import LineChart, RollChart, ScoreBar, ScoreHistory
from scenes.records.personal_best import personal_bests
from scenes.records.scoring import Scoring
from scenes.records.sheet import LABEL_WIDTH, POINTS, ROW, TOTAL, SheetRow

_SEAT_WIDTH, _SHEET_COLUMN, _NARROWEST, _WIDEST = 170, 136, 820, 1180
_PORTRAIT, _SHEET_PORTRAIT = 76, 56
_SUMMARY, _NAME, _FATE, _FOOTER = 30, 32, 36, BUTTON_HEIGHT + 6
_FOOTNOTE, _GAP, _BAR = 34, 6, 34
_CHART, _ROLLS_WIDTH = (430, 210), 280
_LOW_CHART = 148
"""The height of a chart below the players, which leaves the ending in view above the results."""
_LAYER = Layer.DIALOG
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class ResultsSummary(NamedTuple):
    epilogue: Epilogue
    history: ScoreHistory
    rolls: RollChart | None
    practice: bool
    footnote: str
    """The seed, and the humans' best scores."""

    @classmethod
    def of(
        cls,
        epilogue: Epilogue,
        scoring: Scoring,
        match: Match[Any, Any],
        events: Sequence[Event],
        save: Path | None,
    ) -> Self:
        luck = scoring.luck
        rolls = luck and RollChart.of(
            (_ROLLS_WIDTH, _CHART[1]), luck, match.rules.content, luck.tally(events)
        )
        counts = counts_in_records(match)
        practice = any(seat.is_human for seat in match.seats) and not counts
        result = result_of(match, scoring.notes(match))
        bests = personal_bests(result, other_results(match, save), scoring, counts=counts) if save else ""
        footnote = "  ·  ".join(filter(None, (bests, f"Seed {match.seed}")))
        return cls(
            epilogue, ScoreHistory.of(scoring.progress_of(match), match), rolls or None, practice, footnote
        )


def results(
    review: ResultsSummary,
    looks: Sequence[PlayerLook],
    centre: tuple[float, float],
    bounds: FRect,
    buttons: Sequence[BarButton],
    dismiss: Callable[[], None],
    rows_below: ResultRows,
    counted: int | None = None,
) -> Iterator[Node]:
    """The charts go beside a score sheet, or else below the players.

    While the sheet is being counted up, `counted` is how many of its lines show, and nothing tells who won.
    """
    epilogue = review.epilogue if counted is None else _so_far(review.epilogue, counted)
    sheet = _sheet(epilogue.scores, score_lines(review.epilogue.scores))
    face = _SHEET_PORTRAIT if sheet else _PORTRAIT
    faces = face + _NAME + _FATE + theme.GAP / 2 + 4
    if sheet:
        size = LABEL_WIDTH + _SHEET_COLUMN * len(looks) + 2 * theme.GAP + _CHART[0], faces + len(sheet) * ROW
    else:
        size = min(_WIDEST, max(_NARROWEST, _SEAT_WIDTH * len(looks))), faces + _LOW_CHART
    heights = (_SUMMARY, size[1], _FOOTNOTE, rows_below.height, _FOOTER)
    headline = f"{epilogue.headline} (practice)" if review.practice else epilogue.headline
    dialog = Dialog("results", headline, (size[0], sum(heights) + 4 * _GAP), centre, bounds)
    summary, middle, footnote, below, footer = map(Column(dialog.body, _GAP).take, heights)
    yield scrim("results", bounds, dismiss, colour="")
    yield from dialog.nodes()
    yield label("summary", epilogue.summary, theme.BODY._replace(size=20), summary, _LAYER)
    if sheet:
        table, charts = split(middle, 0, _CHART[0], gap=2 * theme.GAP)
        rows = Column(table, 0)
        yield from _players(epilogue, looks, split(rows.take(faces), LABEL_WIDTH, 0)[1], face)
        for index, (name, cells) in enumerate(sheet):
            box, style = rows.take(ROW), TOTAL if index == len(sheet) - 1 else POINTS
            yield Node(
                ("sheet", index),
                SheetRow(box.size, name, cells, style, index % 2 == 0),
                centre_of(box),
                _LAYER,
            )
    else:
        players, charts = map(Column(middle, 0).take, (faces, _LOW_CHART))
        yield from _players(epilogue, looks, players, face)
    for choice, box in zip(buttons, columns(footer, len(buttons), theme.GAP, 200), strict=True):
        yield button(
            ("results", choice.text), choice.text, box, _LAYER, choice.control, primary=choice.primary
        )
    if counted is None:
        yield from _charts(review, looks, charts)
        yield paragraph("footnote", review.footnote, theme.SMALL.coloured(theme.GOLD), footnote, _LAYER)
        yield from rows_below.nodes(below)
    else:
        yield from _bars(review.epilogue.scores, epilogue.scores, looks, charts)


def _players(epilogue: Epilogue, looks: Sequence[PlayerLook], room: FRect, face: float) -> Iterator[Node]:
    ranked = sorted(range(len(looks)), key=lambda number: epilogue.fates[number].place)
    for number, box in zip(ranked, columns(room, len(looks), 0), strict=True):
        look, fate, lines = looks[number], epilogue.fates[number], Column(box.inflate(-8, 0), 0)
        portrait = look.portrait(face, faded=bool(fate.text) and not fate.happy)
        at = centre_of(lines.take(face + 4))
        yield Node(("fate-face", number), portrait, at, _LAYER)
        if fate.place:
            yield Node(("place", number), chip(_PLACES[fate.place - 1]), at.moved(face / 2, face / 3), _LAYER)
        yield paragraph(("fate-name", number), look.name, theme.STRONG, lines.take(_NAME), _LAYER)
        style = theme.SMALL.coloured(theme.GOOD if fate.happy else theme.MUTED)
        yield paragraph(("fate", number), fate.text, style, lines.take(_FATE), _LAYER)


def _charts(review: ResultsSummary, looks: Sequence[PlayerLook], box: FRect) -> Iterator[Node]:
    if review.rolls:
        box, aside = split(box, 0, _ROLLS_WIDTH, gap=theme.GAP)
        yield Node("rolls", replace(review.rolls, size=aside.size), centre_of(aside), _LAYER)
    yield Node(
        "chart",
        LineChart(box.size, review.history.title, review.history, tuple(looks)),
        centre_of(box),
        _LAYER,
    )


def _bars(
    final: Sequence[Score], so_far: Sequence[Score], looks: Sequence[PlayerLook], box: FRect
) -> Iterator[Node]:
    most = max(1, *(max(accumulate(points for _, points in score.lines), default=0) for score in final))
    rows = Column(box.inflate(0, len(looks) * (_BAR + theme.GAP) - box.h), theme.GAP)
    for number, (look, score) in enumerate(zip(looks, so_far, strict=True)):
        bar = rows.take(_BAR)
        yield Node(("bar", number), ScoreBar(bar.size, look, score.total, most), centre_of(bar), _LAYER)


def score_lines(scores: Sequence[Score]) -> list[str]:
    """The name of everything that anyone scored for."""
    return [*dict.fromkeys(name for score in scores for name, _ in score.lines)]


def _so_far(epilogue: Epilogue, counted: int) -> Epilogue:
    names = score_lines(epilogue.scores)[:counted]
    scores = [Score(tuple(line for line in score.lines if line[0] in names)) for score in epilogue.scores]
    return Epilogue("The final count", "".join(names[-1:]), [SeatEnding("", False)] * len(scores), scores)


def _sheet(scores: Sequence[Score], names: Sequence[str]) -> list[tuple[str, tuple[str, ...]]]:
    """A row for each name, and the totals. A dash is a line that one player lacks and another has."""
    if not scores:
        return []
    by_player, counted = [dict(score.lines) for score in scores], score_lines(scores)
    rows = [
        (name, tuple(str(lines.get(name, "–" if name in counted else "")) for lines in by_player))
        for name in names
    ]
    return [*rows, ("Total", tuple(str(score.total) for score in scores))]
