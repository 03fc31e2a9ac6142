"""Opens a match for the robot, and reads what is on the screen."""

import dataclasses

import esper
import pygame

from game.table.nodes import Node
from scenes.match.screen import open_match
from scenes.robot import Robot


def sit(app, match, *, keyboard=False):
    open_match(app, match)
    return Robot(app, keyboard=keyboard)


def words_on_screen():
    """Every piece of text that a node shows, or would show on hover."""

    def texts(value):
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            for each in value:
                yield from texts(each)
        elif dataclasses.is_dataclass(value):
            for field in dataclasses.fields(value):
                yield from texts(getattr(value, field.name))

    return "\n".join(
        text for _, node in esper.get_component(Node) for text in texts((node.picture, node.control))
    )


def nodes_on_screen():
    """What each node shows, or would show on hover, by its key. The words alone do not keep their order."""
    return {
        repr(node.key): (
            node.picture,
            node.pose,
            node.control and (node.control.tip, node.control.refusal, node.control.zoom),
        )
        for _, node in esper.get_component(Node)
    }


def pixels(robot):
    """The frame once everything has come to rest."""
    stage = robot.window.current.stage
    stage.settle()
    while stage.draw():
        pass
    return pygame.image.tobytes(robot.window.frame, "RGB")
