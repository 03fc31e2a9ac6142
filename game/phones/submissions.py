"""Turns a phone's message about an open decision into a call on its seat's connection."""

from game.core.messages import Action
from game.core.strokes import points_and_nibs
from game.host.decision import Decision
from game.host.seat import NOT_OFFERED, Connection
from game.host.typed_inputs import HandedInDrawing, LiveDrawing
from game.phones import incoming
from game.phones.questions import move_id


def submit(connection: Connection, decision: Decision, message: incoming.AboutDecision) -> str | None:
    """Returns why not, if it is refused."""
    match message:
        case incoming.MakeMove(move=wanted):
            move = next((move for move in decision.moves if move_id(move) == wanted), None)
            return connection.submit(decision.id, move.action, move.then) if move else NOT_OFFERED
        case incoming.Typing(text=text):
            return connection.hold_clock(decision.id, text)
        case incoming.StopTyping():
            connection.release_clock()
            return None
    action = _typed_action(decision, message)
    return NOT_OFFERED if action is None else connection.submit(decision.id, action)


def _typed_action(decision: Decision, message: incoming.AboutDecision) -> Action | None:
    buttons = decision.text.buttons if decision.text else ()
    match message, decision.drawing:
        case incoming.Answer(button=index, text=text), _ if index < len(buttons):
            return buttons[index].action(text.strip())
        case incoming.Ink(points=points, joined=joined, nib=nib), LiveDrawing(ink=ink):
            return ink(points, joined, nib)
        case incoming.UndoStroke(), LiveDrawing(undo=undo):
            return undo
        case incoming.ClearPaper(), LiveDrawing(clear=clear):
            return clear
        case incoming.HandIn(strokes=strokes), HandedInDrawing(action=hand_in):
            return hand_in(*points_and_nibs(strokes))
    return None
