"""Outlive's board: the valley, the middle of the ring, and one tribe's shelter at a time."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.messages import Event
from game.host.games.outlive import narration
from game.host.games.outlive.art import HORDE_EMBLEM
from game.host.games.outlive.card_text import printed_cards
from game.rules.outlive import events as e
from game.rules.outlive.content import Content
from game.rules.outlive.view import View
from game.table.nodes import Node
from game.table.stage import Stage
from scenes.games.outlive.animations import Animations
from scenes.games.outlive.centre.contents import middle
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.draft import Draft
from scenes.games.outlive.layout import layout_of
from scenes.games.outlive.previews import Previews
from scenes.games.outlive.shelter.belongings import belongings
from scenes.games.outlive.shelter.bunker import bunker, earth
from scenes.games.outlive.shelter.forecast import tonight
from scenes.games.outlive.shelter.horde_board import horde_board
from scenes.games.outlive.shelter.rack import rack
from scenes.games.outlive.shelter.tabs import tabs
from scenes.games.outlive.valley.convoy import convoy
from scenes.games.outlive.valley.heroes import heroes
from scenes.games.outlive.valley.move_previews import move_previews
from scenes.games.outlive.valley.risks import risks
from scenes.games.outlive.valley.sites import sites
from scenes.games.outlive.valley.terrain import lighting, terrain
from scenes.games.outlive.valley.twists import twists
from scenes.match.board import Board, BoardContext, ChromeLayout, PlayerLook
from scenes.match.node_cache import NodeCache

_HORDE = PlayerLook(narration.HORDE, "#a45fc0", HORDE_EMBLEM)
_SPEECH_WIDTH, _SPEECH_HEIGHT = 300, 86


class OutliveBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        self._stage = stage
        self._cards = printed_cards(content)
        self._animations = Animations(stage)
        self._draft = Draft()
        self._node_cache = NodeCache()
        self._previews: Previews | None = None
        self._opened: int | None = None
        """The tab that was clicked. It stays open until a human is next asked something."""
        self._striking: str | None = None

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        drawing = self._draw_context(context)
        ground = earth(drawing)
        self._stage.expect([ground.picture, lighting(drawing, night=False), lighting(drawing, night=True)])
        yield from terrain(drawing)
        yield ground
        yield from middle(drawing)
        yield from sites(drawing)
        yield from heroes(drawing)
        yield from twists(drawing)
        yield from risks(drawing)
        yield from move_previews(drawing)
        yield from convoy(drawing, self._striking)
        yield from tabs(drawing, self._open)
        if context.view.hand:
            yield from self._draft.nodes(drawing)
        else:
            yield from tonight(drawing)
            yield from horde_board(drawing) if drawing.shown == context.view.horde else bunker(drawing)
            yield from belongings(drawing)
            yield from rack(drawing)
        yield from self._animations.nodes

    def player_looks(self, context: BoardContext[View]) -> Sequence[PlayerLook]:
        leaders = context.view.content.leader
        seats = [
            look._replace(art=leaders[tribe.leader].art) if tribe.leader else look
            for look, tribe in zip(super().player_looks(context), context.view.tribes, strict=False)
        ]
        return seats if context.view.horde is None else [*seats, _HORDE]

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        layout = layout_of(context)
        results = context.bounds.centerx, layout.land.centery
        return ChromeLayout(layout.prompt, layout.log, results, goals=layout.goals)

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        tab = layout_of(context).tabs[seat]
        return tab.move_to(
            w=min(_SPEECH_WIDTH, context.bounds.right - tab.x), bottom=max(tab.top, _SPEECH_HEIGHT)
        )

    def decision_opened(self) -> None:
        self._opened = None

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        if isinstance(event, e.EventStruck):
            self._striking = event.card
        return self._animations.start(event, self._draw_context(context))

    def rest(self) -> None:
        self._animations.nodes, self._striking = [], None

    def _open(self, tribe: int) -> None:
        self._opened = tribe

    def _draw_context(self, context: BoardContext[View]) -> DrawContext:
        if self._previews is None or self._previews.view != context.view:
            self._previews = Previews(context.view)
        return DrawContext(
            context.view,
            layout_of(context),
            context.picker,
            self._cards,
            self.player_looks(context),
            self._shown(context),
            context.near,
            context.seats,
            self._previews,
            self._node_cache,
        )

    def _shown(self, context: BoardContext[View]) -> int:
        """By Day the player's own shelter stays open. At Night each opens in turn, to be watched."""
        view = context.view
        if self._opened is not None:
            return self._opened
        watching = view.phase == "night" and view.step != "events" and not context.picker.turn
        return view.turn if watching and view.turn is not None else context.near
