"""pygame's mixer, and the sounds that have been synthesised for it. Importing this loads numpy."""

import math
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2 import audio, sdl2

from game.table.sound.names import AmbientCall, AmbientLoop, Name
from game.table.sound.recipes import RECIPES, render
from game.table.sound.synthesis import RATE, Wave, samples

_BUFFER, _CHANNELS = 1024, 32
_FULL_SCALE = 2**15 - 1
_Samples = NDArray[np.int16]


class Device:
    """Made on the `sound_thread` thread. Its methods are for the frame thread, and none of them waits.

    The ambience is slow to make and can be late, so it has a thread of its own and holds up no effect.
    """

    def __init__(self, sound_thread: Executor) -> None:
        pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_CHANNELS)
        self._sound_thread = sound_thread
        self._ambience_thread = ThreadPoolExecutor(1, "ambience")
        self._random = Random()
        self._takes: dict[Name, list[Future[_Samples]]] = {}
        self._loops: dict[AmbientLoop, Future[pygame.mixer.Sound]] = {}

    def close(self) -> None:
        """Drop what is still to be made. The mixer is shut by the thread that opened it, as Windows needs."""
        self._ambience_thread.shutdown(wait=False, cancel_futures=True)
        for take in chain(*self._takes.values()):
            take.cancel()
        self._sound_thread.submit(self._shut)

    def _shut(self) -> None:
        self._ambience_thread.shutdown()
        self._loops.clear()
        pygame.mixer.quit()

    def prepare(self, name: Name) -> None:
        if name not in self._takes:
            maker = self._ambience_thread if isinstance(name, AmbientCall) else self._sound_thread
            self._takes[name] = [maker.submit(_recorded, name, take) for take in range(RECIPES[name].takes)]

    def shot(self, name: Name, gain: float, pan: float, delay: float) -> "pygame.mixer.Sound | None":
        """A sound to play once, other than the take heard last, or `None` if it is still being made.

        Its gain and place are worked into the samples. A channel's own can be set only once it is playing,
        by when its first instant may have gone out at full volume.
        """
        self.prepare(name)
        takes = self._takes[name]
        ready = [take for take in takes[:-1] or takes if take.done()]
        if not ready:
            return None
        take = self._random.choice(ready)
        takes.remove(take)
        takes.append(take)
        ears = np.array([[math.sqrt(min(1, 1 - pan))], [math.sqrt(min(1, 1 + pan))]], np.float32)
        return _sound(np.rint(take.result() * (gain * ears)), samples(delay))

    def loop(self, name: AmbientLoop) -> "pygame.mixer.Sound | None":
        """`None` while it is being made."""
        if name not in self._loops:
            self._loops[name] = self._ambience_thread.submit(lambda: _sound(_recorded(name)))
        return self._loops[name].result() if self._loops[name].done() else None


def listen_for_devices() -> None:
    """SDL reports new devices only while its audio is started, and pygame stops that when none opens."""
    with suppress(sdl2.error):  # There is no audio system to listen to.
        sdl2.init_subsystem(sdl2.INIT_AUDIO)


def output_names() -> list[str]:
    try:
        return audio.get_audio_device_names(False)
    except sdl2.error:
        return []


def _recorded(name: Name, take: int = 0) -> _Samples:
    """As the mixer wants it, which is also half the size to keep."""
    return np.rint(render(name, take) * _FULL_SCALE).astype(np.int16)


def _sound(stereo: Wave | _Samples, silence: int = 0) -> "pygame.mixer.Sound":
    frames = np.zeros((silence + stereo.shape[1], 2), np.int16)
    for ear, wave in enumerate(stereo):
        frames[silence:, ear] = wave
    return pygame.mixer.Sound(buffer=frames.data)
