"""What text in each script looks like. These tests read pixels."""

from typing import get_args

import pygame
import pytest
from pygame import FRect

from game.core.words import listed
from game.table.paint.canvas import Canvas
from game.table.paint.text import fit, width_of, wrap
from game.table.paint.typesetting import coverage, shaping
from game.table.theme import BODY, Face, Style

needs_fonts = pytest.mark.usefixtures("system_fonts")
IN_NO_FONT = "\U0010fffd"


def drawn(text, face="text"):
    canvas = Canvas((700, 100), 1)
    canvas.text(text, Style(face, 48, "#ffffff"), FRect(20, 0, 680, 100), "left")
    return canvas.surface


def ink(text, face="text"):
    image = drawn(text, face)
    return pygame.mask.from_surface(image.subsurface(image.get_bounding_rect(128)))


def likeness(shape, within, side="left"):
    """The share of `shape` that is found at one end of `within`, give or take a pixel."""
    x = 0 if side == "left" else within.get_size()[0] - shape.get_size()[0]
    places = [(x + step, y) for step in (-1, 0, 1) for y in range(-2, 30)]
    return max(within.overlap_area(shape, place) for place in places) / shape.count()


def pixels(text, face="text"):
    return pygame.image.tobytes(drawn(text, face), "RGBA")


@pytest.fixture
def no_system_fonts(monkeypatch):
    """Yields a list that has an item for each time that they were looked for."""
    searches = []
    monkeypatch.setattr(coverage, "_files", lambda: searches.append("search") or [])
    caches = coverage.system_face, shaping.layout
    for cache in caches:
        cache.cache_clear()
    yield searches
    for cache in caches:
        cache.cache_clear()


def assert_each_letter_has_its_own_shape(word, face):
    shapes = [pixels(each, face) for each in ("", IN_NO_FONT, *set(word))]
    assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize("face", get_args(Face))
def test_latin_greek_cyrillic_and_emoji_are_drawn_without_looking_at_system_fonts(face, no_system_fonts):
    words = "Łukasz", "Nguyễ", "Ольга", "Νίκος", "🔥🐻"
    drawn(" ".join(words), face)
    assert not no_system_fonts
    for word in words:
        assert_each_letter_has_its_own_shape(word, face)


@needs_fonts
@pytest.mark.parametrize("face", ["title", "text", "digits"])
@pytest.mark.parametrize("word", ["李明", "さくら", "김민준", "ليى", "אורי", "अनक", "สมชาย"])
def test_other_scripts_are_drawn(word, face):
    assert_each_letter_has_its_own_shape(word, face)


def test_a_character_that_no_font_has_is_a_hollow_box(no_system_fonts):
    box = ink("李")
    width, height = box.get_size()
    assert [box.get_at(at) for at in ((0, 0), (width - 1, height - 1), (width // 2, height // 2))] == [
        1,
        1,
        0,
    ]
    assert len(ink("李明").connected_components()) == 2
    assert no_system_fonts


def test_a_damaged_font_file_is_passed_over(no_system_fonts, monkeypatch, tmp_path):
    (tmp_path / "cut.ttf").write_bytes(b"\0\1\0\0\0\x20")
    monkeypatch.setattr(coverage, "_files", lambda: [tmp_path / "cut.ttf", tmp_path / "gone.ttf"])
    assert pixels("李") == pixels(IN_NO_FONT)


@needs_fonts
def test_arabic_letters_join():
    assert len(ink("سلم").connected_components()) == 1
    assert len(ink("س\u200cل\u200cم").connected_components()) == 3


@needs_fonts
@pytest.mark.parametrize(
    ("line", "leftmost", "rightmost"),
    [
        ("אורם", "ם", "א"),
        ("ورد", "د", "و"),
        ("אם gives X", "ם", "X"),
        ("X gives אם 3", "X", "3"),
        ("אם יש לי 3", "3", "א"),
        (f"X, {listed(['אב', 'שם', 'דג'])}", "X", "ד"),
        (f"{listed(['אם', 'שב', 'X'])}", "ם", "X"),
    ],
)
def test_each_part_of_a_line_runs_in_its_own_direction(line, leftmost, rightmost):
    assert likeness(ink(leftmost), ink(line), "left") > 0.85
    assert likeness(ink(rightmost), ink(line), "right") > 0.85


def test_a_devanagari_vowel_sign_is_drawn_before_the_consonant_that_it_follows():
    assert likeness(ink("क"), ink("कि"), "right") > 0.85 > likeness(ink("क"), ink("कि"), "left")


@needs_fonts
def test_thai_marks_stack_above_their_letter():
    bare, vowel, tone = (ink(text).get_size() for text in ("ท", "ที", "ที่"))
    assert bare[1] < vowel[1] < tone[1]
    assert tone[0] <= bare[0] + 4


@pytest.mark.parametrize("emoji", ["🔥", "👨\u200d🔬", "🇯🇵", "👍🏽", "❤️", "1️⃣"])
def test_an_emoji_is_one_picture_in_colour(emoji):
    image = drawn(emoji)
    area = image.get_bounding_rect()
    colours = (
        image.get_at((x, y)) for x in range(area.left, area.right) for y in range(area.top, area.bottom)
    )
    assert any(colour.a == 255 and colour.hsva[1] > 25 for colour in colours)
    assert area.w < 56


def test_an_accent_sits_where_its_letter_is():
    assert pixels("e\u0302\u0303n", "title") == pixels("ễn", "title")


@pytest.mark.parametrize("face", ["text", "bold", "italic"])
def test_digits_are_as_tall_as_capitals_and_a_space_is_of_ordinary_width(face):
    assert ink("0", face).get_size()[1] >= 1.15 * ink("o", face).get_size()[1]
    space = ink("H H", face).get_size()[0] - ink("HH", face).get_size()[0]
    assert 0.19 <= space / 48 <= 0.26


@pytest.mark.parametrize(
    "text",
    [
        "我有城市但没有房屋，有山但没有树，有水但没有鱼。我是什么？",  # noqa: RUF001
        "わたしはまちをもっているが、いえはない。わたしはだれ。",
        "ฉันมีเมืองแต่ไม่มีบ้านมีภูเขาแต่ไม่มีต้นไม้",
        "👨\u200d🔬" * 20,
    ],
    ids=["Chinese", "Japanese", "Thai", "emoji"],
)
def test_text_with_no_spaces_wraps_inside_its_box_and_loses_nothing(text):
    for width in range(90, 180, 9):
        lines = wrap(text, BODY, width)
        assert "".join(lines) == text
        assert not any(line[0] in "\uff0c。、\uff1f\u200d🔬\u0e31\u0e35\u0e48" for line in lines)
        canvas = Canvas((400, 400), 1)
        canvas.paragraph(text, BODY, FRect(0, 0, width, 400), "left")
        painted = canvas.surface.get_bounding_rect()
        assert painted.right <= width + 1
        assert painted.h > 1.5 * BODY.size


def test_thai_breaks_between_words():
    assert wrap("ปลาเมืองปลา", BODY, width_of("ปลาเมื", BODY)) == ("ปลา", "เมือง", "ปลา")


@needs_fonts
def test_a_hebrew_paragraph_is_set_against_the_right_edge():
    canvas = Canvas((300, 60), 1)
    canvas.paragraph("יש לי ערים\nאבל אין בתים", BODY, canvas.area, "left")
    assert canvas.surface.get_bounding_rect().left > 150


def test_a_line_is_cut_short_between_letters():
    text, _ = fit("👨\u200d🔬" * 9, BODY, 70)
    assert text == "👨\u200d🔬" * 3 + "…"
