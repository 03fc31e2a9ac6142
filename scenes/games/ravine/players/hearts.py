"""The heart tokens: lying in a row, shaken in the hand, or thrown."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from pygame import Vector2

from game.host.games.ravine import spots
from game.rules.ravine.actions import Throw
from game.rules.ravine.events import HeartsThrown
from game.rules.ravine.setup import SURE_HEARTS
from game.rules.ravine.view import View
from game.table import theme
from game.table.nodes import Control, Drag, Drop, Node, Pose, centre_of
from game.table.paint.picture import Picture
from game.table.paint.tokens import Heart
from game.table.stage import Stage
from game.table.theme import Layer
from game.table.throws import STEP, Toss, throw
from scenes.games.ravine.layout import HEART, SMALL_HEART, THROWN_HEART, Layout
from scenes.match.board import BoardContext

_LOOK_SECONDS = 0.55
_TRAVEL_SECONDS = 0.45
_KEY_THROW_SPEED = 760
_CLUSTER_RADIUS = THROWN_HEART * 0.66


class Hearts:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._random = Random(0)
        self._fling: Vector2 | None = None
        self._landed: dict[Hashable, Pose] = {}

    def nodes(self, context: BoardContext[View], layout: Layout) -> Iterator[Node]:
        view, tokens = context.view, context.view.options.heart_tokens
        for seat, player in enumerate(view.players):
            loose = [("heart", seat, index) for index in range(SURE_HEARTS, tokens)]
            to_throw = seat == layout.near and not player.thrown and context.seats[seat].is_human
            if throwing := to_throw and context.acting == seat:
                yield _grip(layout, self._throw_control(loose, context))
            most = view.full_health(seat)
            for index, node in enumerate(_row(layout, seat, tokens, player.hearts)):
                key, full = node.key, index < player.hearts
                if key in self._landed:
                    yield replace(node, picture=_thrown(full), pose=self._landed[key], layer=Layer.AIR)
                elif key in loose and throwing:
                    yield self._in_hand(node, loose, context, layout)
                elif view.phase == "day" and seat == layout.near and full:
                    yield context.picker.wire(node, spots.Stake(player.hearts - index))
                elif index < most:
                    yield node

    def cast(self, event: HeartsThrown, layout: Layout) -> float:
        """Throw a seat's loose tokens so that they land as the engine decided. Returns the seconds taken."""
        faces = sorted(
            event.faces, reverse=True
        )  # The tokens are alike, and a row keeps its full ones first.
        keys = [("heart", event.seat, SURE_HEARTS + index) for index in range(len(faces))]
        sprites = [self._stage.sprite(key) for key in keys]
        if not all(sprites):
            return 0
        tosses = [
            Toss(Vector2(s.pose[:2]), s.picture.side != face)
            for s, face in zip(sprites, faces, strict=True)
            if s
        ]
        inward = Vector2(layout.arena.center) - tosses[0].at + Vector2(self._random.uniform(-60, 60), 1)
        velocity = self._fling or inward.normalize() * _KEY_THROW_SPEED
        flights = throw(tosses, velocity, THROWN_HEART, layout.arena, self._random)
        for key, face, flight in zip(keys, faces, flights, strict=True):
            self._landed[key] = Pose(*flight[-1][:3])
            self._stage.fly(key, flight, _thrown(not face))
        return len(flights[0]) * STEP + _LOOK_SECONDS

    def gather(self) -> None:
        self._landed, self._fling = {}, None

    def _throw_control(self, loose: Sequence[Hashable], context: BoardContext[View]) -> Control:
        def fling(drop: Drop) -> None:
            self._fling = drop.velocity
            context.picker.commit(Throw())

        return Control(
            lambda: context.picker.commit(Throw()), drag=Drag(fling, carries=tuple(loose)), mouse_only=True
        )

    def _in_hand(
        self, node: Node, loose: Sequence[Hashable], context: BoardContext[View], layout: Layout
    ) -> Node:
        turn = 360 * loose.index(node.key) / len(loose)
        x, y = Vector2(layout.arena.center) + Vector2(0, -_CLUSTER_RADIUS).rotate(turn)
        return replace(
            node,
            picture=_thrown(True),
            pose=Pose(x, y, 12 - turn / 10),
            control=self._throw_control(loose, context),
            glow=theme.LEGAL_GLOW,
        )


@lru_cache(maxsize=16)
def _row(layout: Layout, seat: int, tokens: int, hearts: int) -> tuple[Node, ...]:
    """Every token of a seat, as it lies on the mat."""
    size = (HEART, HEART) if seat == layout.near else (SMALL_HEART, SMALL_HEART)
    return tuple(
        Node(("heart", seat, index), Heart(size, index < hearts), pose, Layer.PIECES, travel=_TRAVEL_SECONDS)
        for index, pose in enumerate(layout.hearts(seat, tokens))
    )


def _grip(layout: Layout, control: Control) -> Node:
    """An unseen control under the loose hearts, so that a press in the gap between them takes them too."""
    side = 2 * _CLUSTER_RADIUS
    return Node("heart-grip", Picture((side, side)), centre_of(layout.arena), Layer.TABLE, control)


def _thrown(full: bool) -> Heart:
    return Heart((THROWN_HEART, THROWN_HEART), full)
