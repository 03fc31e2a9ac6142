"""A pack's bytes and its text, so that a file is written back in the encoding that it came in."""

import codecs
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.editing.document import Document
from game.editing.version import Version
from game.packs.encoding import DOS_END_OF_FILE, LINE_END, decoded, plain_text
from game.packs.pack import pack_from_text
from game.packs.pictures import TABLE, split_pictures, written_table
from game.packs.problems import PackError

_BOM = "\N{BOM}"
_BIG_ENDIAN = (codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


@dataclass(frozen=True)
class PackFile:
    """What a file held when it was last read or written."""

    data: bytes
    version: Version
    encoding: str = "utf_8"
    start: str = ""
    """The byte-order mark, if there is one."""
    end: str = ""
    """The end-of-file mark of DOS, if there is one."""

    @staticmethod
    def of(path: Path, data: bytes) -> "PackFile":
        """Raises `PackError` if not even the game can be told, or if a save would lose a damaged picture."""
        text, encoding = decoded(path, data)
        pack = pack_from_text(path, text, encoding)
        if damaged := [slip for slip in pack.slips if slip.where.partition(".")[0] == TABLE]:
            raise PackError(damaged)
        if encoding in ("utf_16", "utf_32"):  # These would write the byte order of this machine.
            encoding += "_be" if data.startswith(_BIG_ENDIAN) else "_le"
        raw = data.decode(encoding)
        start, body = _BOM * raw.startswith(_BOM), raw.removeprefix(_BOM).rstrip(DOS_END_OF_FILE)
        version = Version(path, Document.of(_without_pictures(body)), bool(pack.slips), pack.pictures)
        return PackFile(data, version, encoding, start, raw[len(start + body) :])

    def holding(self, version: Version) -> "PackFile":
        """In UTF-8 if the old encoding lacks a letter, or would now be taken for another."""
        document, pictures = version.document, written_table(version.pack.pictures)
        raw = self.start + document.raw + pictures.replace("\n", document.line_end) + self.end
        with suppress(UnicodeEncodeError, PackError):
            data = raw.encode(self.encoding)
            if self.encoding == "utf_8" or decoded(version.path, data)[0] == plain_text(raw).rstrip(
                DOS_END_OF_FILE
            ):
                return PackFile(data, version, self.encoding, self.start, self.end)
        return PackFile(raw.encode(errors="replace"), version, "utf_8", self.start, self.end)


def _without_pictures(raw: str) -> str:
    """Less the lines of that table and the blank one above it. Any comments among them are kept."""
    rows, ends = LINE_END.split(raw), [*LINE_END.findall(raw), ""]
    left = split_pictures("\n".join(rows))[0].split("\n")
    gone = {number for number, row in enumerate(rows) if row and not left[number]}
    gone |= {number - 1 for number in gone if number and not rows[number - 1]}
    return "".join(row + ends[number] for number, row in enumerate(left) if number not in gone)
