"""The records screen: one person's results at one game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.core.words import count
from game.rules import standard_rules
from game.storage.results import Result, load_results
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.tokens import Portrait
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, stepper
from game.table.widgets.panels import Panel, label, paragraph
from scenes.app import App
from scenes.challenges.screen import Challenges
from scenes.games.registry import GAME_UIS
from scenes.match.controls.seat_kinds import cycled
from scenes.menus.decoration import nothing_yet
from scenes.menus.page import Page
from scenes.menus.setup import SetUp
from scenes.records.charts import RollChart
from scenes.records.recent import Recent, latest
from scenes.records.scoring import RUNG_COLOURS, Ladder, Scoring
from scenes.records.sheet import ROW, TOTAL, SheetRow
from scenes.records.standings import Standing, is_standard_game, people, rung_name, standings, usual_rows

_LAYER = Layer.DIALOG
_PLAYER_WIDTH, _ROLLS_WIDTH = 280, 420
_COVER = card_size(190)
_RUNG_WIDTH, _RISE, _LINE = 300, 26, 25
_COLUMN = theme.NOTE


class Records(Page):
    title = "Records"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results, self._unreadable = load_results()
        self._people = people(self._results)
        self._person = next(iter(self._people), "")
        played = (result.game for result in reversed(self._results) if result.game in GAME_UIS)
        self._game = next(played, next(iter(GAME_UIS)))

    def body(self, box: FRect, footer: FRect) -> Iterator[Node]:
        scoring, rows = GAME_UIS[self._game].scoring, Column(box, theme.GAP)
        results = [result for result in self._results if result.game == self._game]
        rungs = [rung_name(scoring.ladder, rung) for rung in scoring.ladder.rungs] if scoring.ladder else []
        earned = standings(
            [each for each in results if is_standard_game(each.options, scoring)], self._person, scoring
        )
        usual = {name: Standing() for name in usual_rows(scoring)}
        table = usual | {name: row for name, row in earned.items() if name not in rungs}
        yield from self._choices(rows.take(BUTTON_HEIGHT))
        top = rows.take(0).top
        aside, main = split(FRect(box.x, top, box.w, box.bottom - top), _COVER[0], 0, gap=2 * theme.GAP)
        figures = main.move_to(h=(len(table) + 1) * (ROW + 4))
        rest = main.move_to(h=main.h - figures.h - theme.GAP, bottom=main.bottom)
        yield from self._summary(standings(results, self._person, scoring), Column(aside, theme.GAP))
        yield from _table(table, scoring, figures)
        if scoring.ladder:
            yield from _ladder(scoring.ladder, earned, rest)
        elif games := latest(results, self._person, scoring):
            if rolls := self._rolls(scoring, results, rest.move_to(w=_ROLLS_WIDTH, right=rest.right)):
                rest.w -= _ROLLS_WIDTH + theme.GAP
                yield rolls
            yield Node("recent", Recent(rest.size, "Latest games", games), centre_of(rest), _LAYER)
        else:
            yield from nothing_yet("no-records", "Finish a game, and it will be counted here.", rest)
        yield paragraph("records-note", self._note(), theme.NOTE, footer, _LAYER, "right")

    def _summary(self, earned: Mapping[str, Standing], rows: Column) -> Iterator[Node]:
        cover = GAME_UIS[self._game].cover
        played, wins = sum(row.played for row in earned.values()), sum(row.wins for row in earned.values())
        yield Node("cover", CardFace(_COVER, cover), centre_of(rows.take(_COVER[1])), _LAYER)
        words = f"Won {wins} of {count(played, 'game')}" if played else "Not played yet"
        yield paragraph("summary", words, theme.STRONG.coloured(theme.GOLD), rows.take(2 * _LINE), _LAYER)
        control = Control(partial(self.app.window.go, partial(SetUp, self.app, self._game)))
        yield button("play", f"Play {cover.title}", rows.take(BUTTON_HEIGHT), _LAYER, control)
        challenges = partial(Challenges, self.app, self._game, self._person)
        control = Control(
            partial(self.app.window.go, challenges), tip="Scenarios and escalation count there."
        )
        yield button("challenges", Challenges.title, rows.take(BUTTON_HEIGHT), _LAYER, control)

    def _choices(self, row: FRect) -> Iterator[Node]:
        tabs, person = split(row, 0, _PLAYER_WIDTH, gap=3 * theme.GAP)
        for (game, game_ui), box in zip(GAME_UIS.items(), columns(tabs, len(GAME_UIS), 8), strict=True):
            control = Control(partial(setattr, self, "_game", game))
            yield button(("tab", game), game_ui.cover.title, box, _LAYER, control, primary=game == self._game)
        if self._people:
            yield from stepper("person", self._person, person, _LAYER, self._next_person)

    def _next_person(self, step: int) -> None:
        self._person = cycled(self._people, self._person, step)

    def _rolls(self, scoring: Scoring, results: Sequence[Result], box: FRect) -> Node | None:
        """Everyone's, since the luck of one seat says little. A pack may have changed the faces."""
        tally = sum((Counter(result.rolls) for result in results if not result.house_rules), Counter[str]())
        if scoring.luck and tally:
            luck = scoring.luck._replace(title=f"{scoring.luck.title}, in all games")
            chart = RollChart.of(box.size, luck, standard_rules(self._game).content, tally)
            return Node("rolls", chart, centre_of(box), _LAYER)
        return None

    def _note(self) -> str:
        if self._unreadable:
            return f"Left out, as damaged or from a newer Firelight: {count(self._unreadable, 'result')}."
        return "Not counted: lessons, a restart on the same deal, games from a replay, and other practice."


def _table(rows: Mapping[str, Standing], scoring: Scoring, box: FRect) -> Iterator[Node]:
    headings = ("Played", "Won", "Win rate", "Streak", "Longest streak", scoring.best)
    lines = Column(box, 0)
    top = lines.take(box.h / (len(rows) + 1))
    yield Node("columns", SheetRow(top.size, "", headings, _COLUMN, False), centre_of(top), _LAYER)
    for index, (name, row) in enumerate(rows.items()):
        line, style = lines.take(top.h), TOTAL if row.played else TOTAL.coloured(theme.MUTED)
        picture = SheetRow(line.size, name, _cells(row), style._replace(size=18), index % 2 == 0)
        yield Node(("standing", name), picture, centre_of(line), _LAYER)


def _cells(row: Standing) -> tuple[str, ...]:
    figures = (row.played, row.wins, f"{row.wins / max(1, row.played):.0%}", row.streak, row.longest_streak)
    return tuple(str(figure) if row.played and figure is not None else "–" for figure in (*figures, row.best))


def _ladder(ladder: Ladder, earned: Mapping[str, Standing], box: FRect) -> Iterator[Node]:
    """Each rung stands higher than the one before, and its face is larger."""
    rungs = len(ladder.rungs)
    for index, place in enumerate(columns(box, rungs, theme.GAP, _RUNG_WIDTH)):
        name = rung_name(ladder, ladder.rungs[index])
        step = place.move_to(h=box.h - _RISE * (rungs - 1 - index), bottom=box.bottom)
        colour = RUNG_COLOURS[index % len(RUNG_COLOURS)]
        yield from _rung(name, earned.get(name, Standing()), ladder.art, colour, step)


def _rung(name: str, row: Standing, art: str, colour: Colour, box: FRect) -> Iterator[Node]:
    inside = box.inflate(-2 * theme.GAP, -2 * theme.GAP)
    face, heading, verdict, story = map(
        Column(inside, 0).take, (inside.h - 4 * _LINE, _LINE, _LINE, 2 * _LINE)
    )
    edge = theme.GOLD if row.wins else theme.faded(theme.BRASS, 0.4)
    side = face.h - theme.GAP
    state, tone = ("Beaten", theme.GOOD) if row.wins else ("Not beaten yet", theme.MUTED)
    words = f"Won {row.wins} of {row.played}." + ("\n" if row.best is None else f" Best score {row.best}.\n")
    words += f"Streak {row.streak}, longest {row.longest_streak}."
    yield Node(("rung", name), Panel(box.size, theme.WELL, edge), centre_of(box), _LAYER)
    yield Node(
        ("rung-face", name), Portrait((side, side), art, colour, not row.wins), centre_of(face), _LAYER
    )
    yield label(("rung-name", name), name, theme.HEADING, heading, _LAYER)
    yield label(("rung-state", name), state, theme.STRONG.coloured(tone), verdict, _LAYER)
    yield paragraph(
        ("rung-story", name),
        words if row.played else "Play with one seat to face it.",
        theme.SMALL,
        story,
        _LAYER,
    )
