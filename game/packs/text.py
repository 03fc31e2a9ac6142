"""From a file, however an editor saved it, to its text."""

import codecs
import re
from pathlib import Path

from game.packs.problems import UnreadablePackError
from game.storage.disk import in_plain_words

FILE_LIMIT = 2 * 2**20
WESTERN = "Windows-1252"

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOS_END_OF_FILE = "\x1a"


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise UnreadablePackError(path, f"cannot be read: {in_plain_words(error)}") from error
    if len(data) > FILE_LIMIT:
        raise UnreadablePackError(path, f"it is over {FILE_LIMIT // 2**20} MiB, too large to be a pack")
    return data


def read_text(path: Path) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was in."""
    data = read_bytes(path)
    if data.startswith(_DOCUMENTS):
        raise UnreadablePackError(
            path, "it is a word processor's document or an archive; save it as plain text"
        )
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadablePackError(path, f"this is not {encoding} text; save it as UTF-8", line) from None
    if "\0" in text:
        raise UnreadablePackError(path, "it is not a text file")
    return re.sub(r"\r+\n?", "\n", text).replace("\N{BOM}", "").rstrip(_DOS_END_OF_FILE), encoding


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:
        return "UTF-16-LE" if data[0] else "UTF-16-BE"
    # With any real UTF-8 in it, a stray byte is damage. To read it as Western text would garble the rest.
    return "UTF-8" if data.isascii() or not data.decode(errors="ignore").isascii() else WESTERN
