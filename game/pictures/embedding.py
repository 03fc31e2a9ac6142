"""A picture as one line of text in a pack or a save: a data URI."""

from base64 import b64decode, b64encode
from collections.abc import Collection

from game.pictures import limits, store
from game.pictures.formats import format_of
from game.pictures.limits import PictureError

_BASE64 = ";base64,"


def data_uri(data: bytes) -> str:
    return f"data:image/{format_of(data).lower()}{_BASE64}{b64encode(data).decode()}"


def check_sizes(uris: Collection[str]) -> None:
    """Raises `PictureError`, without decoding any."""
    limits.check_total([len(uri.rpartition(",")[2].rstrip("=")) * 3 // 4 for uri in uris])


def add_embedded(uri: str) -> str:
    """Put it in the store, and return its name. Raises `PictureError`."""
    label, _, digits = uri.partition(_BASE64)
    if not (label.startswith("data:") and digits):
        raise PictureError(f"expected text that starts data:image/jpeg{_BASE64}")
    try:
        data = b64decode(digits, validate=True)
    except ValueError:
        raise PictureError("its text is damaged or cut short") from None
    return store.add(data)
