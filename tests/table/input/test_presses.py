"""One press makes one move, on any keyboard, and only in what it was meant for."""

import pygame
import pytest
from pygame import Event

from game.table.desktop import sdl
from game.table.input.keyboard import standard_key
from game.table.input.press_guard import READING_SECONDS
from game.table.nodes import Control, Node, Pose
from game.table.theme import Layer
from game.table.widgets.panels import Tint

AT = (100, 100)


@pytest.fixture
def presses(window):
    made = []
    control = Control(lambda: made.append("pressed"), hotkeys=(pygame.K_z, pygame.K_1, pygame.K_RETURN))
    window.scene.show(Node("button", Tint((40, 40), "#ff0000"), Pose(*AT), Layer.PIECES, control))
    window.step(0.01)
    return made


def post(window, *kinds, **fields):
    for kind in kinds:
        pygame.event.post(Event(kind, {"mod": 0} | fields))
    window.step(0.01)


def tap(window, key, **fields):
    post(window, pygame.KEYDOWN, pygame.KEYUP, key=key, **fields)


def wait(window, seconds):
    for _ in range(round(seconds / 0.05)):
        window.step(0.05)


def test_a_held_key_presses_once(window, presses):
    post(window, *[pygame.KEYDOWN] * 5, key=pygame.K_z)
    assert len(presses) == 1
    post(window, pygame.KEYUP, pygame.KEYDOWN, key=pygame.K_z)
    assert len(presses) == 2


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RGUI])
@pytest.mark.parametrize("key", [pygame.K_z, pygame.K_RETURN])
def test_a_hotkey_with_a_command_modifier_presses_nothing(window, presses, key, modifier):
    tap(window, key, mod=modifier)
    assert presses == []


@pytest.mark.parametrize("lock", [pygame.KMOD_CAPS, pygame.KMOD_NUM])
def test_a_lock_key_does_not_stop_a_hotkey(window, presses, lock):
    tap(window, pygame.K_z, mod=lock)
    assert len(presses) == 1


def test_alt_and_enter_toggles_fullscreen(window, presses):
    window.toggle_fullscreen = lambda: presses.append("fullscreen")
    tap(window, pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert presses == ["fullscreen"]


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(ord("я"), pygame.KSCAN_Z), (ord("ζ"), pygame.KSCAN_Z), (pygame.K_KP1, pygame.KSCAN_KP_1)],
)
def test_hotkeys_work_on_other_alphabets_and_on_the_keypad(window, presses, key, scancode):
    tap(window, key, scancode=scancode)
    assert len(presses) == 1


def test_a_latin_layout_keeps_its_own_letters(monkeypatch):
    monkeypatch.setattr(sdl, "layout_has", lambda key: chr(key).isalpha())
    assert standard_key(pygame.K_a, pygame.KSCAN_Q) == pygame.K_a
    assert standard_key(ord("&"), pygame.KSCAN_1) == pygame.K_1


def test_a_press_that_began_before_the_question_changed_does_nothing(window, presses):
    post(window, pygame.MOUSEBUTTONDOWN, pos=AT, button=1)
    window.scene.stage.input.guard.arm()
    wait(window, 1)
    post(window, pygame.MOUSEBUTTONUP, pos=AT, button=1)
    assert presses == []


def test_a_press_counts_once_there_has_been_time_to_read(window, presses):
    window.scene.stage.input.guard.arm()
    tap(window, pygame.K_z)
    assert presses == []
    wait(window, READING_SECONDS)
    tap(window, pygame.K_z)
    assert len(presses) == 1


def test_a_touchpad_scrolls_by_whole_notches_and_never_sideways(window):
    steps = []
    control = Control(adjust=steps.append)
    window.scene.show(Node("list", Tint((40, 40), "#ff0000"), Pose(*AT), Layer.PIECES, control))
    window.step(0.01)
    post(window, pygame.MOUSEMOTION, pos=AT)
    post(window, *[pygame.MOUSEWHEEL] * 3, x=1, y=0, precise_y=0.0)
    assert steps == []
    post(window, *[pygame.MOUSEWHEEL] * 4, x=0, y=0, precise_y=0.5)
    assert steps == [1, 1]
