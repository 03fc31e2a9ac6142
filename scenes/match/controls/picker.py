"""Turns clicks and drags on the table into a human's action."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.core.messages import Action
from game.host.decision import Decision, Move, Spot
from game.table import theme
from game.table.arrange import Column
from game.table.input.handler import ENTER
from game.table.nodes import Control, Drag, Drop, FocusPriority, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.panels import Panel, paragraph, scrim, text_height
from game.table.widgets.tooltip import beside

_WARNING_WIDTH = 330
_MENU_GAP = 7


@dataclass(frozen=True)
class Turn:
    """A decision that is open to a human."""

    decision: Decision
    commit: Callable[[Action, Sequence[Action]], None]
    shared_screen: bool = False
    """Other humans will see where the pointer was left."""


@dataclass(frozen=True)
class _Menu:
    """Several moves end on the same spot, or one needs confirming."""

    moves: Sequence[Move]
    anchor: FRect | None
    """With none, it is in the middle of the screen."""
    confirming: bool = False
    warning: str = ""


class Picker:
    def __init__(self) -> None:
        self.turn: Turn | None = None
        self.held: Spot = None
        self.places: dict[Spot, Hashable] = {}
        """The key of the node that each spot is."""
        self._menu: _Menu | None = None
        self._routes: dict[tuple[Spot, Spot], list[Move]] = {}
        self._drops: dict[Hashable, Callable[[], None]] = {}

    @property
    def question(self) -> object | None:
        """The menu or the decision that a press would answer. Each is a new object."""
        return self._menu or self.turn

    def open(self, turn: Turn) -> None:
        self.close()
        self.reword(turn)

    def reword(self, turn: Turn) -> None:
        """A timed decision has changed. Whatever is in hand, and any menu, stay."""
        self.turn, self._routes = turn, {}
        for move in turn.decision.moves:
            self._routes.setdefault((move.source, move.target), []).append(move)

    def close(self) -> None:
        self.turn = self.held = self._menu = None
        self._routes, self._drops = {}, {}

    def put_down(self) -> None:
        self.held = self._menu = None

    def commit(self, action: Action, then: Sequence[Action] = ()) -> None:
        if turn := self.turn:
            self.close()
            turn.commit(action, then)

    def wire(self, node: Node, *spots: Spot) -> Node:
        """`node` with the control and the glow of its moves. It is `spots[0]`, and lies within the others."""
        control = node.control or Control()
        node = node if node.control else replace(node, control=control)
        self.places[spots[0]] = node.key
        self._drops.pop(node.key, None)
        if self.turn is None:
            return node
        arriving = [move for spot in spots for move in self._routes.get((self.held, spot), ())]
        if arriving:
            control = self.control(arriving, node.box, control)
            if control.activate and not control.refusal:
                self._drops[node.key] = control.activate
            own = [move for move in _legal(arriving) if move.target == spots[0]]
            if self.held is not None:
                focus_priority, glow = (
                    (FocusPriority.GLOWING, theme.TARGET_GLOW) if own else (FocusPriority.NONE, "")
                )
                return replace(
                    node, control=replace(control, zoom=None, focus_priority=focus_priority), glow=glow
                )
            return _inviting(node, control, own)
        leaving = [
            move for (source, _), moves in self._routes.items() if source == spots[0] for move in moves
        ]
        return self._as_source(node, spots[0], leaving, control) if leaving else node

    def control(self, moves: Sequence[Move], anchor: FRect, base: Control) -> Control:
        """A control that makes one of `moves`, or says why none can be made."""
        if legal := _legal(moves):
            tip = "\n".join(move.label for move in legal)
            return replace(base, activate=partial(self._choose, legal, anchor), tip=tip)
        return replace(base, refusal=moves[0].refusal)

    def menu(self, bounds: FRect) -> Iterator[Node]:
        if (menu := self._menu) is None:
            return
        labels = [*(move.label for move in menu.moves), "Cancel"]
        width = max(grown(_WARNING_WIDTH) if menu.warning else 0, *map(button_width, labels))
        words = text_height(menu.warning, theme.BODY, width) + _MENU_GAP if menu.warning else 0
        row = min(button_height(), (bounds.h - 3 * theme.GAP - words) // len(labels) - _MENU_GAP)
        height = words + len(labels) * (row + _MENU_GAP) - _MENU_GAP * (not words)
        box = FRect(0, 0, width + 2 * theme.GAP, height + 2 * theme.GAP).move_to(center=bounds.center)
        box = beside(box.size, menu.anchor, bounds) if menu.anchor else box
        yield scrim("menu", bounds, self.put_down, colour="")
        yield Node("menu", Panel(box.size, theme.SOLID_PANEL), centre_of(box), Layer.DIALOG, Control())
        rows = Column(box.inflate(-2 * theme.GAP, -2 * theme.GAP), _MENU_GAP)
        if menu.warning:
            yield paragraph(
                "warning", menu.warning, theme.BODY.coloured(theme.BAD), rows.take(words), Layer.DIALOG
            )
        for index, move in enumerate(menu.moves):
            choose = (
                partial(self.commit, move.action, move.then)
                if menu.confirming
                else partial(self._choose, [move], menu.anchor)
            )
            first = index == 0 and not menu.warning
            # Enter would run straight through a warning, or leave the pointer on a secret choice.
            hotkeys = ENTER if first and not menu.confirming else ()
            focus_priority = FocusPriority.PRIMARY if first and menu.confirming else FocusPriority.NONE
            control = Control(choose, hotkeys=hotkeys, focus_priority=focus_priority)
            yield button(
                ("menu", move.label), move.label, rows.take(row), Layer.DIALOG, control, primary=first
            )
        control = Control(
            self.put_down, focus_priority=FocusPriority.BUTTON if menu.warning else FocusPriority.NONE
        )
        yield button(("menu", "cancel"), "Cancel", rows.take(row), Layer.DIALOG, control)

    def _as_source(self, node: Node, spot: Spot, moves: Sequence[Move], control: Control) -> Node:
        legal = _legal(moves)
        if not legal:
            return replace(node, control=self.control(moves, node.box, control))
        in_hand = self.held == spot
        pick_up = partial(self._hold, spot)
        control = replace(
            control, activate=self.put_down if in_hand else pick_up, drag=Drag(self._drop, pick_up)
        )
        if in_hand:
            raised = node.pose.moved(0, -control.lift)
            return replace(
                node, pose=raised, control=replace(control, zoom=None, lift=0), glow=theme.TARGET_GLOW
            )
        return _inviting(node, control, legal if self.held is None else ())

    def _hold(self, spot: Spot) -> None:
        self.held = spot

    def _drop(self, drop: Drop) -> None:
        if self.held is not None:
            self._drops.get(drop.target, self.put_down)()

    def _choose(self, moves: Sequence[Move], anchor: FRect | None) -> None:
        hidden = moves[0].secret and self.turn is not None and self.turn.shared_screen
        if len(moves) > 1:
            self._menu = _Menu(moves, anchor)
        elif hidden or moves[0].warning:
            self._menu = _Menu(moves, None if hidden else anchor, confirming=True, warning=moves[0].warning)
        else:
            self.commit(moves[0].action, moves[0].then)


def _legal(moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if not move.refusal]


def _inviting(node: Node, control: Control, legal: Sequence[Move]) -> Node:
    """`node` with the glow and the focus priority of these moves, if it has any."""
    noticed = [move for move in legal if not move.quiet]
    first_choice = any(not (move.warning or move.button) for move in noticed)
    focus_priority = (
        FocusPriority.GLOWING if first_choice else FocusPriority.QUIET if legal else FocusPriority.NONE
    )
    return replace(
        node,
        control=replace(control, focus_priority=focus_priority),
        glow=theme.LEGAL_GLOW if noticed else node.glow,
    )
