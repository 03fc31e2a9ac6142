"""Outlive's board: the valley, the middle of the ring, and one tribe's shelter at a time."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.messages import Event
from game.host.games.outlive import narration
from game.host.games.outlive.card_text import printed_cards
from game.rules.outlive import events as e
from game.rules.outlive.content import Content
from game.rules.outlive.view import View
from game.table.nodes import Node
from game.table.stage import Stage
from scenes.games.outlive.belongings import belongings
from scenes.games.outlive.bunker import bunker, earth
from scenes.games.outlive.convoy import convoy
from scenes.games.outlive.drafting import drafting
from scenes.games.outlive.flourishes import Flourishes
from scenes.games.outlive.heroes import heroes
from scenes.games.outlive.horde_camp import horde_camp
from scenes.games.outlive.layout import Layout, layout_for
from scenes.games.outlive.middle import middle
from scenes.games.outlive.setting import Setting
from scenes.games.outlive.signposts import signposts
from scenes.games.outlive.sites import sites
from scenes.games.outlive.tabs import tabs
from scenes.games.outlive.terrain import lighting, terrain
from scenes.games.outlive.tonight import tonight
from scenes.match.board import Board, BoardContext, ChromeLayout, PlayerLook

_HORDE = PlayerLook(narration.HORDE, "#a45fc0", "outlive/hero/horde-portrait")
_SPEECH_WIDTH, _SPEECH_HEIGHT = 300, 86


class OutliveBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        self._stage = stage
        self._cards = printed_cards(content)
        self._flourishes = Flourishes(stage)
        self._opened: int | None = None
        """The tab that was clicked. It stays open until a human is next asked something."""
        self._striking: str | None = None

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        at = self._setting(context)
        ground = earth(at)
        self._stage.expect([ground.picture, lighting(at, night=False), lighting(at, night=True)])
        yield from terrain(at)
        yield ground
        yield from drafting(at)
        yield from middle(at)
        yield from sites(at)
        yield from heroes(at)
        yield from signposts(at)
        yield from convoy(at, self._striking)
        yield from tabs(at, self._open)
        yield from tonight(at)
        yield from horde_camp(at) if at.shown == context.view.horde else bunker(at)
        yield from belongings(at)
        yield from self._flourishes.nodes

    def cast(self, context: BoardContext[View]) -> Sequence[PlayerLook]:
        leaders = context.view.content.leader
        seats = [
            look._replace(art=leaders[tribe.leader].art) if tribe.leader else look
            for look, tribe in zip(super().cast(context), context.view.tribes, strict=False)
        ]
        return seats if context.view.horde is None else [*seats, _HORDE]

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        layout = _layout(context)
        return ChromeLayout(layout.prompt, layout.log, (context.bounds.centerx, layout.land.centery))

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        tab = _layout(context).tabs[seat]
        return tab.move_to(
            w=min(_SPEECH_WIDTH, context.bounds.right - tab.x), bottom=max(tab.top, _SPEECH_HEIGHT)
        )

    def decision_opened(self) -> None:
        self._opened = None

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        if isinstance(event, e.EventStruck):
            self._striking = event.card
        return self._flourishes.start(event, self._setting(context))

    def rest(self) -> None:
        self._flourishes.nodes, self._striking = [], None

    def _open(self, tribe: int) -> None:
        self._opened = tribe

    def _setting(self, context: BoardContext[View]) -> Setting:
        return Setting(
            context.view,
            _layout(context),
            context.picker,
            self._cards,
            self.cast(context),
            self._shown(context),
        )

    def _shown(self, context: BoardContext[View]) -> int:
        """By Day the player's own shelter stays open. At Night each opens in turn, to be watched."""
        view = context.view
        if self._opened is not None:
            return self._opened
        watching = view.phase == "night" and view.step != "events" and not context.picker.turn
        return view.turn if watching and view.turn is not None else context.near


def _layout(context: BoardContext[View]) -> Layout:
    return layout_for(context.bounds.size, tuple(context.view.sites), len(context.view.tribes))
