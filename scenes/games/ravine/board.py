"""Ravine's board: what is on the table, and how long each event is given."""

from collections.abc import Iterator

from pygame import FRect

from game.core.messages import Event
from game.host.games.ravine.card_text import printed_cards
from game.rules.ravine import events as e
from game.rules.ravine.content import Content
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import row
from game.table.floating_text import float_change
from game.table.nodes import Node, centre_of
from game.table.paint.cards import CardFace
from game.table.paint.wood import Planks
from game.table.piles import DEAL_SECONDS
from game.table.stage import Stage
from game.table.theme import Layer
from scenes.games.ravine.camp import MOODS, camp
from scenes.games.ravine.hands import TRAVEL_SECONDS, Hands
from scenes.games.ravine.hearts import Hearts
from scenes.games.ravine.layout import NIGHT_CARD, Layout
from scenes.games.ravine.mats import mats
from scenes.games.ravine.outings import outings
from scenes.games.ravine.safeguards import safeguards
from scenes.games.ravine.supplies import decks, guide
from scenes.games.ravine.track import track
from scenes.games.ravine.valley import Valley
from scenes.match.board import UNTIL_CLICKED, Board, BoardContext, ChromeLayout

_BEAT = 0.4
_READING = 2.4
_SECONDS: dict[type[Event], float] = {
    e.Answered: 0.1,
    e.Asked: 0.2,
    e.Attacked: 1.0,
    e.CaveFound: 1.0,
    e.Died: 1.6,
    e.LotsDrawn: 0,
    e.PlaceChosen: 0.15,
    e.Protected: 0.7,
    e.Readied: 0.1,
    e.Revived: 1.4,
    e.Served: 0.15,
    e.SheltersWrecked: 1.0,
}
_PHASE_SECONDS: dict[e.Phase, float] = {
    "health-check": 0.5,
    "day": 0.9,
    "dusk": 0.1,
    "rescued": 3.2,
    "lost": 1.5,
}


class RavineBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        self._content = content
        self._stage = stage
        self._printed = printed_cards(content)
        self._hands = Hands(self._printed)
        self._hearts = Hearts(stage)
        self._vision: tuple[str, ...] = ()

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        layout = _layout(context)
        self._stage.expect(Valley(layout.scene.size, lighting) for lighting in MOODS)
        yield from camp(context, layout)
        yield Node("table", Planks(layout.table.inflate(0, 2).size), centre_of(layout.table), Layer.TABLE)
        yield from track(context.view, layout, self._printed)
        yield from decks(context.view, layout)
        yield from mats(context, layout)
        yield from safeguards(context, layout)
        yield from outings(context, layout)
        yield from self._hearts.nodes(context, layout)
        yield from self._hands.nodes(context, layout)
        yield from guide(context, layout, self._printed)
        spread, size = layout.bounds.move_to(centery=layout.spotlight.y), layout.spotlit_card
        for index, pose in enumerate(row(spread, len(self._vision), size[0], 2 * theme.GAP)):
            face = CardFace(size, self._printed[self._vision[index]])
            yield Node(("vision", index), face, pose, Layer.SPOTLIGHT, glow=theme.CREAM)

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        layout = _layout(context)
        return ChromeLayout(layout.prompt, layout.log, layout.table.center)

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        layout = _layout(context)
        mat, player = layout.mats[seat], context.view.players[seat]
        if seat == layout.near:
            return mat.move_to(bottom=layout.prompt.top - 5)
        below = layout.rack(seat) if player.hand or player.afflictions else mat
        room = mat.inflate(-8, 0).move_to(bottom=below.top - 5)
        if context.view.phase in ("night", "health-check"):
            room.x = max(room.x, layout.tonight.x + NIGHT_CARD[0] / 2 + 6)  # Clear of the Night card.
        return room

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        match event:
            case e.HeartsThrown():
                return self._hearts.cast(event, _layout(context))
            case e.PhaseBegan(phase):
                return _PHASE_SECONDS.get(phase, _BEAT)
            case e.NightRevealed(card):
                self._hands.spotlit = "tonight", card
                return _READING
            case e.MadnessDrawn(seat, card) | e.UhOhStruck(seat, card):
                self._hands.spotlit = seat, card
                return _READING * (1.5 if isinstance(event, e.MadnessDrawn) else 1)
            case e.VisionSeen(_, cards):
                self._vision = cards
                return UNTIL_CLICKED
            case e.Found(_, cards):
                return TRAVEL_SECONDS + DEAL_SECONDS * len(cards)
            case e.HeartsChanged(seat, change):
                self._float_number(context, seat, change)
            case e.SetOut(seat, paid) if paid:
                self._float_number(context, seat, -paid)
        return _SECONDS.get(type(event), _BEAT)

    def rest(self) -> None:
        self._hands.spotlit, self._vision = None, ()
        self._hearts.gather()

    def _float_number(self, context: BoardContext[View], seat: int, change: int) -> None:
        tokens = _layout(context).hearts(seat, context.view.options.heart_tokens)
        at = tokens[min(len(tokens) - 1, max(0, context.view.players[seat].hearts - (change > 0)))]
        float_change(self._stage, change, at)


def _layout(context: BoardContext[View]) -> Layout:
    return Layout(context.bounds, len(context.seats), context.near, salvage=len(set(context.view.pile)))
