"""Plays the sounds of pieces as they move, flip and land, and of fire and weather.

Sounds depend only on the animation, and never on a card's face. Only throws, which are public, are
placed left or right, since where a piece went could tell those who are looking away what was chosen.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import esper

from game.table.campfire import FlameArea
from game.table.components import Flight, Flip, Held, Particles, Sprite, Tween
from game.table.dice import Cube
from game.table.nodes import Node
from game.table.paint import sprays
from game.table.paint.cards import CardBack, CardFace
from game.table.sound.names import Ambience, AmbientCall, AmbientLoop, PieceSound
from game.table.sound.speaker import Speaker
from game.table.theme import Layer
from game.table.throws import STEP, Trajectory


class Material(NamedTuple):
    leaving: PieceSound | None
    landing: PieceSound
    turning: PieceSound


_CARD = Material(PieceSound.SLIDE, PieceSound.PAT, PieceSound.FLIP)
_TOKEN = Material(None, PieceSound.TAP, PieceSound.CLACK)
_DIE = Material(None, PieceSound.DIE, PieceSound.DIE)
_LARGEST_TOKEN = 72
_NUDGE = 50
"""A piece that moves no further than this is only making room, or rising under the pointer."""
_LANDS_AT = 0.75
"""The share of a tween after which it looks to have arrived."""
_GENTLY = 0.5
_SHAKEN = 8
"""Degrees of tilt."""
_HARD_FALL, _HARD_CLASH = 520, 700
"""The speeds that sound at full strength."""
_FAINTEST = 0.04
_WIDEST_PAN = 0.6
_LARGEST_FIRE = 104
_WEATHER: dict[int, Ambience] = {
    id(sprays.FIREFLIES): {AmbientLoop.CRICKETS: 1, AmbientCall.OWL: 1},
    id(sprays.RAIN): {AmbientLoop.RAIN: 1},
    id(sprays.SLEET): {AmbientLoop.RAIN: 0.55, AmbientLoop.WIND: 0.55},
    id(sprays.DOWNPOUR): {AmbientLoop.DOWNPOUR: 1, AmbientCall.THUNDER: 1},
    id(sprays.WIND): {AmbientLoop.WIND: 1},
}


class SoundProcessor(esper.Processor):
    """Runs just before the processors that move things, and plays what they are about to pass through."""

    def __init__(self) -> None:
        self._leans: dict[int, float] = {}
        """Each held piece's latest strong tilt."""

    def process(self, seconds: float, speaker: Speaker, speed: float, width: float) -> None:
        span = seconds * speed
        for _, (tween, node, sprite) in esper.get_components(Tween, Node, Sprite):
            if (material := _material(node)) and math.dist(tween.start[:2], tween.end[:2]) > _NUDGE:
                if material.leaving and 0 <= -tween.elapsed < span:
                    speaker.play(
                        PieceSound.DEAL if isinstance(sprite.picture, CardBack) else material.leaving
                    )
                if 0 <= _LANDS_AT * tween.seconds - tween.elapsed < span:
                    speaker.play(material.landing, _GENTLY)
        for entity, (flip, node) in esper.get_components(Flip, Node):
            if (material := _material(node)) and 0 <= -flip.elapsed < span:
                speaker.play(material.turning, _GENTLY if esper.has_component(entity, Tween) else 1)
        for _, (flight, node) in esper.get_components(Flight, Node):
            path = flight.trajectory
            first, last = (math.ceil(moment / STEP) for moment in (flight.elapsed, flight.elapsed + span))
            for step in range(max(1, first), min(last, len(path))):
                pan = _WIDEST_PAN * max(-1, min(1, 2 * path[step].x / width - 1))
                for effect, gain in _impacts(path, step, _material(node) or _TOKEN):
                    if gain > _FAINTEST:
                        speaker.play(effect, min(1, gain), pan, (step * STEP - flight.elapsed) / speed)
        self._handle(speaker)

    def _handle(self, speaker: Speaker) -> None:
        """Pieces picked up, shaken together and let go."""
        before = self._leans
        self._leans = held = {
            entity: sprite.pose.angle if abs(sprite.pose.angle) > _SHAKEN else before.get(entity, 0)
            for entity, (_, sprite) in esper.get_components(Held, Sprite)
        }
        if len(held) > 1 and any(lean * before.get(entity, 0) < 0 for entity, lean in held.items()):
            speaker.play(PieceSound.CLACK, _GENTLY)
        for entity in filter(esper.entity_exists, held.keys() ^ before.keys()):
            if material := _material(esper.component_for_entity(entity, Node)):
                lifting = material.leaving or PieceSound.CLACK
                speaker.play(lifting if entity in held else material.landing, _GENTLY)


def stage_ambience() -> Ambience:
    """The sound of the fire and the weather that are on the stage."""
    heard: dict[AmbientLoop | AmbientCall, float] = {}
    burning = []
    for _, (node, _) in esper.get_components(Node, Particles):
        if isinstance(node.picture, FlameArea):
            burning.append(node.picture.size[0] / 2)
        for spray in node.sprays:
            heard |= _WEATHER.get(id(spray), {})
    return heard | {AmbientLoop.FIRE: min(1, math.hypot(*burning) / _LARGEST_FIRE)}


def _material(node: Node) -> Material | None:
    if isinstance(node.picture, CardFace | CardBack):
        return _CARD
    if isinstance(node.picture, Cube):
        return _DIE
    small = max(node.picture.size) <= _LARGEST_TOKEN
    return _TOKEN if small and node.layer in (Layer.PIECES, Layer.AIR) else None


def _impacts(path: Trajectory, step: int, material: Material) -> Iterator[tuple[PieceSound, float]]:
    now = path[step]
    if path[step - 1].height and not now.height:
        fall = (path[max(0, step - 2)].height - path[step - 1].height) / STEP
        yield material.landing, fall / _HARD_FALL
    elif step == len(path) - 1 and not any(instant.height for instant in path):
        yield material.landing, _GENTLY  # The end of a walk.
    yield PieceSound.CLACK, now.clash / _HARD_CLASH
    yield PieceSound.RIM, now.rebound / _HARD_CLASH
