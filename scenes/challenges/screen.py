"""The Challenges screen: a game's ladder, its scenarios and its challenge of the day. Nothing is locked."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile
from pathlib import Path

from pygame import FRect

from game.core.scenarios import STARS
from game.core.seats import HUMAN, default_seats
from game.packs.problems import PackError
from game.storage.results import load_results
from game.storage.saves.library import saved_games
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button, stepper
from game.table.widgets.panels import heading, label
from scenes.app import App
from scenes.challenges.achievements import Achievements
from scenes.challenges.briefing_sheet import enlarged_briefing
from scenes.challenges.catalogue import Challenge
from scenes.challenges.daily_panel import calendar, daily_tile
from scenes.challenges.ladder_panel import ladder_panel
from scenes.challenges.paging import Pages
from scenes.challenges.tiles import ScenarioTile
from scenes.games.registry import GAME_UIS
from scenes.match.controls.seat_kinds import cycled
from scenes.match.screen import open_match
from scenes.menus.pack_choice import PackChoice
from scenes.menus.page import Page
from scenes.menus.saves import open_saved
from scenes.records.standings import people

_LADDER_WIDTH, _PERSON_WIDTH, _NEXT_WIDTH, _PAGES_WIDTH = 660, 260, 320, 150
_HEADING, _GAP, _DAILY = 24, 6, 112
_FIRST_GAME = "outlive"
_DAILY_TIP = "The same deal for everyone today. Play it to the end, won or lost, to keep your streak."
_REPLAY_TIP = "Only your first result of the day counts. Click to play it again as practice."
_LAYER = Layer.DIALOG


class Challenges(Page):
    """It opens on `game`, or else on the game and the person that played last."""

    title = "Challenges"
    size = (1200, 618)

    def __init__(self, app: App, game: str = "", person: str = "") -> None:
        super().__init__(app)
        self._results = [result for result in load_results().readable if result.game in GAME_UIS]
        self._people = people(self._results)
        latest = (
            player.name for result in reversed(self._results) for player in result.players if player.is_human
        )
        person = person or next(latest, default_seats([HUMAN])[0].name)
        self._show(game or (self._results[-1].game if self._results else _FIRST_GAME), person)
        app.ai_worker.start()

    def _show(self, game: str, person: str) -> None:
        packs = PackChoice(game, self.app.settings.last_packs.get(game, ())).result
        rules = None if isinstance(packs, PackError) else packs.rules
        self.achievements = Achievements(game, person, self._results, date.today(), rules)
        self._daily_save = _unfinished_daily(self.achievements)
        self._pages = Pages()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (done := self.achievements).today != date.today():
            self._show(done.game, done.name)
            self.stale = True

    def body(self, box: FRect, footer: FRect) -> Iterator[Node]:
        tabs, main = map(Column(box, _GAP).take, (BUTTON_HEIGHT, box.h - BUTTON_HEIGHT - _GAP))
        left, right = split(main, _LADDER_WIDTH, 0, gap=2 * theme.GAP)
        suggested, reason = self.achievements.suggestion()
        why, start = split(footer, 0, _NEXT_WIDTH, gap=theme.GAP)
        yield from self._tabs(tabs)
        for node, challenge in (*ladder_panel(self.achievements, left, self._control), *self._aside(right)):
            yield replace(node, glow=theme.LEGAL_GLOW) if challenge is suggested else node
        yield label("next-reason", f"{reason}:", theme.BODY, why, _LAYER, "right")
        control = replace(self._control(suggested, suggested.text), hotkeys=ENTER)
        yield button("next", f"Play {suggested.name}", start, _LAYER, control, primary=True)

    def _tabs(self, row: FRect) -> Iterator[Node]:
        done = self.achievements
        tabs, person = (
            split(row, 0, _PERSON_WIDTH, gap=2 * theme.GAP) if len(self._people) > 1 else (row, None)
        )
        for (game, game_ui), box in zip(GAME_UIS.items(), columns(tabs, len(GAME_UIS), 8), strict=True):
            control = Control(partial(self._show, game, done.name))
            yield button(("tab", game), game_ui.cover.title, box, _LAYER, control, primary=game == done.game)
        if person:
            yield from stepper("person", done.name, person, _LAYER, self._next_person)

    def _next_person(self, step: int) -> None:
        self._show(self.achievements.game, cycled(self._people, self.achievements.name, step))

    def _aside(self, box: FRect) -> Iterator[tuple[Node, Challenge | None]]:
        done, rows = self.achievements, Column(box, _GAP)
        control = self._control(done.daily, _REPLAY_TIP if done.today in done.days else _DAILY_TIP)
        yield heading("daily-heading", "Challenge of the day", rows.take(_HEADING), _LAYER), None
        yield daily_tile(done, rows.take(_DAILY), control, in_progress=bool(self._daily_save)), done.daily
        rest = rows.take(box.h - _HEADING - _DAILY - 2 * _GAP)
        yield from (
            self._scenarios(rest) if done.scenarios else ((node, None) for node in calendar(done, rest))
        )

    def _scenarios(self, box: FRect) -> Iterator[tuple[Node, Challenge | None]]:
        done, colour = self.achievements, GAME_UIS[self.achievements.game].cover.palette.light
        title, grid = map(Column(box, _GAP).take, (_HEADING, box.h - _HEADING - _GAP))
        earned, keys = sum(sum(record.stars) for record in done.scenario_records.values()), [*done.scenarios]
        short_title, pages = split(title, 0, _PAGES_WIDTH, gap=theme.GAP)
        paging = [*self._pages.control(keys, pages)]
        words = f"Scenarios: {earned} of {STARS * len(keys)} stars"
        yield heading("scenarios", words, short_title if paging else title, _LAYER), None
        yield from ((node, None) for node in paging)
        for key, place in self._pages.places(keys, grid):
            challenge, record = done.scenarios[key], done.scenario_records[key]
            briefing = challenge.briefing
            assert briefing
            zoom = enlarged_briefing(briefing, record.stars, colour)
            control = Control(partial(self._play, challenge), zoom=zoom)
            best = "" if record.best is None else str(record.best)
            tile = ScenarioTile(
                place.size, briefing.name, briefing.art, colour, record.stars, record.won, best
            )
            yield Node(("scenario", key), tile, centre_of(place), _LAYER, control), challenge

    def _control(self, challenge: Challenge, tip: str) -> Control:
        return Control(partial(self._play, challenge), tip=tip)

    def _play(self, challenge: Challenge) -> None:
        if challenge is self.achievements.daily and self._daily_save:
            open_saved(self.app, self._daily_save)
        else:
            open_match(self.app, challenge.start(self.achievements.name, self.app.settings))


def _unfinished_daily(done: Achievements) -> Path | None:
    """Only the saves that were played today are read."""
    for saved in takewhile(lambda saved: saved.played.date() >= done.today, saved_games()):
        own = any(seat.is_human and seat.name == done.name for seat in saved.seats)
        if own and (saved.game, saved.daily, saved.finished) == (done.game, done.today, False):
            return saved.path
    return None
