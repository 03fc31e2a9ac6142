"""Ravine's board: composes the table's nodes and starts each event's animation."""

from collections.abc import Iterator

from pygame import FRect

from game.core.messages import Event
from game.host.games.ravine.card_text import printed_cards
from game.rules.ravine import events as e
from game.rules.ravine.content import Content
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Node, centre_of
from game.table.paint import lettering
from game.table.paint.cards import CardFace
from game.table.paint.wood import Planks
from game.table.stage import Stage
from game.table.theme import Layer
from scenes.games.ravine.animations import (
    float_hearts,
    seconds_for,
)
from scenes.games.ravine.defence_banner import defence_banner
from scenes.games.ravine.forage_tiles import forage_tiles
from scenes.games.ravine.layout import NIGHT_CARD, Layout, layout_for
from scenes.games.ravine.madness_scene import madness_scene
from scenes.games.ravine.night_track import track
from scenes.games.ravine.players.badges import badges
from scenes.games.ravine.players.hands import Hands
from scenes.games.ravine.players.hearts import Hearts
from scenes.games.ravine.players.mats import mats
from scenes.games.ravine.scenery.camp import MOODS, CrashSite, camp
from scenes.games.ravine.supplies import decks, guide
from scenes.match.board import Board, BoardContext, ChromeLayout


class RavineBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        self._stage = stage
        self._printed = printed_cards(content)
        self._hands = Hands(self._printed)
        self._hearts = Hearts(stage)
        self._vision: tuple[str, ...] = ()
        self._on_show: Event | None = None

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        layout = _layout(context)
        self._stage.expect(CrashSite(layout.scene.size, lighting) for lighting in MOODS)
        yield from camp(context, layout)
        yield Node("table", Planks(layout.table.inflate(0, 2).size), centre_of(layout.table), Layer.TABLE)
        yield from track(context.view, layout, self._printed)
        yield from decks(context.view, layout)
        yield from mats(context, layout)
        yield from badges(context, layout)
        yield from forage_tiles(context, layout)
        yield from self._hearts.nodes(context, layout)
        yield from guide(context, layout, self._printed)
        if isinstance(self._on_show, e.MadnessDrawn):
            yield from madness_scene(self._on_show, context, layout)
        elif isinstance(self._on_show, e.Protected | e.Spared):
            yield defence_banner(self._on_show, context, layout)
        yield from self._hands.nodes(context, layout)
        spread, size = layout.bounds.move_to(centery=layout.spotlight.y), layout.spotlit_card
        for index, pose in enumerate(row(spread, len(self._vision), size[0], 2 * theme.GAP)):
            face = CardFace(size, self._printed[self._vision[index]])
            yield Node(("vision", index), face, pose, Layer.SPOTLIGHT, glow=theme.CREAM)

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        layout = _layout(context)
        aside = isinstance(self._on_show, e.MadnessDrawn)
        return ChromeLayout(
            layout.madness_prompt if aside else layout.prompt,
            layout.log,
            layout.table.center,
            goals=layout.goals,
        )

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        layout = _layout(context)
        layout = layout.in_row if seat in layout.places else layout
        mat, player = layout.mats[seat], context.view.players[seat]
        if seat == layout.near:
            return mat.move_to(bottom=layout.prompt.top - 5)
        below = layout.rack(seat) if player.hand or player.afflictions else mat
        room = mat.inflate(-8, 0).move_to(bottom=below.top - 5)
        if context.view.phase in ("night", "health-check"):
            room.x = max(room.x, layout.tonight.x + NIGHT_CARD[0] / 2 + 6)  # Clear of the Night card.
        return room

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        self._on_show = event
        match event:
            case e.HeartsThrown():
                return self._hearts.cast(event, _layout(context))
            case e.NightRevealed(card):
                self._hands.spotlit = "tonight", card
            case e.MadnessDrawn(seat, card) | e.UhOhStruck(seat, card):
                self._hands.spotlit = seat, card
            case e.VisionSeen(_, cards) | e.VisionTold(_, cards):
                self._vision = cards
            case e.HeartsChanged(seat, change):
                float_hearts(self._stage, context.view, _layout(context), seat, change)
            case e.SetOut(seat, paid) if paid:
                float_hearts(self._stage, context.view, _layout(context), seat, -paid)
        return seconds_for(event, has_readers=_has_readers(context))

    def rest(self) -> None:
        self._hands.spotlit, self._vision, self._on_show = None, (), None
        self._hearts.gather()


def _has_readers(context: BoardContext[View]) -> bool:
    """Whether a human is still in the game. Those who are only watching need not click through it."""
    living = context.view.living()
    return not context.replaying and any(context.seats[seat].is_human for seat in living)


def _layout(context: BoardContext[View]) -> Layout:
    return layout_for(
        context.bounds.size,
        len(context.seats),
        context.near,
        len(set(context.view.pile)),
        sum(seat.is_human for seat in context.seats) > 1,
        lettering.current(),
    )
