"""Lays a decision out for a small screen: a few buttons, and other moves grouped by source or target."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from game.core.messages import Action
from game.core.strokes import COLOURS, ERASER_WIDTHS, PEN_WIDTHS
from game.host.decision import Decision, Move, Spot
from game.host.typed_inputs import HandedInDrawing, LiveDrawing, ShownDrawing
from game.phones import outgoing

_PALETTE = outgoing.Palette(COLOURS, PEN_WIDTHS, ERASER_WIDTHS)
_MOST_UNGROUPED = 7
"""More legal moves than this are grouped by their targets."""


def move_id(move: Move) -> str:
    """Not its index, since a timed decision keeps its id while its moves change."""
    return f"{crc32(ascii((move.action, move.then)).encode()):x}"


class TableNotes(NamedTuple):
    """What the table in words says of the things that moves refer to."""

    cards: Mapping[Spot, outgoing.Card]
    captions: Mapping[Spot, str]
    """Of the cards in hand. They say, for instance, how many there are."""
    previews: Mapping[Action, str]


def button(move: Move, notes: TableNotes) -> outgoing.MoveButton:
    card = notes.cards.get(move.target) if move.source is None else None
    detail = notes.previews.get(move.action) or (notes.captions.get(move.target, card.text) if card else "")
    return outgoing.MoveButton(
        move_id(move), move.label, detail, move.primary, move.warning, move.refusal, card
    )


def question(
    id_: str, decision: Decision, notes: TableNotes, spot_name: Callable[[Spot], str], hint_refusal: str
) -> outgoing.Question:
    moves = _distinct([move for move in decision.moves if move is not hand_in_move(decision)])
    targeted = [move for move in moves if move.source is None and not move.button]
    crowded = sum(not move.refusal for move in targeted) > _MOST_UNGROUPED
    shared_targets = {spot for spot, times in Counter(move.target for move in targeted).items() if times > 1}
    loose, grouped = list[outgoing.MoveButton](), dict[tuple[bool, Spot], list[outgoing.MoveButton]]()
    for move in sorted(moves, key=lambda move: (bool(move.refusal), not move.primary)):
        if move.source is not None:
            grouped.setdefault((True, move.source), []).append(button(move, notes))
        elif crowded and not move.button and move.target in shared_targets:
            grouped.setdefault((False, move.target), []).append(button(move, notes))
        else:
            loose.append(button(move, notes))
    order = [*dict.fromkeys(spot for move in moves for spot in (move.source, move.target))]
    groups = [
        outgoing.MoveGroup(notes.captions.get(spot) or spot_name(spot), notes.cards.get(spot), buttons)
        for (_, spot), buttons in sorted(grouped.items(), key=lambda group: order.index(group[0][1]))
    ]
    return outgoing.Question(
        id_, decision.prompt, loose, groups, _answer_box(decision), _pad(decision), hint_refusal
    )


def picture(drawing: ShownDrawing) -> outgoing.Picture:
    return outgoing.Picture(drawing.caption, _PALETTE, drawing.paper.edge, drawing.strokes)


def hand_in_move(decision: Decision) -> Move | None:
    """The move that stands for handing in a drawing, with a blank one."""
    drawing = decision.drawing
    if not isinstance(drawing, HandedInDrawing):
        return None
    return next((move for move in decision.moves if type(move.action) is drawing.action), None)


def _distinct(moves: Sequence[Move]) -> list[Move]:
    """A board may have several ways to one action from one source. A button is the plainest."""
    ways: dict[tuple[Spot, str], Move] = {}
    for move in moves:
        known = ways.setdefault((move.source, move_id(move)), move)
        if move.button and not known.button:
            ways[move.source, move_id(move)] = move
    return [*ways.values()]


def _answer_box(decision: Decision) -> outgoing.AnswerBox | None:
    if (text := decision.text) is None:
        return None
    buttons = [outgoing.AnswerButton(each.label, each.tip, each.refusal) for each in text.buttons]
    return outgoing.AnswerBox(text.label, text.longest, buttons, text.buzzer.label if text.buzzer else "")


def _pad(decision: Decision) -> outgoing.Pad | None:
    drawing, move = decision.drawing, hand_in_move(decision)
    if isinstance(drawing, LiveDrawing):
        return outgoing.Pad(_PALETTE, *drawing.paper, drawing.strokes)
    if drawing and move:
        return outgoing.Pad(_PALETTE, *drawing.paper, (), move.label, drawing.tick_seconds, drawing.deadline)
    return None
