"""What a replay of Outlive can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.core.seats import mention
from game.rules.outlive.state import State
from game.rules.outlive.view import View
from scenes.games.outlive.layout import layout_for
from scenes.match.board import BoardContext
from scenes.replay.secrets import Secrets, Shelf

_SIZE = (500, 200)


def _shelves(state: State) -> Iterator[Shelf]:
    if drafts := [(seat, hand) for seat, hand in enumerate(state.hands) if hand.leaders]:
        yield from (Shelf(mention(seat), hand=hand.leaders + hand.rooms) for seat, hand in drafts)
        return
    yield Shelf("Events to come", state.future)
    yield Shelf("Equipment", state.equipment_deck)
    yield Shelf("Horde deck", state.horde_deck)
    for location, pile in state.piles.items():
        yield Shelf(state.content.name(location), pile)


def _middle(context: BoardContext[View]) -> FRect:
    layout = layout_for(context.bounds.size, tuple(context.view.sites), len(context.view.tribes))
    return FRect((0, 0), _SIZE).move_to(center=layout.land.center)


SECRETS = Secrets(_shelves, _middle)
