"""Choosing a scenario at set-up: the card that shows the choice, and the dialog with every briefing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.scenarios import chosen_scenario
from game.core.words import count
from game.host.goals import Goal
from game.storage.results import Result
from game.table import theme
from game.table.arrange import Column, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import Dialog, scrim
from scenes.challenges.briefing_sheet import BriefingSheet
from scenes.challenges.goal_pictures import earned_goals, paint_goal
from scenes.challenges.paging import Pages
from scenes.challenges.scenario_stars import ScenarioRecord, scenario_record
from scenes.challenges.tiles import ScenarioTile, paint_medallion, paint_tile
from scenes.menus.match_plan import Plan

_BODY, _GRID_WIDTH = (1150, 560), 570
_CARD_NAME, _CARD_ART, _BUTTON_WIDTH = 26, 72, 200
_LAYER = Layer.DIALOG


@dataclass(frozen=True)
class _Card(Picture):
    name: str
    art: str
    colour: Colour
    goals: tuple[Goal, ...]
    invitation: str

    def paint(self, canvas: Canvas) -> None:
        picture, words = split(canvas.area.inflate(-2 * theme.GAP, -theme.GAP), _CARD_ART, 0, gap=theme.GAP)
        words = words if self.goals else words.inflate(0, -3 * theme.GAP)
        rows, rest = Column(words, 0), words.h - _CARD_NAME
        paint_tile(canvas, lit=bool(self.goals))
        paint_medallion(canvas, self.art, picture, self.colour)
        canvas.text(self.name, theme.HEADING, rows.take(_CARD_NAME), "left")
        for goal in self.goals:
            paint_goal(canvas, goal, rows.take(rest / len(self.goals)))
        if not self.goals:
            canvas.paragraph(self.invitation, theme.BODY, rows.take(rest), "left")


class ScenarioPicker:
    """Stars are those of the first human at the table. `art` and `colour` are the game's."""

    def __init__(
        self, plan: Plan, results: Sequence[Result], art: str, colour: Colour, close: Callable[[], None]
    ) -> None:
        self._plan, self._results, self._close = plan, results, close
        self._art, self._colour = art, colour
        self._scenarios = plan.rules.scenarios()
        self._chosen = chosen_scenario(plan.options)
        self._shown = self._chosen or next(iter(self._scenarios))
        self._pages = Pages([*self._scenarios].index(self._shown))

    def card(self, box: FRect, open_dialog: Callable[[], None]) -> Node:
        """For the set-up screen."""
        if briefing := self._scenarios.get(self._chosen):
            goals, tip = earned_goals(briefing, self._record(self._chosen).stars), briefing.story
            picture = _Card(box.size, briefing.name, briefing.art, self._colour, goals, "")
        else:
            number = count(len(self._scenarios), "scenario")
            words, tip = f"Click to choose from {number}, each with a story and three stars to earn.", ""
            picture = _Card(box.size, "Standard game", self._art, self._colour, (), words)
        return Node("scenario", picture, centre_of(box), _LAYER, Control(open_dialog, tip=tip))

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        dialog = Dialog("scenarios", "Scenarios", _BODY, bounds.center)
        main, footer = map(
            Column(dialog.body, theme.GAP).take, (_BODY[1] - BUTTON_HEIGHT - theme.GAP, BUTTON_HEIGHT)
        )
        grid, briefing = split(main, _GRID_WIDTH, 0, gap=2 * theme.GAP)
        none, pages, _, choose = split(footer, _BUTTON_WIDTH, _BUTTON_WIDTH, 0, _BUTTON_WIDTH, gap=theme.GAP)
        yield scrim("scenarios", bounds, self._close)
        yield from dialog.nodes()
        for key, box in self._pages.places([*self._scenarios], grid):
            each, stars = self._scenarios[key], self._record(key).stars
            tile = ScenarioTile(box.size, each.name, each.art, self._colour, stars, key == self._shown)
            yield Node(("scenario", key), tile, centre_of(box), _LAYER, Control(partial(self._pick, key)))
        sheet = BriefingSheet(
            briefing.size, self._scenarios[self._shown], self._record(self._shown).stars, self._colour
        )
        yield Node("briefing", sheet, centre_of(briefing), _LAYER)
        yield button("no-scenario", "Standard game", none, _LAYER, Control(partial(self._choose, "")))
        yield from self._pages.control([*self._scenarios], pages)
        control = Control(partial(self._choose, self._shown), hotkeys=ENTER)
        yield button("choose-scenario", "Choose", choose, _LAYER, control, primary=True)

    def _record(self, key: str) -> ScenarioRecord:
        return scenario_record(self._results, self._plan.first_human, self._plan.rules.key, key)

    def _pick(self, key: str) -> None:
        """Once shows its briefing, and twice chooses it."""
        if key == self._shown:
            self._choose(key)
        self._shown = key

    def _choose(self, key: str) -> None:
        self._plan.choose_scenario(key)
        self._close()
