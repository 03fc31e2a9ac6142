"""The dialog of a trial: its table, its progress, its charts and its verdict."""

from collections.abc import Iterator
from math import ceil

from pygame import FRect

from game.core.words import count
from game.storage.error_log import log_error
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height, button_width, stepper
from game.table.widgets.meter import Meter
from game.table.widgets.panels import Dialog, label, paragraph, scrim
from game.trial.job import Trial
from game.trial.plan import Plan, first_plan, plans_for
from game.trial.verdict import Verdict, verdict, winner
from scenes.editor.editor import Editor
from scenes.editor.frame import body_size
from scenes.editor.popup import Popup
from scenes.editor.trial.charts import LengthChart, WinChart
from scenes.menus.decoration import nothing_yet, woods

_REDRAW_SECONDS = 0.25
_PAUSE = 0.4
"""A table that is stepped past in less time than this starts no process."""
_TALLEST_CHARTS = 400
_HEADLINE, _DETAILS, _METER = 36, 50, 14
_SEATS_WIDTH, _OPTIONS_WIDTH, _DONE_WIDTH = 170, 330, 150
_VERDICT = theme.Style("title", 26, theme.GOLD, shadow=True)
_LAYER = Layer.DIALOG


def try_pack(editor: Editor) -> None:
    TrialDialog(editor).open()


class TrialDialog(Popup):
    """It starts once the pack has passed its check, and stops when it is closed."""

    covers = True

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.screen)
        self.trial: Trial | None = None
        self._editor = editor
        self._trials = editor.screen.app.trials
        self._plans: list[Plan] = []
        self._obstacle = ""
        self._starts_in: float | None = None
        self._stopped = False
        self._failure = ""
        self._shown: object = None
        self._shown_for = 0.0

    def close(self) -> None:
        self._stop()
        super().close()

    def follow_work(self, seconds: float) -> bool:
        if not (trial := self.trial):
            return not (self._obstacle or self._editor.session.checking) and self._begin()
        if self._starts_in is not None:
            self._starts_in -= seconds
            if self._starts_in <= 0:
                self._starts_in = None
                trial.start()
        if trial.failure and not self._failure:
            self._failure = f"The AI could not play these cards. {log_error(trial.failure)}".strip()
        self._shown_for += seconds
        state = len(trial.pairs), self._working, self._failure
        if state == self._shown or self._shown_for < _REDRAW_SECONDS:
            return False
        self._shown, self._shown_for = state, 0
        return True

    def contents(self, bounds: FRect) -> Iterator[Node]:
        width, height = body_size(bounds)
        heights = button_height(), grown(_HEADLINE), grown(_DETAILS), button_height()
        charts = min(_TALLEST_CHARTS, height - sum(heights) - len(heights) * GAP)
        size = width, sum(heights) + charts + len(heights) * GAP
        dialog = Dialog("trial", f"Try {self._editor.draft.name}", size, bounds.center)
        top, middle, headline, details, footer = map(
            Column(dialog.body, GAP).take, (heights[0], charts, *heights[1:])
        )
        progress, done = split(footer, 0, _DONE_WIDTH, gap=8)
        yield scrim("trial", bounds, self.close)
        yield from dialog.nodes()
        yield from woods(dialog.box, self._editor.cover.palette.mid)
        if trial := self.trial:
            yield from self._table(trial.plan, top)
            yield from _charts(trial, middle)
            told = self._verdict(trial)
            yield label("trial-verdict", told.headline, _VERDICT, headline.move(0, GAP / 2), _LAYER)
            yield paragraph("trial-details", told.details, theme.BODY, details.inflate(0, GAP), _LAYER)
            yield from self._progress(trial, progress)
        else:
            yield from nothing_yet(
                "trial-waiting", self._obstacle or "Checking the pack.", top.union(details)
            )
        yield button("trial-done", "Done", done, _LAYER, Control(self.close, hotkeys=ENTER), primary=True)

    @property
    def _working(self) -> bool:
        trial = self.trial
        return bool(trial and len(trial.pairs) < trial.games and not (self._stopped or trial.failure))

    def _begin(self) -> bool:
        draft, problems = self._editor.draft, self._editor.session.findings.problems
        if problems:
            self._obstacle = f"This pack has {count(len(problems), 'problem')} to put right first."
        elif repr(draft.content) == repr(draft.standard):
            self._obstacle = "This pack changes nothing yet. Edit a card, and then see what that does."
        elif plans := plans_for(draft.rules):
            self._plans = plans
            tried = [
                each.plan
                for each in self._trials.values()
                if each.plan in plans and each.has_cards(draft.content)
            ]
            self._play(tried[-1] if tried else first_plan(draft.rules, plans), 0)
        else:
            self._obstacle = "There are too few cards for any of the tables that can be tried."
        return True

    def _play(self, plan: Plan, pause: float = _PAUSE) -> None:
        self._stop()
        earlier = self._trials.pop(plan, None)
        self.trial = self._trials[plan] = Trial(plan, self._editor.draft.content, earlier)
        self._starts_in, self._stopped, self._failure = pause, False, ""

    def _stop(self) -> None:
        self._starts_in, self._stopped = None, True
        if self.trial:
            self.trial.cancel()

    def _table(self, plan: Plan, box: FRect) -> Iterator[Node]:
        def change_options(step: int) -> None:
            names = [*dict.fromkeys(each.name for each in self._plans)]
            name = names[(names.index(plan.name) + step) % len(names)]
            named = (each for each in self._plans if each.name == name)
            self._play(min(named, key=lambda each: abs(each.seats - plan.seats)))

        def change_seats(step: int) -> None:
            self._play(tables[(tables.index(plan) + step) % len(tables)])

        tables = [each for each in self._plans if each.name == plan.name]
        options, seats, about = split(box, _OPTIONS_WIDTH, _SEATS_WIDTH, 0, gap=GAP)
        yield from stepper("trial-options", plan.name, options, _LAYER, change_options)
        if len(tables) > 1:
            yield from stepper("trial-seats", count(plan.seats, "seat"), seats, _LAYER, change_seats)
        else:
            about.union_ip(seats)
        yield paragraph("trial-about", plan.description, theme.NOTE, about.inflate(0, GAP), _LAYER, "left")

    def _verdict(self, trial: Trial) -> Verdict:
        if self._failure:
            return Verdict("The trial stopped", self._failure)
        if self._working:
            return Verdict("Playing", "Early figures swing a long way by luck. The verdict comes at the end.")
        return verdict(trial.plan, trial.pairs)

    def _progress(self, trial: Trial, box: FRect) -> Iterator[Node]:
        played = len(trial.pairs)
        meter, words, action = split(box, box.w * 0.36, 0, button_width("Carry on"), gap=GAP)
        meter = meter.inflate(0, _METER - meter.h)
        yield Node("trial-meter", Meter(meter.size, 100 * played // trial.games), centre_of(meter), _LAYER)
        text = f"{played} of {trial.games} games with each set of cards"
        if self._working and (seconds := trial.seconds_left) is not None:
            text += f", about {_roughly(seconds)} to go"
        yield label("trial-progress", text, theme.NOTE, words, _LAYER, "left")
        if self._working:
            yield button("trial-run", "Stop", action, _LAYER, Control(self._stop))
        elif played < trial.games:
            yield button("trial-run", "Carry on", action, _LAYER, Control(lambda: self._play(trial.plan, 0)))


def _charts(trial: Trial, box: FRect) -> Iterator[Node]:
    left, right = columns(box, 2, GAP)
    sides = [*zip(*trial.pairs, strict=True)] or [(), ()]
    wins = tuple(tuple(game.win for game in side) for side in sides)
    lengths = tuple(tuple(game.length for game in side) for side in sides)
    title, unit = f"How often {winner(trial.plan)} wins", trial.plan.measures.unit
    yield Node("trial-wins", WinChart(left.size, title, wins, trial.games), centre_of(left), _LAYER)
    chart = LengthChart(right.size, f"How many {unit}s a game takes", lengths, unit)
    yield Node("trial-lengths", chart, centre_of(right), _LAYER)


def _roughly(seconds: float) -> str:
    return (
        count(round(seconds / 60), "minute") if seconds > 90 else f"{5 * max(1, ceil(seconds / 5))} seconds"
    )
