"""What a replay of Outlive can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.core.seats import mention
from game.rules.outlive.state import State
from game.rules.outlive.view import View
from game.table import theme
from scenes.games.outlive.layout import layout_of
from scenes.match.board import BoardContext
from scenes.replay.secrets import SecretRow, Secrets

_SIZE = (500, 200)


def _secret_rows(state: State) -> Iterator[SecretRow]:
    if drafts := [(seat, hand) for seat, hand in enumerate(state.hands) if hand.leaders]:
        yield from (SecretRow(mention(seat), hand=hand.leaders + hand.rooms) for seat, hand in drafts)
        return
    yield SecretRow("Events to come", state.future)
    yield SecretRow("Equipment", state.equipment_deck)
    yield SecretRow("Horde deck", state.horde_deck)
    for location, pile in state.piles.items():
        yield SecretRow(state.content.name(location), pile)


def _room(context: BoardContext[View]) -> FRect:
    """The middle of the ring, or during the draft the top of the valley, since the leaders lie there."""
    layout = layout_of(context)
    if context.view.phase == "draft":
        return layout.land.move_to(h=(layout.land.h - layout.headroom) / 2 - theme.GAP)
    return FRect((0, 0), _SIZE).move_to(center=layout.land.center)


SECRETS = Secrets(_secret_rows, _room)
