"""How large pictures may be. Each limit is checked before any pixel is decoded."""

from collections.abc import Collection

from game.core.errors import BadInputError

KIB, MIB = 2**10, 2**20
MILLION = 10**6

FILE_BYTES = 40 * MIB
FILE_PIXELS = {"JPEG": 70 * MILLION, "PNG": 25 * MILLION}
"""A JPEG can be decoded at a fraction of its size, and a PNG cannot."""

STORED_SIDE = 640
STORED_BYTES = 512 * KIB
MOST_PICTURES = 200
TOTAL_BYTES = 6 * MIB
"""For a pack, for all the packs of one game, and for a save."""


class PictureError(BadInputError, ValueError):
    """A picture cannot be used. The message is the cause."""


def check_total(sizes: Collection[int]) -> None:
    if len(sizes) > MOST_PICTURES:
        raise PictureError(f"there is room for {MOST_PICTURES} pictures, not {len(sizes)}")
    if sum(sizes) > TOTAL_BYTES:
        raise PictureError(f"the pictures come to over {TOTAL_BYTES // MIB} MiB")
