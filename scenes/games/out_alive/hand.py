"""The hand of the player at the screen: sorted, stacked and fanned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.host.games.out_alive import spots
from game.host.games.out_alive.readiness import is_ready
from game.rules.out_alive.content import Cards
from game.rules.out_alive.view import View
from game.table import theme
from game.table.nodes import Control, FocusPriority, Node, Pose
from game.table.paint.picture import Picture
from game.table.piles import Piece, stacks
from game.table.theme import Layer
from scenes.games.out_alive.card_faces import Grip
from scenes.games.out_alive.card_pictures import CardPictures
from scenes.games.out_alive.layout import SQUAT_CARDS, Layout
from scenes.games.out_alive.piles import TRAVEL_SECONDS
from scenes.match.board import BoardContext
from scenes.match.controls.picker import Picker

_LIFT, _SQUAT_LIFT = 16, 5
_STACK_STEP, _STACK_SHOWN = 3, 2
_GRIP, _GRIP_INSET = (22, 22), (21, 42)


def hand(
    context: BoardContext[View], layout: Layout, pictures: CardPictures, pieces: Sequence[Piece], fresh: Cards
) -> Iterator[Node]:
    """Equal cards lie in one stack, of which only the top takes input."""
    view = context.view
    held = stacks(pieces, pictures.order)
    size, poses = layout.fanned(len(held))
    grips: list[Node] = []
    for (card, (*beneath, top)), pose in zip(held.items(), poses, strict=True):
        for index, piece in enumerate(beneath):
            depth = _STACK_STEP * min(_STACK_SHOWN, len(beneath) - index)
            face = pictures.face(card, size, view.hand)
            yield Node(piece, face, pose.moved(depth, -depth), Layer.PIECES, travel=TRAVEL_SECONDS)
        control = Control(zoom=pictures.large(card), lift=_SQUAT_LIFT if size in SQUAT_CARDS else _LIFT)
        face = pictures.face(card, size, view.hand, len(beneath) + 1, view.camps[context.near])
        face = replace(face, spare=view.is_spare(context.near, card), fresh=card in fresh)
        node = Node(top, face, pose, Layer.PIECES, control, travel=TRAVEL_SECONDS)
        if is_ready(view, card):
            whole = tuple(held[each][-1] for each in reversed(view.content.with_tools(card)))
            yield _playable(replace(node, glow=theme.LEGAL_GLOW), context.picker, card, whole)
            grips += _grip(node, context.picker, card)
        else:
            yield context.picker.wire(node, spots.held(card))
    yield from grips


def _playable(node: Node, picker: Picker, card: str, whole: tuple[Piece, ...]) -> Node:
    """A click plays it, and a drag brings its Tools along."""
    held, clicked = picker.wire(node, spots.held(card)), picker.wire(node, spots.ready(card))
    assert held.control
    assert clicked.control
    if picker.held is not None or not (held.control.drag and clicked.control.activate):
        return held
    return replace(clicked, control=replace(clicked.control, drag=replace(held.control.drag, carries=whole)))


def _grip(playable: Node, picker: Picker, card: str) -> Iterator[Node]:
    """Without it, nobody who plays by clicks or by keyboard could pick up a card that is ready."""
    picture = Grip(_GRIP) if picker.held is None else Picture(_GRIP)
    corner = Pose(playable.box.right - _GRIP_INSET[0], playable.box.top + _GRIP_INSET[1])
    control = Control(tip="Pick it up without playing it")
    grip = picker.wire(Node(("grip", card), picture, corner, Layer.AIR, control), spots.held(card))
    if grip.control and (drag := grip.control.drag):
        drag = replace(drag, carries=(playable.key,))
        yield replace(
            grip,
            glow="",
            control=replace(
                grip.control, drag=drag, focus_priority=min(grip.control.focus_priority, FocusPriority.QUIET)
            ),
        )
    else:
        picker.places[spots.held(card)] = playable.key
