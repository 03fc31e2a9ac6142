"""Choosing a square of a picture, and making it small enough to store."""

from io import BytesIO
from typing import NamedTuple, Self

from PIL import Image

from game.pictures import limits

CLOSEST = 5.0
_JPEG_QUALITY = 85
_SHRINK = 0.85


class Crop(NamedTuple):
    """A square of a picture. It begins as the largest that fits, in the middle."""

    picture: tuple[int, int]
    x: float = 0.5
    y: float = 0.5
    """Its centre, in shares of the picture's width and height."""
    zoom: float = 1
    """Below 1 the square is wider than the picture's shorter side, and the rest of it is transparent."""

    @property
    def farthest(self) -> float:
        """The zoom that shows the whole picture."""
        return min(self.picture) / max(self.picture)

    @property
    def side(self) -> float:
        return min(self.picture) / self.zoom

    @property
    def corner(self) -> tuple[float, float]:
        return self.x * self.picture[0] - self.side / 2, self.y * self.picture[1] - self.side / 2

    def moved(self, across: float, down: float) -> Self:
        """By shares of its own side, as far as the picture's edges allow."""
        x, y = (
            _within(centre + step * self.side / length, self.side / length / 2)
            for centre, step, length in zip((self.x, self.y), (across, down), self.picture, strict=True)
        )
        return self._replace(x=x, y=y)

    def zoomed(self, zoom: float) -> Self:
        return self._replace(zoom=min(max(zoom, self.farthest), CLOSEST)).moved(0, 0)


def _within(centre: float, half: float) -> float:
    return min(max(centre, half), 1 - half) if half < 0.5 else 0.5


def cropped(image: Image.Image, crop: Crop, most: int = limits.STORED_SIDE) -> Image.Image:
    """A square of up to `most` pixels a side. A small picture is not enlarged."""
    side, (left, top) = max(1, min(most, round(crop.side))), crop.corner
    box = max(0, left), max(0, top), min(image.width, left + crop.side), min(image.height, top + crop.side)
    width, height = (
        max(1, round(length * side / crop.side)) for length in (box[2] - box[0], box[3] - box[1])
    )
    part = image.resize((width, height), Image.Resampling.LANCZOS, box, reducing_gap=2)
    if width == height:
        return part
    square = Image.new("RGBA", (side, side))
    square.paste(part, ((side - width) // 2, (side - height) // 2))
    return square


def encoded(image: Image.Image, crop: Crop, side: int = limits.STORED_SIDE) -> bytes:
    """A JPEG, or a PNG if any of it is transparent. It holds the pixels and nothing else."""
    while len(data := _file_of(cropped(image, crop, side))) > limits.STORED_BYTES:
        side = round(side * _SHRINK)
    return data


def _file_of(square: Image.Image) -> bytes:
    file = BytesIO()
    square.info = {}
    if square.mode == "RGBA" and square.getchannel("A").getextrema() != (255, 255):
        # The round trip blanks the colour of clear pixels, which may still hold what was erased.
        square.convert("RGBa").convert("RGBA").save(file, "PNG")
    else:
        square.convert("RGB").save(file, "JPEG", quality=_JPEG_QUALITY, optimize=True)
    return file.getvalue()
