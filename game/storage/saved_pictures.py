"""Pictures that a player asks to keep."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.disk import write_new
from game.storage.home import picture_folder

_LONGEST_STEM = 50
"""In code points of up to four bytes, which keeps a name within the 255 bytes that disks allow."""
_NOT_IN_A_NAME = re.compile(
    r"""[\s\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069]+"""
)
"""Spaces, controls, ASCII punctuation and marks that change the direction of text."""


def save_picture(about: str, png: bytes) -> Path:
    """Write a new file that is named after `about`, or raise `OSError`. No file is ever replaced."""
    folder = picture_folder()
    folder.mkdir(parents=True, exist_ok=True)
    stem = _NOT_IN_A_NAME.sub("-", about.lower())[:_LONGEST_STEM].strip("-")
    for number in count(1):
        path = folder / (f"{stem}.png" if number == 1 else f"{stem}-{number}.png")
        with suppress(FileExistsError):
            write_new(path, png)
            break
    return path
