import subprocess
import sys
import threading

import numpy as np
import pygame
import pytest

from game.table.sound import device
from game.table.sound.names import AmbientCall, AmbientLoop, Jingle, PieceSound
from game.table.sound.speaker import DEVICE_EVENTS, Speaker
from game.table.sound.synthesis import RATE
from scenes.offscreen import offscreen


@pytest.fixture
def made(monkeypatch):
    """Each sound that is synthesised, and on which thread. A steady level for each take stands in for it."""
    made = []

    def render(name, take=0):
        made.append((name, threading.current_thread()))
        return np.full(
            (2, 2 * RATE if name in (PieceSound.TAP, Jingle.WIN) else 100), 0.45 / 2**take, np.float32
        )

    monkeypatch.setattr(device, "render", render)
    return made


@pytest.fixture
def speaker(made, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    speaker = Speaker()
    speaker.set_volumes(100, 100)
    yield speaker
    speaker.close()
    assert not pygame.mixer.get_init()


def run(speaker, seconds=0.5):
    for _ in range(round(seconds * 20)):
        speaker.update(0.05)
        speaker._sound_thread.submit(int).result()
        if opened := speaker._opening and speaker._opening.result():
            opened._ambience_thread.submit(int).result()


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def volumes():
    return [sound.get_volume() for sound in sounding()]


def first_frame(sound):
    return np.frombuffer(sound.get_raw(), np.int16)[:2]


def test_nothing_is_opened_in_the_first_frames_and_nothing_is_made_on_the_frame_thread(speaker, made):
    run(speaker, 0.2)
    assert not pygame.mixer.get_init()
    run(speaker)
    speaker.play(Jingle.WIN)
    run(speaker, 0.1)
    assert volumes() == [1]
    assert {name for name, _ in made} == {*PieceSound, Jingle.WIN}
    assert threading.current_thread() not in {thread for _, thread in made}


def test_an_effect_does_not_wait_for_an_ambience_that_is_being_made(speaker, monkeypatch):
    run(speaker)
    quick, finish = device.render, threading.Event()
    monkeypatch.setattr(
        device,
        "render",
        lambda name, take: (not isinstance(name, AmbientLoop) or finish.wait(5)) and quick(name),
    )
    speaker.set_ambience("camp", {AmbientLoop.RAIN: 1})
    speaker.play(Jingle.WIN)
    for _ in range(2):
        speaker.update(0.05)
        speaker._sound_thread.submit(int).result()
    assert volumes() == [1]
    finish.set()


def test_the_menus_load_without_numpy():
    code = "import sys, scenes.launch; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_ambience_fades_in_and_out_and_is_made_once(speaker, made):
    for _ in range(2):
        speaker.set_ambience("camp", {AmbientLoop.FIRE: 1})
        run(speaker, 1)
        assert 0 < volumes()[0] < 0.9
        run(speaker, 2)
        assert volumes() == [1]
        speaker.set_ambience("camp", {})
        run(speaker, 2)
        assert volumes() == []
    assert [name for name, _ in made].count(AmbientLoop.FIRE) == 1


def test_volumes_apply_to_what_is_playing_and_only_the_effects_answer_with_a_sample(speaker):
    speaker.set_ambience("camp", {AmbientLoop.FIRE: 1})
    run(speaker, 2.5)
    speaker.play(Jingle.WIN)
    run(speaker, 0.1)
    speaker.set_volumes(100, 25)
    run(speaker, 0.05)
    assert volumes() == [0.125, 1]
    speaker.set_volumes(25, 0)
    run(speaker, 0.05)
    assert volumes() == [0, 0.125, 0.125]


def test_a_repeat_is_never_the_same_take_and_a_throw_is_heard_from_its_side(speaker):
    run(speaker)
    takes = []
    for _ in range(12):
        pygame.mixer.stop()
        speaker.play(PieceSound.TAP, pan=-0.6)
        run(speaker, 1)
        left, right = first_frame(*sounding())
        assert left > 1.5 * right
        takes.append(int(np.log2(left)))
    assert np.diff(takes).all()


def test_ambient_calls_come_now_and_then_while_they_are_wanted(speaker, monkeypatch):
    run(speaker)
    heard, silence = [], pygame.mixer.Sound(buffer=bytes(4))
    monkeypatch.setattr(device.Device, "shot", lambda _, name, *rest: heard.append(name) or silence)
    speaker.set_ambience("wood", {AmbientCall.BIRD: 1})
    run(speaker, 30)
    speaker.set_ambience("wood", {})
    before = len(heard)
    run(speaker, 15)
    assert set(heard) == {AmbientCall.BIRD}
    assert 2 <= before == len(heard) <= 13


@pytest.mark.parametrize("cause", ["volume", "no device", "no mixer", "no display"])
def test_the_game_plays_on_in_silence(speaker, made, monkeypatch, cause):
    with monkeypatch.context() as patch:
        if cause == "volume":
            speaker.set_volumes(0, 0)
        elif cause == "no device":
            patch.setenv("SDL_AUDIODRIVER", "absent")
        elif cause == "no mixer":
            patch.setattr(pygame, "mixer", MissingMixer())
        else:
            patch.setattr(pygame.display, "get_driver", lambda: "dummy")
        speaker.set_ambience("camp", {AmbientLoop.FIRE: 1, AmbientCall.OWL: 1})
        for _ in range(3):
            speaker.play(Jingle.WIN)
            run(speaker)
    assert (made, pygame.mixer.get_init()) == ([], None)


ADDED, REMOVED = DEVICE_EVENTS


def announce(speaker, kind, iscapture=0):
    speaker.devices_changed(pygame.Event(kind, which=0, iscapture=iscapture))


@pytest.mark.parametrize(
    ("kind", "iscapture", "is_new", "reopens"),
    [(REMOVED, 0, False, True), (ADDED, 0, True, True), (ADDED, 0, False, False), (REMOVED, 1, False, False)],
    ids=["unplugged", "plugged in", "announced again", "a microphone"],
)
def test_the_device_is_reopened_when_an_output_comes_or_goes(
    speaker, monkeypatch, kind, iscapture, is_new, reopens
):
    speaker.set_ambience("camp", {AmbientLoop.FIRE: 1})
    run(speaker, 2.5)
    (before,) = sounding()
    if is_new:
        monkeypatch.setattr(device, "output_names", lambda: ["Speakers", "Headphones"])
    announce(speaker, kind, iscapture)
    run(speaker, 1)
    (after,) = sounding()
    assert (after is not before, after.get_volume()) == (reopens, 1)


def test_sound_starts_when_the_first_device_is_plugged_in(speaker, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "plugged" / "sound.raw"))
    speaker.set_ambience("camp", {AmbientLoop.FIRE: 1})
    run(speaker, 1)
    assert not pygame.mixer.get_init()
    assert device.output_names(), "SDL is not listening for devices"
    (tmp_path / "plugged").mkdir()
    monkeypatch.setattr(device, "output_names", lambda: ["Headphones"])
    announce(speaker, ADDED)
    run(speaker, 3)
    assert volumes() == [1]


def test_the_window_tells_the_speaker_of_devices(monkeypatch):
    told = []
    monkeypatch.setattr(Speaker, "devices_changed", lambda speaker, event: told.append(event.type))
    with offscreen() as app:
        app.go_home()
        pygame.event.clear()
        for kind in DEVICE_EVENTS:
            pygame.event.post(pygame.Event(kind, which=0, iscapture=0))
        app.window.step(0.01)
    assert told == [ADDED, REMOVED]


class MissingMixer:
    """What pygame puts in place of a module that it could not load."""

    def __getattr__(self, name):
        raise NotImplementedError("mixer module not available")
