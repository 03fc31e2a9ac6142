"""The sketch pad in Chromium."""

import re

import pytest

from game.core.strokes import COLOURS, Nib
from game.rules.survivor.actions import Roll, Sketch
from scenes.games.survivor.challenges.curves import bends
from tests.rules.survivor.builder import SOS
from tests.scenes.games.survivor.screens import after_drawing
from tests.scenes.phones.test_page import with_phones

pytestmark = pytest.mark.usefixtures("unpainted")
SCREENS = [(320, 568), (390, 844), (820, 1180)]
_PAINTED = """selector => [...document.querySelectorAll(`${selector} .paper path`)]
    .map(path => ['stroke', 'stroke-width', 'd'].map(name => path.getAttribute(name)))"""
_BOXES = """() => [...document.querySelectorAll('#pad .paper, #pad button')]
    .map(each => each.getBoundingClientRect().toJSON())"""


def drawing(app, new_phone):
    match = after_drawing("human easy human easy", SOS, reader=0, sketch_seconds=0)
    match.play(0, Roll())
    match.play(1, Sketch())  # So that the other tribe cannot end the race.
    app.phones.gathering = True
    with_phones(app, match)
    artist, guesser = (new_phone().join(seat, name) for seat, name in ((0, "Zed"), (2, "Yan")))
    artist.tap("Start drawing")
    artist.button("Clear")
    return match, artist, guesser


def test_colours_and_the_eraser_reach_the_rules_and_a_teammate_and_outlast_a_reload(app, new_phone):
    match, artist, guesser = drawing(app, new_phone)
    artist.choose_nib("red", "broad")
    artist.draw((0.1, 0.5), (0.12, 0.51), (0.14, 0.5), (0.5, 0.6), (0.9, 0.5), (0.5, 0.1))
    artist.draw((0.2, 0.2))
    artist.tap("Undo stroke")
    artist.choose_nib("eraser", "fine")
    artist.draw((0.5, 0.1), (0.5, 0.9))
    artist.until(lambda: match.state.canvases[0].nibs == (Nib("red", "broad"), Nib("eraser")))
    painted = artist.page.evaluate(_PAINTED, "#pad")
    assert [each[:2] for each in painted] == [[COLOURS["red"], "18"], [COLOURS["eraser"], "9"]]
    guesser.until(lambda: guesser.page.evaluate(_PAINTED, "#pictures") == painted)
    curve = [
        part
        for bend in bends(match.state.canvases[0].drawing[0])
        for at in bend
        for part in (at.real, at.imag)
    ]
    assert [*map(float, re.findall(r"[\d.]+", painted[0][2]))] == pytest.approx(curve, abs=0.01)
    artist.page.reload()
    artist.until(lambda: artist.page.evaluate(_PAINTED, "#pad") == painted)


def test_a_finger_that_lands_just_above_the_tools_draws(app, new_phone):
    _, artist, _ = drawing(app, new_phone)
    artist.page.set_viewport_size({"width": 320, "height": 568})
    paper, touch = artist.page.evaluate(_BOXES)[0], artist.context.new_cdp_session(artist.page)
    finger = {"x": 30, "y": paper["bottom"] - 4, "radiusX": 16, "radiusY": 16}
    for kind, fingers in (("touchStart", [finger]), ("touchMove", [finger | {"x": 200}]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert len(artist.page.evaluate(_PAINTED, "#pad")) == 1


def test_a_wrong_guess_is_named_and_the_box_keeps_the_keyboard(app, new_phone):
    _, _, guesser = drawing(app, new_phone)
    guesser.button("Answer")
    guesser.page.get_by_role("textbox").fill("potato")
    guesser.page.keyboard.press("Enter")
    guesser.sees("Not “potato”. You have 5 guesses left.")
    assert guesser.page.evaluate("[document.activeElement.id, document.activeElement.value]") == [
        "answer-text",
        "",
    ]


def test_the_pad_fills_the_short_side_of_any_screen_and_its_tools_need_no_scrolling(app, new_phone):
    _, artist, _ = drawing(app, new_phone)
    for width, height in (*SCREENS, *(screen[::-1] for screen in SCREENS)):
        artist.page.set_viewport_size({"width": width, "height": height})
        paper, *tools = artist.page.evaluate(_BOXES)
        assert paper["width"] == pytest.approx(paper["height"])
        assert paper["width"] > 0.95 * min(width, height)
        for box in (paper, *tools):
            assert 0 <= box["left"] <= box["right"] <= width
            assert 0 <= box["top"] <= box["bottom"] <= height
            assert min(box["width"], box["height"]) >= 32
        assert all(box["top"] >= paper["bottom"] or box["left"] >= paper["right"] for box in tools)
    assert artist.serious_faults() == []
