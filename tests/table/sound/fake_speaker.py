from typing import NamedTuple


class Heard(NamedTuple):
    effect: object
    gain: float
    pan: float
    at: float


class FakeSpeaker:
    """Takes a speaker's place, and notes what it is asked to play."""

    def __init__(self):
        self.clock = 0.0
        self.heard = []
        self._wanted = {}

    @property
    def ambience(self):
        return {name: level for mix in self._wanted.values() for name, level in mix.items() if level}

    def play(self, effect, gain=1, pan=0, delay=0):
        self.heard.append(Heard(effect, gain, pan, self.clock + delay))

    def set_ambience(self, source, ambience):
        self._wanted[source] = ambience

    def update(self, seconds):
        self.clock += seconds

    def close(self):
        pass
