"""Packs small whole numbers into one large one, wasting no bits, and reads them out again."""

_CHUNK = 8
"""An unbounded number is written in digits of this base, each with a flag for whether more follow."""


class DigitWriter:
    def __init__(self) -> None:
        self.number = 0
        self._scale = 1

    def put(self, digit: int, base: int) -> None:
        """`digit` is from 0 to `base - 1`."""
        assert 0 <= digit < base
        self.number += digit * self._scale
        self._scale *= base

    def put_natural(self, number: int) -> None:
        """Any number from 0 up. Small ones take less room."""
        more = True
        while more:
            number, digit = divmod(number, _CHUNK)
            self.put(digit, _CHUNK)
            self.put(more := number > 0, 2)

    def put_last(self, number: int) -> None:
        self.number += number * self._scale


class DigitReader:
    """It must be asked for the same bases, in the same order, as the writer was given."""

    def __init__(self, number: int) -> None:
        self.rest = number
        """What has not been read. At the end, the number given to `put_last`."""

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def take_natural(self) -> int:
        number, scale, more = 0, 1, True
        while more:
            number, scale = number + scale * self.take(_CHUNK), scale * _CHUNK
            more = bool(self.take(2))
        return number
