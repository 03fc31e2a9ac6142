"""What is seen while an event is on show: tokens in flight, floating words and cards held up."""

from game.core.messages import Event
from game.host.games.outlive.art import HORDE_CARD, RADIATION
from game.rules.outlive import events as e
from game.rules.outlive.components.resources import SURVIVOR
from game.rules.outlive.components.tribe import Place
from game.table import theme
from game.table.floating_text import float_change, float_text
from game.table.nodes import Entrance, Node, Pose, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, chip
from game.table.stage import Stage
from game.table.theme import Layer
from scenes.games.outlive.card_pictures import spread
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.valley.convoy import ARRIVAL_SECONDS
from scenes.games.outlive.valley.heroes import walk
from scenes.games.outlive.valley.sites import goods_box, pile_box
from scenes.games.outlive.valley.terrain import DUSK_SECONDS
from scenes.match.board import UNTIL_CLICKED

_PAUSE, _FLIGHT, _HOP, _APART, _READING = 0.4, 0.55, 0.2, 0.07, 2.4
_SECONDS: dict[type[Event], float] = {
    e.Drafted: 0.1,
    e.EntryChosen: 1.3,
    e.EntrySkipped: 0.8,
    e.EventStruck: 0.6,
    e.HeroesRested: 0.6,
    e.HordeCardDrawn: 0.8,
    e.Passed: 0.3,
    e.PhaseBegan: DUSK_SECONDS,
    e.Restocked: 0.08,
    e.RoomBuilt: 0.6,
    e.StepBegan: 0.35,
    e.TurnEnded: 0.2,
    e.TwistApplied: 1.0,
}
_TOKEN, _TILE, _FOUND = 32, 52, card_size(150)


class Animations:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.nodes: list[Node] = []

    def start(self, event: Event, context: DrawContext) -> float:
        """Returns the seconds that the event is given."""
        if isinstance(event, e.HeroMoved):
            return walk(self._stage, context, event)
        seconds = (
            self._of_pieces(event, context) or self._of_cards(event, context) or self._of_harm(event, context)
        )
        return seconds or _SECONDS.get(type(event), _PAUSE)

    def _of_pieces(self, event: Event, context: DrawContext) -> float | None:
        layout = context.layout
        match event:
            case e.TokensMoved(resource, amount, source, target, why):
                start, end = _holder(context, source, resource), _holder(context, target, resource)
                if isinstance(target, int):
                    self._count(context, target, amount, end)
                elif source is not None:
                    self._count(context, source, -amount, start)
                return self._send(context.art(resource), _TOKEN, start, end, amount, _flight(why))
            case e.SurvivorsMoved(tribe, amount, source, target, why):
                start, end = _room_pose(context, tribe, source), _room_pose(context, tribe, target)
                if target is None:
                    self._count(context, tribe, -amount, start)
                flight = _flight(why) if source is None or target is None else _HOP
                return self._send(context.art(SURVIVOR), _TOKEN, start, end, amount, flight)
            case e.EquipmentTaken(tribe, item, city):
                start = centre_of(goods_box(context, city) if city else layout.middle)
                return self._send(
                    context.art(item), _TILE, start, _shelter_or_tab(context, tribe, centre_of(layout.gear))
                )
            case e.EquipmentDrawn(tribe, item, True):
                return self._send(
                    context.art(item),
                    _TILE,
                    centre_of(layout.middle),
                    _shelter_or_tab(context, tribe, centre_of(layout.gear)),
                )
            case e.Hunted(tribe, ground, prey):
                start = centre_of(pile_box(context, ground))
                return self._send(
                    context.art(prey), _TILE, start, _shelter_or_tab(context, tribe, centre_of(layout.shelf))
                )
            case e.SeaweedTaken(tribe, location):
                start = centre_of(pile_box(context, location))
                return self._send(
                    context.art("seaweed"),
                    _TOKEN,
                    start,
                    _shelter_or_tab(context, tribe, centre_of(layout.gauge)),
                )
            case e.EventSolved(tribe, card):
                start = centre_of(layout.days(context.view.rounds)[context.view.revealed.index(card)])
                return self._send(context.art(card), _TILE, start, centre_of(layout.tabs[tribe])) + _PAUSE
            case e.TurnEnded(tribe) if tribe == context.view.horde:
                return self._send(HORDE_CARD, _TILE, centre_of(layout.middle), centre_of(layout.tabs[tribe]))
        return None

    def _of_cards(self, event: Event, context: DrawContext) -> float | None:
        middle = centre_of(context.layout.middle)
        match event:
            case e.EventRevealed(card):
                day = centre_of(context.layout.days(context.view.rounds)[len(context.view.revealed) - 1])
                self._hold_up(context.enlarged(card), day, middle)
                return _READING
            case e.Searched(_, city, tile):
                self._hold_up(
                    CardFace(_FOUND, context.cards[tile]), centre_of(pile_box(context, city)), middle
                )
                return _READING / 2
            case e.FutureSeen(_, cards):
                self._hold_up(
                    spread("The events to come", [context.cards[card] for card in cards]), middle, middle
                )
                return UNTIL_CLICKED
            case e.PileSeen(_, location, tiles):
                pile = spread(
                    f"{context.content.name(location)}, from the top", [context.cards[tile] for tile in tiles]
                )
                self._hold_up(pile, middle, middle)
                return UNTIL_CLICKED
            case e.CardUsed(tribe, card) | e.EquipmentFixed(tribe, card):
                if tribe == context.shown:
                    self._stage.float_up(Drawing((_TILE, _TILE), context.art(card)), _general_supply(context))
                else:
                    self._pin(context, tribe, Drawing((_TOKEN, _TOKEN), context.art(card)))
            case e.PhaseBegan("over"):
                return ARRIVAL_SECONDS + _PAUSE
        return None

    def _of_harm(self, event: Event, context: DrawContext) -> float | None:
        match event:
            case e.Pressured(_, victim, hero, owed) if (
                location := context.view.tribes[victim].heroes[hero].at
            ):
                float_text(
                    self._stage,
                    f"Pressure {owed}",
                    theme.EMBER,
                    context.layout.figure(location, victim).moved(0, -24),
                )
                return _READING / 2
            case e.GaugeMoved(seat, change) if seat != context.shown:
                self._pin(context, seat, chip(f"Gauge {_signed(change)}"))
            case e.GaugeMoved(_, change):
                colour = theme.BAD if change > 0 else theme.GOOD
                float_text(self._stage, _signed(change), colour, centre_of(context.layout.gauge))
            case e.WaveStruck(seat, wave):
                gauge = _shelter_or_tab(context, seat, centre_of(context.layout.gauge))
                return self._send(RADIATION, _TOKEN, centre_of(context.layout.middle), gauge, wave)
        return None

    def _count(self, context: DrawContext, holder: e.Holder, change: int, place: Pose) -> None:
        if isinstance(holder, int) and holder != context.shown:
            self._pin(context, holder, chip(_signed(change)), -_TOKEN)
        else:
            float_change(self._stage, change, place)

    def _pin(self, context: DrawContext, tribe: int, picture: Picture, aside: float = 0) -> None:
        """Show a picture on a tab. It does not float up, which would put it on the tab above."""
        self.nodes.append(
            Node(object(), picture, centre_of(context.layout.tabs[tribe]).moved(aside, 0), Layer.SPOTLIGHT)
        )

    def _send(
        self, art: str, side: float, start: Pose, end: Pose, number: int = 1, flight: float = _FLIGHT
    ) -> float:
        token = Drawing((side, side), art)
        for index in range(number):
            entrance = Entrance(start, delay=index * _APART)
            self.nodes.append(Node(object(), token, end, Layer.AIR, travel=flight, enter=entrance))
        return flight + _APART * (number - 1)

    def _hold_up(self, picture: Picture, source: Pose, middle: Pose) -> None:
        small = source._replace(scale=0.2)
        self.nodes.append(Node(object(), picture, middle, Layer.SPOTLIGHT, travel=0.3, enter=Entrance(small)))


def _signed(change: int) -> str:
    return f"+{change}" if change > 0 else f"−{-change}"


def _flight(why: e.Why | None) -> float:
    """A token's seconds in flight. Recruits are quick, since several come in a row."""
    return _HOP if why == "recruiting" else _FLIGHT


def _shelter_or_tab(context: DrawContext, tribe: int, place: Pose) -> Pose:
    """That place in the shelter if it is the one that is open, and otherwise the tribe's tab."""
    return place if tribe == context.shown else centre_of(context.layout.tabs[tribe])


def _general_supply(context: DrawContext) -> Pose:
    """Where things come from and go to the general supply: the hero who is out, or the middle."""
    outing = context.view.outing
    return (
        context.layout.figure(outing.location, outing.tribe) if outing else centre_of(context.layout.middle)
    )


def _holder(context: DrawContext, holder: e.Holder, resource: str) -> Pose:
    if isinstance(holder, int):
        return _shelter_or_tab(context, holder, centre_of(context.layout.stores[resource]))
    return _general_supply(context) if holder is None else centre_of(goods_box(context, holder))


def _room_pose(context: DrawContext, tribe: int, place: Place | None) -> Pose:
    if place is None:
        return _general_supply(context)
    box = (
        context.layout.rooms
        if tribe == context.view.horde
        else context.layout.room_box(place, len(context.view.tribes[tribe].rooms))
    )
    return _shelter_or_tab(context, tribe, centre_of(box))
