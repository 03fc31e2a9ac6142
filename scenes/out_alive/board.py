"""Out Alive's board: what is on the trail, and how long each event is given."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.messages import Event
from game.core.outcome import Outcome
from game.rules.out_alive import events as e
from game.rules.out_alive.content import Content
from game.rules.out_alive.view import View
from game.table import theme
from game.table.nodes import Node, centre_of
from game.table.piles import DEAL_SECONDS
from game.table.stage import Stage
from game.table.theme import Layer
from game.table.widgets.panels import label
from scenes.match.board import Board, Epilogue, Furniture, Line, Sight
from scenes.match.moves import Offer
from scenes.out_alive import narration, offers
from scenes.out_alive.camps import FLIGHT_SECONDS, camps
from scenes.out_alive.cards import FaceUp
from scenes.out_alive.layout import Layout
from scenes.out_alive.mountain import Groundsheet, Mountainside
from scenes.out_alive.piles import TRAVEL_SECONDS
from scenes.out_alive.plates import plates
from scenes.out_alive.press import Press

_SECONDS: dict[type[Event], float] = {
    e.RoundBegan: 0,
    e.TurnBegan: 0.15,
    e.Passed: 0.25,
    e.Drew: TRAVEL_SECONDS + DEAL_SECONDS,
    e.Saw: 0,
    e.Reshuffled: 0.9,
    e.Laid: 1.1,
    e.Injured: 1.4,
    e.SetLost: 0.9,
    e.Cured: 0.8,
    e.Signalled: FLIGHT_SECONDS + 0.5,
    e.SearchCalledOff: 1.5,
}
_OWN_SECONDS = 0.25
"""Players know what they have just done, and need not wait for the cards to land."""
_SPEECH_WIDTH = 230


class OutAliveBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        self._content = content
        self._cards = FaceUp(Press(content))
        self._event: Event | None = None

    def compose(self, sight: Sight[View]) -> Iterator[Node]:
        layout, view = _layout(sight), sight.view
        mountain = Mountainside(layout.mountain.inflate(0, 2).size, layout.horizon)
        yield Node("mountain", mountain, centre_of(layout.mountain), Layer.BACKDROP)
        yield Node(
            "sheet", Groundsheet(layout.sheet.inflate(0, 2).size), centre_of(layout.sheet), Layer.TABLE
        )
        if view.rescued is None:
            yield label("round", f"Round {view.round}", theme.HEADLINE, layout.heading, Layer.SCENERY)
        yield from camps(sight, layout, boarding=isinstance(self._event, e.Signalled))
        yield from plates(sight, layout)
        yield from self._cards.nodes(sight, layout, self._event)

    def furniture(self, sight: Sight[View]) -> Furniture:
        layout = _layout(sight)
        return Furniture(layout.prompt, layout.log, layout.sheet.center)

    def mouth(self, sight: Sight[View], seat: int) -> FRect:
        site = _layout(sight).sites[seat]
        tags = [] if site.near else site.tags(len(sight.view.camps[seat].injuries))
        bottom = min([site.scene.top, *(tag.top for tag in tags)]) - 8
        room = FRect(site.foot[0] - 4, bottom, _SPEECH_WIDTH, 0)
        return room.move_to(w=min(room.w, sight.bounds.right - room.x - 4))

    def offer(self, view: View, seat: int) -> Offer:
        return offers.offer(view, seat)

    def animate(self, event: Event, sight: Sight[View]) -> float:
        self._event = event
        if isinstance(event, e.Laid | e.Injured | e.Cured | e.TookDiscard) and event.seat == sight.view.seat:
            return _OWN_SECONDS
        return _SECONDS.get(type(event), TRAVEL_SECONDS)

    def rest(self) -> None:
        self._event = None

    def narrate(self, event: Event) -> Line | None:
        return narration.narrate(event, self._content)

    def is_out(self, view: View, seat: int) -> bool:
        return False

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        return narration.epilogue(view, outcome)


def _layout(sight: Sight[View]) -> Layout:
    return Layout(sight.bounds, len(sight.seats), sight.near)
