"""Plays effects and the ambience without blocking. A sound that is not ready in time is skipped."""

import logging
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.table.sound.limiter import Limiter
from game.table.sound.names import Ambience, AmbientCall, AmbientLoop, Effect, Jingle, PieceSound

if TYPE_CHECKING:
    from game.table.sound.device import Device

_OPENS_AFTER = 0.25
"""Seconds of frames, so that the first of them do not share the processor with loading numpy."""
_SETTLES_AFTER = 0.5
"""Seconds from the last device event to reopening, so that the system has chosen its new default."""
DEVICE_EVENTS = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)
_MOST_DELAY = {PieceSound: 0.4, Jingle: 1.2, AmbientCall: 3.0}
"""The seconds that a sound may wait to be synthesised, and still belong to its moment."""
_FADE_SECONDS = 1.5
_VOLUME_CURVE = 1.5
_UNEVENNESS = 0.8
_CALL_INTERVALS = {AmbientCall.BIRD: 8, AmbientCall.OWL: 40, AmbientCall.DRIP: 7, AmbientCall.THUNDER: 20}
"""The mean wait for each."""
_log = logging.getLogger(__name__)


class _PendingSound(NamedTuple):
    name: Effect | AmbientCall
    gain: float
    pan: float
    due: float


class Speaker:
    def __init__(self) -> None:
        self.clock = 0.0
        self._effects: float | None = None
        self._ambience = 0.0
        self._random = Random()
        self._limiter = Limiter()
        self._sound_thread = ThreadPoolExecutor(1, "sound")
        self._opening: Future[Device | None] | None = None
        self._is_listening = False
        """No device would open, and SDL's audio was started only to hear of one."""
        self._outputs: list[str] | None = None
        """The system's devices when ours was opened, or `None` once one has gone."""
        self._changed_at: float | None = None
        self._pending: list[_PendingSound] = []
        self._playing: list[tuple[Effect | AmbientCall, pygame.mixer.Sound]] = []
        self._wanted: dict[Hashable, Ambience] = {}
        self._levels: dict[AmbientLoop, float] = {}
        self._next_call: dict[AmbientCall, float] = {}

    def set_volumes(self, effects: int, ambience: int) -> None:
        """Each from 0 to 100. A change to the effects is answered with a sample."""
        before = self._effects
        self._effects, self._ambience = ((volume / 100) ** _VOLUME_CURVE for volume in (effects, ambience))
        for name, sound in self._playing:
            sound.set_volume(self._volume(name))
        if before not in (None, self._effects):
            self.play(PieceSound.TAP)

    def play(self, effect: Effect, gain: float = 1, pan: float = 0, delay: float = 0) -> None:
        """`pan` runs from -1 on the left to 1, and `delay` places the sound within the coming frame."""
        if self._effects and (gain := self._limiter.admit(effect, gain, self.clock + delay)):
            if isinstance(effect, PieceSound):
                gain *= self._random.uniform(_UNEVENNESS, 1)
            self._pending.append(_PendingSound(effect, gain, pan, self.clock + delay))

    def set_ambience(self, source: Hashable, ambience: Ambience) -> None:
        """Fade to this in place of what `source` last asked for. Of two sources, the louder is heard."""
        self._wanted[source] = ambience

    def devices_changed(self, event: pygame.Event) -> None:
        """Takes the `DEVICE_EVENTS`. SDL also announces every device anew each time that the mixer opens."""
        if not event.iscapture:
            self._changed_at = self.clock
            if event.type == pygame.AUDIODEVICEREMOVED:
                self._outputs = None

    def update(self, seconds: float) -> None:
        self._follow_devices()
        if device := self._device():
            wanted = self._mix()
            self._fade(device, wanted, seconds)
            self._schedule_calls(device, wanted)
            self._playing = [each for each in self._playing if each[1].get_num_channels()]
            self._pending = [pending for pending in self._pending if not self._start(device, pending)]
        self.clock += seconds
        self._pending = [
            pending for pending in self._pending if self.clock < pending.due + _MOST_DELAY[type(pending.name)]
        ]

    def close(self) -> None:
        self._effects, self._ambience = 0, 0
        self._close_device()
        self._sound_thread.shutdown()

    def _close_device(self) -> None:
        opening, self._opening, self._playing = self._opening, None, []
        if device := opening and opening.result():
            device.close()
        elif opening and self._is_listening:
            self._sound_thread.submit(pygame.mixer.quit)

    def _follow_devices(self) -> None:
        """Once the devices have changed, close ours. The system's default is then opened as at the start."""
        is_due = self._changed_at is not None and self.clock >= self._changed_at + _SETTLES_AFTER
        if is_due and self._opening and self._opening.done():
            from game.table.sound.device import output_names

            self._changed_at = None
            if self._outputs != output_names():
                self._close_device()

    def _device(self) -> "Device | None":
        if self._opening:
            return self._opening.result() if self._opening.done() else None
        if (self._effects or self._ambience) and self.clock >= _OPENS_AFTER and _has_display():
            self._opening = self._sound_thread.submit(self._open)
        return None

    def _open(self) -> "Device | None":
        # Here, on the sound thread, because it loads numpy.
        from game.table.sound.device import Device, listen_for_devices, output_names

        try:
            device = Device(self._sound_thread)
        except (pygame.error, NotImplementedError) as error:  # The second is a pygame without its mixer.
            _log.info("playing on in silence: %s", error)
            self._is_listening = isinstance(error, pygame.error)
            if self._is_listening:
                listen_for_devices()
            return None
        finally:
            self._outputs = output_names()
        for effect in PieceSound:
            device.prepare(effect)
        return device

    def _volume(self, name: Effect | AmbientCall) -> float:
        return self._ambience if isinstance(name, AmbientCall) else self._effects or 0

    def _start(self, device: "Device", pending: _PendingSound) -> bool:
        if sound := device.shot(pending.name, pending.gain, pending.pan, max(0, pending.due - self.clock)):
            sound.set_volume(self._volume(pending.name))
            sound.play()
            self._playing.append((pending.name, sound))
        return sound is not None

    def _mix(self) -> Ambience:
        mix: dict[AmbientLoop | AmbientCall, float] = {}
        for ambience in self._wanted.values() if self._ambience else ():
            mix |= {name: max(level, mix.get(name, 0)) for name, level in ambience.items() if level}
        return mix

    def _fade(self, device: "Device", wanted: Ambience, seconds: float) -> None:
        step = seconds / _FADE_SECONDS
        for name in AmbientLoop:
            level, goal = self._levels.get(name, 0), wanted.get(name, 0)
            if (level or goal) and (loop := device.loop(name)):
                level = self._levels[name] = min(max(goal, level - step), level + step)
                loop.set_volume(level * self._ambience)
                if not level:
                    loop.stop()
                elif not loop.get_num_channels():
                    loop.play(loops=-1)

    def _schedule_calls(self, device: "Device", wanted: Ambience) -> None:
        for call, mean in _CALL_INTERVALS.items():
            if call not in wanted:
                self._next_call.pop(call, None)
            elif call not in self._next_call:
                device.prepare(call)
                self._next_call[call] = self.clock + mean * self._random.uniform(0.3, 1.7)
            elif self._next_call[call] <= self.clock:
                del self._next_call[call]
                gain, pan = wanted[call] * self._random.uniform(0.4, 1), self._random.uniform(-0.8, 0.8)
                self._pending.append(_PendingSound(call, gain, pan, self.clock))


def _has_display() -> bool:
    """Screenshots, tests and the self-test run with no display, and should neither sound nor synthesise."""
    return pygame.display.get_driver() != "dummy"
