import gc
import threading
import weakref
from dataclasses import dataclass, field
from random import Random

import pygame
import pytest
from pygame import FRect, Rect

from game.table import garbage_collection
from game.table.components import Sprite
from game.table.nodes import Node, Pose
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture, PictureCache
from game.table.rendering.damage import merged
from game.table.rendering.sprite_pixels import appearance_of
from game.table.theme import Layer


@dataclass(frozen=True)
class Slow(Picture):
    begun: threading.Event = field(default_factory=threading.Event, compare=False)
    painters: list = field(default_factory=list, compare=False)

    def paint(self, canvas):
        self.painters.append(threading.current_thread())
        self.begun.set()


def test_damage_covers_every_change_and_never_costs_more_than_the_frame():
    random, frame = Random(1), Rect(0, 0, 300, 200)
    for number in range(1, 60):
        rects = [Rect(*(random.randint(low, 200) for low in (-50, -50, 1, 1))) for _ in range(number)]
        areas = merged(rects, frame)
        assert all(any(area.contains(seen) for area in areas) for seen in map(frame.clip, rects) if seen)
        assert sum(area.w * area.h for area in areas) <= frame.w * frame.h


@pytest.mark.parametrize("scale", [1, 1.37, 3])
def test_a_box_made_from_its_ends_matches_one_painted_whole(scale):
    quick, whole = Canvas((200, 60), scale), Canvas((200, 60), scale)
    quick.box(FRect(3.3, 4, 190, 50), "#336699", 9, "#ffcc00", 2)
    rect = (
        '<rect x="1" y="1" width="188" height="48" rx="8" fill="#336699" stroke="#ffcc00" stroke-width="2"/>'
    )
    whole.shapes(rect, FRect(3.3, 4, 190, 50))
    ours, theirs = (pygame.image.tobytes(canvas.surface.premul_alpha(), "RGBA") for canvas in (quick, whole))
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= 4


def test_an_expected_picture_is_painted_once_in_the_background_and_outlasts_the_budget():
    picture_cache, picture = PictureCache(1, budget_pixels=0), Slow((20, 20))
    picture_cache.expect([picture])
    assert picture.begun.wait(30)
    picture_cache.expect([picture])
    assert picture_cache[picture] is picture_cache[picture]
    assert len(picture.painters) == 1
    assert picture.painters != [threading.current_thread()]


def test_a_sprite_turns_in_steps_and_lands_at_its_exact_angle():
    goal = Pose(0, 0, 3.3)
    node = Node("card", Picture((9, 9)), goal, Layer.PIECES)
    looks = [
        appearance_of(node, Sprite(node.picture, Pose(5, 0, angle), goal=goal)) for angle in (9.2, 9.4, 3.4)
    ]
    assert looks[0] == looks[1] != looks[2] == appearance_of(node, Sprite(node.picture, goal, goal=goal))


def test_deferred_garbage_is_collected_when_asked_and_the_collector_is_left_as_it_was():
    before = gc.get_threshold()
    with garbage_collection.deferred():
        picture = Slow((1, 1))
        picture.painters.append(picture)
        alive = weakref.ref(picture)
        gc.collect(1)
        del picture
        assert alive()
        garbage_collection.collect()
        assert not alive()
    assert gc.get_threshold() == before
