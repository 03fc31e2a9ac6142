"""Pictures made for tests."""

import struct
import zlib
from io import BytesIO

from PIL import Image

from game.pictures.embedding import data_uri

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 170, 60), (30, 60, 220), (240, 220, 40)


def quarters(size=(120, 80)):
    """Red and green above blue and yellow."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def corners(image):
    right, bottom = image.width - 3, image.height - 3
    return [image.getpixel(at) for at in ((2, 2), (right, 2), (2, bottom), (right, bottom))]


def near(colour, other, slack=12):
    return all(abs(a - b) <= slack for a, b in zip(colour, other, strict=False))


def file_of(image, kind="PNG", **settings):
    file = BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def plain(colour=RED, side=16):
    return file_of(Image.new("RGBA" if len(colour) == 4 else "RGB", (side, side), colour))


def png(width, height, rows=b"", depth=8, colour_type=2):
    """With no `rows`, it is only a header's claim."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def jpeg_claiming(width, height):
    data = file_of(quarters(), "JPEG")
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]


def table(**pictures):
    """A pack's table of these files."""
    return "\n".join(("[pictures]", *(f"{key} = '{data_uri(data)}'" for key, data in pictures.items())))
