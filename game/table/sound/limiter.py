"""Limits the rate and the combined volume of sound effects."""

import math

from game.table.sound.names import Effect, Jingle, PieceSound

_GAPS: dict[Effect, float] = {
    PieceSound.DEAL: 0.07,
    PieceSound.SLIDE: 0.14,
    PieceSound.FLIP: 0.09,
    PieceSound.PAT: 0.07,
    PieceSound.SHUFFLE: 0.9,
    Jingle.HELICOPTER: 5,
}
_PIECE_GAP, _JINGLE_GAP = 0.022, 0.3
"""The least seconds between two of the same effect."""
_MEMORY = 0.3
"""The time constant, in seconds, over which recent effects count toward the limit."""
_ROOM = 1.5
"""How many full effects that memory holds before the next is turned down."""


class Limiter:
    def __init__(self) -> None:
        self._last: dict[Effect, float] = {}
        self._crowds: dict[type[Effect], tuple[float, float]] = {}
        """The recent gain and its time, by type of effect, so that piece sounds do not turn down a jingle."""

    def admit(self, effect: Effect, gain: float, now: float) -> float:
        """The gain to play it at, which is 0 if it must be left out."""
        gap = _GAPS.get(effect, _JINGLE_GAP if isinstance(effect, Jingle) else _PIECE_GAP)
        if abs(now - self._last.get(effect, -math.inf)) < gap:
            return 0
        crowd, counted_at = self._crowds.get(type(effect), (0, now))
        crowd = gain + crowd * math.exp(-max(0, now - counted_at) / _MEMORY)
        self._last[effect], self._crowds[type(effect)] = now, (crowd, now)
        return gain * min(1, _ROOM / crowd)
