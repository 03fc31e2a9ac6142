"""Telling a picture's format from its first bytes, whatever its file is called."""

import re

from game.pictures.limits import PictureError

_READABLE = {"PNG": rb"\x89PNG\r\n\x1a\n", "JPEG": rb"\xff\xd8\xff"}
_OTHERS = {
    "a GIF": rb"GIF8[79]a",
    "a WebP picture": rb"RIFF....WEBP",
    "an AVIF picture": rb"....ftypavi",
    "a HEIC picture": rb"....ftyp(hei|hev|mif)",
    "a TIFF": rb"II\*\0|MM\0\*",
    "a BMP": rb"BM....\0\0\0\0",
    "a PDF": rb"%PDF",
    "an SVG drawing": rb"\s*(<\?xml[^>]*>\s*)?<svg",
}
SIGNATURE_BYTES = 200
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif")


def format_of(data: bytes) -> str:
    """Raises `PictureError` unless it is PNG or JPEG."""
    if kind := _named(_READABLE, data):
        return kind
    if other := _named(_OTHERS, data):
        raise PictureError(f"it is {other}; save it as a PNG or a JPEG")
    raise PictureError("it is not a PNG or a JPEG" if data else "it is empty")


def is_picture(data: bytes) -> bool:
    """Of any common format, readable or not."""
    return bool(_named(_READABLE | _OTHERS, data))


def _named(signatures: dict[str, bytes], data: bytes) -> str:
    start = data[:SIGNATURE_BYTES]
    return next((name for name, pattern in signatures.items() if re.match(pattern, start, re.DOTALL)), "")
