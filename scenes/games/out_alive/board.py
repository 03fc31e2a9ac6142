"""Out Alive's board: composes the table's nodes and starts each event's animation."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.core.messages import Event
from game.host.games.out_alive.standings_text import round_title
from game.rules.out_alive import events as e
from game.rules.out_alive.content import Content
from game.rules.out_alive.view import View
from game.table import theme
from game.table.nodes import Node, backdrop, centre_of
from game.table.paint import lettering
from game.table.stage import Stage
from game.table.theme import Layer
from game.table.widgets.panels import label
from scenes.games.out_alive.animations import announce, seconds_for
from scenes.games.out_alive.card_pictures import CardPictures
from scenes.games.out_alive.cards import FaceUp
from scenes.games.out_alive.discard_browser import DiscardBrowser
from scenes.games.out_alive.layout import Layout, layout_for
from scenes.games.out_alive.plates import plates
from scenes.games.out_alive.scenery.camps import camps
from scenes.games.out_alive.scenery.daylight import light_in
from scenes.games.out_alive.scenery.mountain import Groundsheet, Mountainside
from scenes.games.out_alive.scenery.rescue import (
    Act,
    act_at,
    airlift,
    close_backdrop,
    close_shot,
)
from scenes.games.out_alive.standings_panel import standings_panel
from scenes.match.board import Board, BoardContext, ChromeLayout

_DUSK_SECONDS = 1.2
_SPEECH_WIDTH = 230


class OutAliveBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        self._content = content
        self._stage = stage
        self._pictures = CardPictures(content)
        self._cards = FaceUp(self._pictures)
        self._browser = DiscardBrowser(self._pictures)
        self._event: Event | None = None
        self._shown_for = 0.0

    @property
    def _act(self) -> Act | None:
        return act_at(self._shown_for) if isinstance(self._event, e.Signalled) else None

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        layout, view = _layout(context), context.view
        light = light_in(view.round)
        yield from self._backdrop(view, layout)
        yield from camps(context, layout, light)
        yield from plates(context, layout, self._pictures)
        yield from self._cards.nodes(context, layout, self._event)
        yield from self._browser.nodes(context, layout)
        if view.rescued is None:
            yield label("round", round_title(view), theme.HEADLINE, layout.heading, Layer.SCENERY)
        elif (act := self._act) is None:
            yield from airlift(context, layout, light, view.rescued)
        else:
            yield from close_shot(context, layout, light, view.rescued, act)
            if act is Act.FLASH:
                yield from self._cards.signal(layout, view.rescued)
        if view.between_games and self._event is None:
            yield from standings_panel(context, layout)

    def _backdrop(self, view: View, layout: Layout) -> Iterator[Node]:
        size, middle = layout.mountain.inflate(0, 2).size, centre_of(layout.mountain)
        now, soon = (Mountainside(size, layout.horizon, light_in(view.round + on)) for on in (0, 1))
        nearly_over = any(len(view.unmet(seat)) <= 1 for seat in layout.sites)
        self._stage.expect(
            [now, soon, close_backdrop(layout.bounds, now.light)] if nearly_over else [now, soon]
        )
        lit = backdrop(now.light, now, middle, _DUSK_SECONDS)
        yield (
            lit
            if isinstance(self._event, e.GameBegan | e.RoundBegan | e.TurnBegan)
            else replace(lit, enter=None)
        )
        sheet = Groundsheet(layout.sheet.inflate(0, 2).size)
        yield Node("sheet", sheet, centre_of(layout.sheet), Layer.TABLE)

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        layout = _layout(context)
        return ChromeLayout(layout.prompt, layout.log, layout.sheet.center)

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        site = _layout(context).sites[seat]
        tags = [] if site.near else site.tags(len(context.view.camps[seat].injuries))
        bottom = min([site.scene.top, *(tag.top for tag in tags)]) - 8
        room = FRect(site.foot[0] - 4, bottom, _SPEECH_WIDTH, 0)
        return room.move_to(w=min(room.w, context.bounds.right - room.x - 4))

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        self._event, self._shown_for = event, 0
        if isinstance(event, e.Laid | e.SetLost | e.Cured):
            announce(self._stage, self._content, event, _layout(context).sites[event.seat])
        return seconds_for(event, context.view.seat)

    def update(self, seconds: float) -> bool:
        act = self._act
        self._shown_for += seconds * self._stage.speed
        return self._act != act

    def rest(self) -> None:
        self._event = None


def _layout(context: BoardContext[View]) -> Layout:
    return layout_for(context.bounds.size, len(context.seats), context.near, lettering.current())
