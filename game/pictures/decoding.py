"""From the bytes of a PNG or a JPEG to upright sRGB pixels, with none of the file's metadata."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from game.pictures import formats, limits
from game.pictures.limits import PictureError

WORKING_SIDE = 2560
"""A dropped picture is kept at up to this size while it is cropped."""

_READERS = {"JPEG": JpegImageFile, "PNG": PngImageFile}
"""Used in place of `Image.open`, which would try other formats and has a size limit of its own."""
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. `exif_transpose` also rewrites the other tags, and fails on those of some cameras."""
_GREY_16 = "I;16"


def read_picture(path: Path) -> Image.Image:
    """A file of the player's, as RGB or RGBA. Raises `OSError` or `PictureError`."""
    if path.stat().st_size > limits.FILE_BYTES:
        raise PictureError(f"it is over {limits.FILE_BYTES // limits.MIB} MiB")
    with path.open("rb") as file:
        data = file.read(limits.FILE_BYTES)
    image = _header(data)
    if image.width * image.height > (most := limits.FILE_PIXELS[kind := formats.format_of(data)]):
        room = f"a {kind} may have {most // limits.MILLION} million"
        raise PictureError(f"it is {image.width} by {image.height} pixels, and {room}")
    return _pixels(image)


def decode_stored(data: bytes) -> Image.Image:
    """A picture from a pack or a save, as RGB or RGBA. Raises `PictureError`."""
    image = _header(data)
    if max(image.size) > limits.STORED_SIDE:
        room = f"there is room for {limits.STORED_SIDE} a side"
        raise PictureError(f"it is {image.width} by {image.height} pixels, and {room}")
    return _pixels(image)


def _header(data: bytes) -> ImageFile:
    kind = formats.format_of(data)
    with _reporting_damage(kind):
        return _READERS[kind](BytesIO(data))


@contextmanager
def _reporting_damage(kind: str | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Pillow's readers raise many types for bad bytes.
        raise PictureError(f"this {kind} is damaged or cut short") from error


def _pixels(file: ImageFile) -> Image.Image:
    with _reporting_damage(file.format):
        if (share := WORKING_SIDE / max(file.size)) < 1:
            file.draft(None, (max(1, int(file.width * share)), max(1, int(file.height * share))))
        file.load()
        image = _with_8_bit_channels(file)
        turn, profile = _turn(file), file.info.get("icc_profile")
        image.thumbnail((WORKING_SIDE, WORKING_SIDE), reducing_gap=1)
        image = _in_srgb(image, profile)
    image = image if turn is None else image.transpose(turn)
    image.info = {}
    return image


def _turn(file: ImageFile) -> Image.Transpose | None:
    with suppress(Exception):  # Damaged EXIF does not spoil the pixels.
        return _TURNS.get(file.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _with_8_bit_channels(image: Image.Image) -> Image.Image:
    """Pillow does this for 16-bit colour as it reads, but would clip 16-bit grey to white."""
    if image.mode == _GREY_16:
        grey = image.point(lambda level: level / 257).convert("L")
        if (clear := image.info.get("transparency")) is None:
            return grey
        opacity = image.convert("I").point([255 * (level != clear) for level in range(2**16)], "L")
        return Image.merge("RGBA", (grey, grey, grey, opacity))
    if image.mode in ("L", "RGB", "RGBA", "CMYK") and "transparency" not in image.info:
        return image
    return image.convert("RGBA")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """It is RGBA only if some of it is transparent."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # A damaged or mismatched profile is ignored, as browsers do.
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)
