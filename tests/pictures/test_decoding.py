"""A dropped file comes out upright and in its true colours, or is refused with the cause."""

import struct

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps

from game.core.chance import Chance
from game.pictures import limits
from game.pictures.decoding import WORKING_SIDE, decode_stored, read_picture
from game.pictures.limits import PictureError
from tests.pictures.samples import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    corners,
    file_of,
    jpeg_claiming,
    near,
    png,
    quarters,
)


@pytest.fixture
def dropped(tmp_path):
    def drop(data):
        (tmp_path / "picture.png").write_bytes(data)
        return read_picture(tmp_path / "picture.png")

    return drop


def is_upright(image):
    return all(map(near, corners(image), (RED, GREEN, BLUE, YELLOW)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_is_turned_as_pillow_turns_it(dropped, tmp_path, kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    image = dropped(file_of(quarters(), kind, exif=exif))
    with Image.open(tmp_path / "picture.png") as file:
        assert image.tobytes() == ImageOps.exif_transpose(file).tobytes()
    assert is_upright(image) == (orientation == 1)


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("RGB", "JPEG"), ("P", "PNG"), ("RGBA", "PNG"), ("RGB", "PNG")]
)
def test_each_kind_of_colour_keeps_its_look(dropped, mode, kind):
    image = dropped(file_of(quarters().convert(mode, palette=Image.Palette.ADAPTIVE), kind))
    assert image.mode == "RGB"
    assert is_upright(image)


@pytest.mark.parametrize(
    ("colour_type", "levels", "pixel"),
    [
        (0, [0x8080], (128, 128, 128)),
        (2, [0xFFFF, 0x8080, 0], (255, 128, 0)),
        (4, [0x4040, 0x8080], (64, 64, 64, 128)),
        (6, [0xFFFF, 0x8080, 0, 0x8080], (255, 128, 0, 128)),
    ],
)
def test_16_bit_levels_are_scaled_and_not_clipped(dropped, colour_type, levels, pixel):
    row = b"\0" + struct.pack(f">{len(levels)}H", *levels)
    assert dropped(png(1, 1, row, 16, colour_type)).getpixel((0, 0)) == pixel


@pytest.mark.parametrize(
    ("mode", "clear", "solid"), [("P", 0, 1), ("L", 0, 200), ("I;16", 300, 301), ("1", 0, 255)]
)
def test_a_colour_that_is_marked_transparent_is_so(dropped, mode, clear, solid):
    image = Image.new(mode, (2, 1))
    image.putdata([clear, solid])
    if mode == "P":
        image.putpalette([*RED, *BLUE])
    read = dropped(file_of(image, transparency=clear))
    assert [read.getpixel((x, 0))[3] for x in (0, 1)] == [0, 255]


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_colour_profile_is_applied(dropped, mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_as_blue = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    image = dropped(file_of(Image.new(mode, (4, 4), (*RED, 99)[: len(mode)]), icc_profile=red_as_blue))
    assert near(image.getpixel((0, 0)), (*RED[::-1], 99))
    assert image.mode == mode


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_damaged_metadata_does_not_spoil_the_picture(dropped):
    exif = b"Exif\0\0MM\0*\0\0\0\x08\xff\xff\x01"
    assert is_upright(dropped(file_of(quarters(), "JPEG", exif=exif, icc_profile=b"nonsense")))


@pytest.mark.parametrize("size", [(5200, 40), (12, 6000)])
def test_a_large_picture_is_scaled_down(dropped, size):
    assert max(dropped(file_of(quarters(size), "JPEG")).size) == WORKING_SIDE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"Dear diary", "not a PNG or a JPEG"),
        (file_of(quarters(), "GIF"), "it is a GIF; save it as a PNG or a JPEG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "it is a HEIC picture"),
        (b"RIFF\n\0\0\0WEBPVP8 ", "it is a WebP picture"),
        (file_of(quarters())[:90], "this PNG is damaged or cut short"),
        (file_of(quarters(), "JPEG")[:700], "this JPEG is damaged or cut short"),
        (b"\xff\xd8\xff", "this JPEG is damaged"),
        (png(0, 0), "this PNG is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_picture_is_refused_with_the_cause(dropped, data, cause):
    with pytest.raises(PictureError, match=cause):
        dropped(data)


def test_too_many_pixels_are_refused_from_the_header(dropped, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("it was decoded"))
    with pytest.raises(PictureError, match="5001 by 5000 pixels, and a PNG may have 25 million"):
        dropped(png(5001, 5000))
    with pytest.raises(PictureError, match="65000 by 65000 pixels, and a JPEG may have 70 million"):
        dropped(jpeg_claiming(65000, 65000))
    with pytest.raises(PictureError, match="641 by 2 pixels, and there is room for 640 a side"):
        decode_stored(png(641, 2))


def test_a_large_file_is_refused_unread(tmp_path):
    with (tmp_path / "large.jpg").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(PictureError, match="over 40 MiB"):
        read_picture(tmp_path / "large.jpg")


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_mutated_file_is_read_or_refused_and_raises_nothing_else(kind):
    chance, whole, refused = Chance.seeded(kind), file_of(quarters(), kind), 0
    for _ in range(200):
        data = bytearray(whole)
        data[chance.pick(range(len(data)))] = chance.pick(range(256))
        try:
            assert decode_stored(bytes(data)).mode in ("RGB", "RGBA")
        except PictureError:
            refused += 1
    assert refused
