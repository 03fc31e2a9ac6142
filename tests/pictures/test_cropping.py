"""What is stored is the chosen square, small, and nothing else."""

from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from game.pictures import limits, store
from game.pictures.cropping import CLOSEST, Crop, cropped, encoded
from game.pictures.decoding import read_picture
from tests.pictures.samples import BLUE, GREEN, RED, YELLOW, corners, file_of, near, quarters


def stored(image, crop=None):
    return Image.open(BytesIO(encoded(image, crop or Crop(image.size))))


def test_a_crop_begins_as_the_largest_square_in_the_middle():
    assert (Crop((300, 100)).corner, Crop((300, 100)).side) == ((100, 0), 100)
    square = stored(quarters((3000, 1000)))
    assert (square.format, square.size) == ("JPEG", (limits.STORED_SIDE,) * 2)
    assert all(map(near, corners(square), (RED, GREEN, BLUE, YELLOW)))


def test_a_crop_moves_and_zooms_only_within_the_picture():
    image = quarters((300, 200))
    crop = Crop(image.size).zoomed(99).moved(99, -99)
    assert crop.zoom == CLOSEST
    assert crop.corner == pytest.approx((260, 0))
    assert set(corners(cropped(image, crop))) == {GREEN}
    assert crop.zoomed(1).corner == pytest.approx((100, 0))


def test_zoomed_out_it_holds_the_whole_picture_on_a_clear_ground():
    image = quarters((300, 100))
    square = stored(image, Crop(image.size).moved(1, 0).zoomed(0))
    assert (square.format, square.size) == ("PNG", (300, 300))
    assert square.getchannel("A").getbbox() == (0, 100, 300, 200)


@pytest.mark.parametrize("size", [(1, 1), (2560, 1), (3, 999), (777, 333)])
@pytest.mark.parametrize("zoom", [0, 0.9, 1, 2.3, CLOSEST])
def test_any_shape_gives_a_picture_that_the_store_accepts(size, zoom):
    assert store.add(encoded(quarters(size), Crop(size).zoomed(zoom).moved(9, 9)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_no_metadata_is_stored(tmp_path, kind):
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret place"
    notes.add_text("Author", "secret name")
    image = quarters() if kind == "JPEG" else Image.new("RGBA", (9, 9), (*RED, 9))
    data = file_of(image, kind, exif=exif.tobytes(), comment="secret words", xmp=b"secret", pnginfo=notes)
    assert b"secret place" in data
    (tmp_path / "photo").write_bytes(data + b"secret video")
    picture = read_picture(tmp_path / "photo")
    assert b"secret" not in encoded(picture, Crop(picture.size))
    assert not stored(picture).getexif()


def test_what_was_erased_to_transparent_is_not_stored():
    assert stored(Image.new("RGBA", (9, 9), (*RED, 0))).getpixel((4, 4)) == (0, 0, 0, 0)


def test_a_picture_that_does_not_compress_is_made_smaller_until_it_fits():
    noise = Image.frombytes("RGBA", (450, 450), Random(1).randbytes(450 * 450 * 4))
    assert len(file_of(noise)) > limits.STORED_BYTES >= len(encoded(noise, Crop(noise.size)))
