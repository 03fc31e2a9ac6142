"""The files that the server gives out: the page, its fonts, and card faces."""

import gzip
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from game.core.card_text import CardText

PAGE = "index.html"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    content_type: str
    gzipped: bytes


class PageFiles(NamedTuple):
    version: str
    """It is in each file's path, so a phone never mixes files of two versions."""
    by_name: dict[str, File]


@cache
def page_files() -> PageFiles:
    assets = files("assets")
    sources = {
        each.name: each for each in (assets / "phone").iterdir() if PurePath(each.name).suffix in _TYPES
    }
    sources["icon.svg"] = assets / "art" / "icon.svg"
    sources["title.ttf"] = files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"
    sources["text.ttf"] = files("fontpkg_alegreya_sans") / "files" / "AlegreyaSans-Medium.ttf"
    contents = {name: sources[name].read_bytes() for name in sorted(sources)}
    version = sha256(b"".join(contents.values())).hexdigest()[:12]
    contents[PAGE] = contents[PAGE].replace(b"{version}", version.encode())
    packed = {
        name: File(_TYPES[PurePath(name).suffix], gzip.compress(data, 6)) for name, data in contents.items()
    }
    return PageFiles(version, packed)


class CardFaces:
    """A face's path holds a hash of the room's key, so only a phone that was sent it can ask for it."""

    def __init__(self, key: str, paint: Callable[[CardText], bytes]) -> None:
        self._key = key
        self._paint = paint
        self._cards: dict[str, CardText] = {}
        self._names: dict[CardText, str] = {}
        self._painted: dict[str, bytes] = {}

    def path(self, card: CardText) -> str:
        if card not in self._names:
            name = self._names[card] = sha256(ascii((self._key, card)).encode()).hexdigest()[:32] + ".jpg"
            self._cards[name] = card
        return f"/cards/{self._names[card]}"

    def jpeg(self, name: str) -> bytes | None:
        if name in self._cards and name not in self._painted:
            self._painted[name] = self._paint(self._cards[name])
        return self._painted.get(name)
