"""The pictures that this process has read, by their names as art.

A name is a digest of the bytes, so it means the same in every pack and save, and one store serves them all.
"""

import re
from hashlib import sha256

import msgspec

from game.pictures import limits
from game.pictures.limits import PictureError

PREFIX = "picture/"
_DIGITS = 20
_NAME_IN_JSON = re.compile(rf'"art":"({PREFIX}[0-9a-f]{{{_DIGITS}}})"'.encode())
_MOST_PREVIEWS = 8

_pictures: dict[str, bytes] = {}
_previews: list[str] = []


def name_of(data: bytes) -> str:
    return PREFIX + sha256(data).hexdigest()[:_DIGITS]


def add(data: bytes) -> str:
    """Check a picture, keep it, and return its name. Raises `PictureError`."""
    if len(data) > limits.STORED_BYTES:
        raise PictureError(f"it is over {limits.STORED_BYTES // limits.KIB} KiB")
    if (name := name_of(data)) not in _pictures:
        from game.pictures.decoding import decode_stored  # Late: most games need no Pillow.

        decode_stored(data)
        _pictures[name] = data
    return name


def add_preview(data: bytes) -> str:
    """For a crop that is being adjusted. Only the last few are kept, and no pack or save can name one."""
    _previews.append(name := f"{name_of(data)}/preview")
    _pictures[name] = data
    if len(_previews) > _MOST_PREVIEWS and (oldest := _previews.pop(0)) not in _previews:
        del _pictures[oldest]
    return name


def has(name: str) -> bool:
    return name in _pictures


def data_of(name: str) -> bytes:
    return _pictures[name]


def used_by(content: object) -> dict[str, bytes]:
    """The pictures that a game's content names, of those that are here."""
    names = (name.decode() for name in _NAME_IN_JSON.findall(msgspec.json.encode(content)))
    return {name: _pictures[name] for name in names if name in _pictures}
