import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.table.desktop.placement import SMALLEST_SIZE, minimum_size, opening_box

LAPTOP, MONITOR = Rect(0, 0, 1366, 728), Rect(1366, 0, 2560, 1400)
TITLE_BAR, BORDER = 31, 5
DESKTOPS = {
    "1366x768 with a task bar": LAPTOP,
    "1024x600 with a task bar": Rect(0, 0, 1024, 560),
    "1920x1080 at 150%": Rect(0, 0, 1280, 672),
    "1920x1080 at 175%": Rect(0, 0, 1097, 569),
    "a dock at the left and a menu bar": Rect(70, 25, 1210, 775),
    "4K": Rect(0, 0, 3840, 2160),
}


def fits(box, desktop):
    return desktop.contains(box.inflate(2 * BORDER, 2 * BORDER).union(box.move(0, -TITLE_BAR)))


@pytest.mark.parametrize("desktop", DESKTOPS.values(), ids=DESKTOPS)
def test_the_first_window_and_the_minimum_size_fit_the_usable_desktop(desktop):
    box, least = opening_box([desktop], None), minimum_size([desktop])
    assert fits(box, desktop)
    assert least[0] <= box.w
    assert least[1] <= box.h
    assert box.h >= 0.8 * min(desktop.h, desktop.w * 9 / 16)


def test_a_large_desktop_allows_the_smallest_size_and_no_less():
    assert minimum_size([LAPTOP, MONITOR]) == SMALLEST_SIZE


def test_a_window_comes_back_where_it_was_left_on_a_second_display():
    assert opening_box([LAPTOP, MONITOR], (1500, 200, 2000, 1100)) == Rect(1500, 200, 2000, 1100)


def test_a_window_is_pulled_back_when_its_display_has_gone():
    assert fits(opening_box([LAPTOP], (1500, 200, 2000, 1100)), LAPTOP)


@given(st.tuples(*[st.integers(-20_000, 20_000)] * 4))
def test_any_remembered_box_opens_usably_on_some_display(remembered):
    box = opening_box([LAPTOP, MONITOR], remembered)
    assert fits(box, LAPTOP) or fits(box, MONITOR)
    assert box.w >= SMALLEST_SIZE[0]
    assert box.h >= SMALLEST_SIZE[1]
