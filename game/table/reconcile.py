"""Creates, updates and removes entities so that they match a scene's nodes."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

import esper

from game.table.components import Flight, Flip, Leaving, Particles, Sprite, Tween
from game.table.nodes import Node
from game.table.theme import Layer


def reconcile(before: dict[Hashable, int], nodes: Iterable[Node]) -> dict[Hashable, int]:
    after = {}
    for order, node in enumerate(nodes):
        entity = before.pop(node.key, None)
        after[node.key] = entity = _enter(node) if entity is None else _change(entity, node)
        esper.component_for_entity(entity, Sprite).order = order
    for entity in before.values():
        _leave(entity)
    return after


def _enter(node: Node) -> int:
    sprite = Sprite(node.picture, node.pose, goal=node.pose)
    entity = esper.create_entity(node, sprite)
    if node.enter:
        sprite.pose, first, delay = node.enter
        sprite.raised = node.layer == Layer.PIECES
        esper.add_component(entity, Tween(sprite.pose, node.pose, node.travel, -delay))
        if first:
            sprite.picture = first
            esper.add_component(entity, Flip(-delay))
    if node.sprays:
        esper.add_component(entity, Particles())
    return entity


def _change(entity: int, node: Node) -> int:
    old = esper.component_for_entity(entity, Node)
    if node is old:
        return entity
    sprite = esper.component_for_entity(entity, Sprite)
    esper.add_component(entity, node)
    if node.sprays:
        esper.add_component(entity, Particles())
    if node.picture == old.picture or esper.has_component(entity, Flight):
        return entity
    if node.travel and node.picture.size != old.picture.size:
        # It takes the new picture at the old size, and grows or shrinks on the way.
        sprite.pose = sprite.pose._replace(scale=sprite.box.w / node.picture.size[0])
        sprite.picture, sprite.goal = replace(sprite.picture, size=node.picture.size), None
    if node.picture.side != old.picture.side:
        esper.add_component(entity, Flip())
    elif not esper.has_component(entity, Flip):
        sprite.picture = node.picture
    return entity


def _leave(entity: int) -> None:
    node, sprite = esper.component_for_entity(entity, Node), esper.component_for_entity(entity, Sprite)
    if node.leave is None:
        esper.delete_entity(entity, immediate=True)
        return
    sprite.order -= 0.5  # Beneath whatever takes its place.
    esper.add_component(entity, Leaving())
    esper.add_component(entity, Tween(sprite.pose, node.leave, node.travel))
