"""From a file, however an editor saved it, to its text."""

import math
import re
from pathlib import Path

from game.packs.problems import UnreadablePackError
from game.pictures.limits import TOTAL_BYTES
from game.storage.disk import in_plain_words

TEXT_LIMIT = 2 * 2**20
"""Apart from pictures."""
FILE_LIMIT = TEXT_LIMIT + TOTAL_BYTES * 4 // 3
"""With pictures, which base64 makes a third larger."""
CODE_PAGES = {"cp1252": "Windows-1252", "cp1251": "Windows-1251"}
"""A file does not say which of these it is in, so the choice is reported."""
LINE_END = re.compile(r"\r+\n?|\n")
DOS_END_OF_FILE = "\x1a"

_PICTURE = re.compile(rb";base64,[A-Za-z0-9+/=]*+")
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_UTF_8_LINE = re.compile(r"^[^\ufffd]*$|[^\0-\x7f\ufffd]{2}")
"""One pair of bytes, such as ß” in Windows-1252, can be valid UTF-8 by chance."""
_WORD_WITHOUT_ASCII = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xa8\xb8\xc0-\xff]{2,}+(?![A-Za-z])")
"""Cyrillic text has such words. Without this test, the detector reads Ação and Bär as Cyrillic."""
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise UnreadablePackError(path, f"cannot be read: {in_plain_words(error)}") from error
    if excess := size_excess(data):
        raise UnreadablePackError(path, f"{excess}, too large to be a pack")
    return data


def size_excess(data: bytes) -> str:
    """The limit that a file with these bytes is over, if there is one."""
    if len(data) > FILE_LIMIT:
        return f"it is over {FILE_LIMIT // 2**20} MiB"
    # Without its zero bytes, the base64 of UTF-16 or UTF-32 text reads as that of UTF-8 does.
    if len(data) > TEXT_LIMIT and len(_PICTURE.sub(b"", data.replace(b"\0", b""))) > TEXT_LIMIT:
        return f"its text is over {TEXT_LIMIT // 2**20} MiB"
    return ""


def read_text(path: Path) -> tuple[str, str]:
    """The text, with plain line ends, and Python's name for the encoding that it was in."""
    return decoded(path, read_bytes(path))


def decoded(path: Path, data: bytes) -> tuple[str, str]:
    if data.startswith(_DOCUMENTS):
        raise UnreadablePackError(
            path, "it is a word processor's document or an archive; save it as plain text"
        )
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding in _WIDE:
            raise UnreadablePackError(path, "it is not a text file, or it is cut short") from None
        line, name = data.count(b"\n", 0, error.start) + 1, CODE_PAGES.get(encoding, "UTF-8")
        raise UnreadablePackError(path, f"this is not {name} text; save it as UTF-8", line) from None
    if "\0" in text:
        raise UnreadablePackError(path, "it is not a text file")
    return plain_text(text).rstrip(DOS_END_OF_FILE), encoding


def plain_text(text: str) -> str:
    """With plain line ends, and no byte-order marks."""
    return LINE_END.sub("\n", text).replace("\N{BOM}", "")


def _encoding(data: bytes) -> str:
    sample, candidates = (data, _WIDE) if 0 in data else _evidence(data)
    if len(candidates) == 1:
        return candidates[0]
    from charset_normalizer import from_bytes  # Late: nearly every pack is UTF-8.

    best = from_bytes(sample, cp_isolation=candidates, threshold=math.inf).best()
    return best.encoding if best else candidates[0]


def _evidence(data: bytes) -> tuple[bytes, list[str]]:
    """What tells the encodings of 8-bit text apart, and those that it may be in.

    Given the whole file, the detector is swayed by the English round one foreign word.
    """
    lines = [line for line in data.splitlines() if not line.isascii()]
    # With any real UTF-8 in it, a stray byte is damage. To read it another way would garble the rest.
    if not lines or any(_UTF_8_LINE.search(line.decode(errors="replace")) for line in lines):
        return data, ["utf_8"]
    return b"\n".join(lines), ["cp1252", "cp1251"] if _WORD_WITHOUT_ASCII.search(data) else ["cp1252"]
