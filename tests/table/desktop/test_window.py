import gc
import os
from random import Random
from weakref import WeakSet

import pygame
import pytest
from pygame import Event

from game.table.desktop import display, sdl
from game.table.nodes import Control, Node, Pose
from game.table.theme import BASE_SIZE, Layer
from game.table.widgets.panels import Tint

GREEN = "#00ff00"


class DenseDisplay:
    """A native window with two pixels to a point, and a count of its flips."""

    size = (1280, 720)
    position = (0, 0)
    id = 0  # SDL has no such window, so it is flipped whole.

    def __init__(self):
        self.surface, self.flips = pygame.Surface((2560, 1440), 0, 32), 0

    def get_surface(self):
        return self.surface

    def flip(self):
        self.flips += 1


def test_a_maximised_window_is_still_so_while_fullscreen_or_minimised(window, monkeypatch):
    box = window.box
    for flags in (sdl._MAXIMISED, sdl._FULLSCREEN, sdl._MINIMISED):
        monkeypatch.setattr(sdl, "_flags", lambda _, flags=flags: flags)
        window.native.position = flags, flags
        for _ in range(3):
            window.step(0.1)
        assert (window.maximised, window.box) == (True, box)


def test_at_twice_the_density_pixels_are_native_and_clicks_on_target(window, monkeypatch):
    clicks = []
    window.scene.show(
        Node("a", Tint((10, 10), GREEN), Pose(900, 600), Layer.TABLE, Control(lambda: clicks.append(1)))
    )
    with monkeypatch.context() as patch:
        patch.setattr(window, "native", DenseDisplay())
        for _ in range(4):
            window.step(0.1)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(Event(kind, pos=(903, 597), button=1))
        window.step(0)
        green = pygame.mask.from_threshold(window.native.surface, GREEN, (30, 30, 30))
    assert (clicks, green.get_bounding_rects()) == ([1], [pygame.Rect(1790, 1190, 20, 20)])


def test_nothing_is_drawn_when_nothing_moves_or_while_minimised(window, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(window, "native", DenseDisplay())
        for _ in range(4):
            window.step(0.1)
        flips = window.native.flips
        window.step(0.1)
        pygame.event.post(Event(pygame.WINDOWMINIMIZED))
        window.scene.show(Node("a", Tint((10, 10), GREEN), Pose(9, 9), Layer.TABLE))
        window.step(0.1)
        assert window.native.flips == flips
        pygame.event.post(Event(pygame.WINDOWRESTORED))
        window.step(0.1)
        assert window.native.flips == flips + 1


def test_200_resizes_show_no_blank_frame_and_keep_no_pictures_of_an_old_size(window):
    window.scene.show(Node("a", Tint((200, 200), GREEN), Pose(100, 100), Layer.TABLE))
    window.step(0)
    random, galleries = Random(1), WeakSet()
    # Most are small, because a large frame is slow to stretch.
    sizes = [
        [round((side + 99 * random.random()) * 2.6 ** random.random() ** 6) for side in BASE_SIZE]
        for _ in range(199)
    ]
    for resize, size in enumerate([*sizes, (3840, 2160)]):
        window.native.size = size
        for _ in range(3 if resize % 25 == 24 else 1):
            window.step(0.1)
            assert window.native.get_surface().get_at((20, 20)) == pygame.Color(GREEN)
        galleries.add(window.picture_cache)
    assert window.frame.size == window.native.size == (3840, 2160)
    gc.collect()
    assert set(galleries) == {window.picture_cache}
    assert window.picture_cache.pixels_held <= window.picture_cache.budget_pixels


def test_a_window_that_is_resized_and_put_back_between_two_frames_is_repainted(window):
    window.scene.show(Node("a", Tint((200, 200), GREEN), Pose(100, 100), Layer.TABLE))
    window.step(0)
    for size in ((1400, 900), BASE_SIZE):
        window.native.size = size
    window.step(0)
    assert window.frame is window.native.get_surface()
    assert window.frame.get_at((20, 20)) == pygame.Color(GREEN)


def test_a_surface_with_its_colours_in_another_order_is_not_drawn_on_directly():
    native = DenseDisplay()
    assert display.frame_for(native) is native.surface
    native.surface = pygame.Surface((64, 64), 0, 32, (0xFF, 0xFF00, 0xFF0000, 0))
    assert display.frame_for(native).get_masks() == pygame.Surface((1, 1), 0, 32).get_masks()


def test_a_real_window_is_sent_only_what_changed_and_is_not_flipped_whole(window):
    native = DenseDisplay()
    native.id = window.native.id
    display.present(native, [pygame.Rect(0, 0, 10, 10), pygame.Rect(50, 50, 10, 10)])
    assert native.flips == 0


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_the_gpu_is_refused_only_where_a_window_can_open_without_it(monkeypatch, driver, hint):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    display.choose_framebuffer()
    assert os.environ.get(display.ACCELERATION) == hint
