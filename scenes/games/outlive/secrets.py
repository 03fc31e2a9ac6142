"""What a replay of Outlive can reveal."""

from collections.abc import Iterator

from pygame import FRect

from game.core.seats import mention
from game.rules.outlive.state import State
from game.rules.outlive.view import View
from scenes.games.outlive.layout import layout_for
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


def _middle(context: BoardContext[View]) -> FRect:
    layout = layout_for(context.bounds.size, tuple(context.view.sites), len(context.view.tribes))
    return FRect((0, 0), _SIZE).move_to(center=layout.land.center)


SECRETS = Secrets(_secret_rows, _middle)
