import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Event

from game.table import theme
from game.table.input.text_box import TextBox
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.text import caret_offset, fit, width_of, wrap
from game.table.widgets.field import field
from game.table.widgets.panels import Label


def press(key):
    return Event(pygame.KEYDOWN, key=key, mod=0)


def typed(text):
    return Event(pygame.TEXTINPUT, text=text)


def test_a_number_is_not_left_alone_on_the_last_line():
    width = width_of("Lower your gauge by", theme.BODY)
    assert wrap("Lower your gauge by 1.", theme.BODY, width) == ("Lower your gauge", "by 1.")


def test_a_double_name_breaks_at_its_hyphen_only_if_it_must():
    width = width_of("Wilhelmina-Mo", theme.BODY)
    assert wrap("Wilhelmina-Mommsen", theme.BODY, width) == ("Wilhelmina-", "Mommsen")
    assert wrap("Wilhelmina Jo-Anne", theme.BODY, width) == ("Wilhelmina", "Jo-Anne")


def test_a_full_field_shows_what_was_typed_last():
    editor = TextBox("a very long answer that ends in a zebra", 40)
    face = field("answer", editor, pygame.FRect(0, 0, 160, 40), theme.Layer.TABLE, focus="answer").picture
    canvas = Canvas(face.size, 1)
    face.paint(canvas)
    assert canvas.written[-1].text.endswith("in a zebra")


def test_wrapping_keeps_every_word_within_the_width():
    text = "Anyone without cover loses 2 hearts. Shelters are wrecked."
    lines = wrap(text, theme.BODY, 150)
    assert " ".join(lines) == text
    assert max(width_of(line, theme.BODY) for line in lines) <= 150


def test_a_long_line_shrinks_before_it_is_cut_and_never_below_the_smallest_text():
    name = "Bartholomew Fenwick"
    assert fit(name, theme.BODY, width_of(name, theme.BODY) - 10)[0] == name
    text, style = fit(name, theme.BODY, 60)
    assert (text[-1], style.size) == ("…", theme.SMALLEST_TEXT)


@given(st.text(st.characters(max_codepoint=0x24F) | st.sampled_from("\u0301\u200b\ud800😀山"), max_size=20))
def test_any_text_can_be_painted(text):
    assert Label((120, 30), text, theme.STRONG).render(1).size == (132, 42)


def test_an_input_method_keeps_its_keys_until_it_commits():
    box = TextBox("", 20)
    box.handle(Event(pygame.TEXTEDITING, text="やま"))
    assert box.handle(press(pygame.K_RETURN))
    assert (box.text, box.composing) == ("", "やま")
    box.handle(typed("山"))
    assert (box.text, box.composing) == ("山", "")
    assert not box.handle(press(pygame.K_RETURN))


@pytest.mark.parametrize("cancel", [Event(pygame.TEXTEDITING, text=""), press(pygame.K_ESCAPE)])
def test_a_cancelled_composition_gives_the_keys_back(cancel):
    box = TextBox("Ana", 20)
    for event in (Event(pygame.TEXTEDITING, text="やま"), cancel, press(pygame.K_BACKSPACE)):
        assert box.handle(event)
    assert (box.text, box.composing) == ("An", "")


def test_a_composition_that_ends_with_no_event_does_not_hold_the_field():
    box = TextBox("Ana", 20)
    box.handle(Event(pygame.TEXTEDITING, text="やま"))
    assert [box.handle(press(pygame.K_RETURN)) for _ in range(2)] == [True, False]
    assert (box.text, box.composing) == ("Ana", "")


def test_a_composition_ends_when_the_focus_leaves():
    box = TextBox("", 20)
    box.handle(Event(pygame.TEXTEDITING, text="やま"))
    field("name", box, pygame.FRect(0, 0, 160, 40), theme.Layer.TABLE, focus=None)
    assert not box.handle(press(pygame.K_RETURN))


@pytest.mark.parametrize("letter", ["e\u0301", "👨\u200d👩\u200d👧", "🇯🇵", "👍🏽", "नु", "ที่", "\u3000"])
def test_the_caret_the_delete_keys_and_the_limit_go_by_whole_letters(letter):
    box = TextBox("", 4)
    box.handle(typed("a" + letter * 9))
    assert box.text == "a" + letter * 3
    for event in (
        *map(press, (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_DELETE, pygame.K_LEFT)),
        typed("b"),
    ):
        box.handle(event)
    assert box.text == "ab" + letter


def test_the_arrows_move_the_caret_the_way_that_they_point_in_hebrew():
    box = TextBox("אורי", 20)
    at_the_end = caret_offset(box.text, theme.BODY, box.caret)
    box.handle(press(pygame.K_RIGHT))
    assert at_the_end == 0 < caret_offset(box.text, theme.BODY, box.caret)


def test_editing_at_the_caret_within_the_limit():
    box = TextBox("Ana", 6)
    for event in (
        press(pygame.K_LEFT),
        press(pygame.K_BACKSPACE),
        typed("l\nm"),
        press(pygame.K_DELETE),
        typed("12345"),
    ):
        box.handle(event)
    assert box.text == "Alm123"


@pytest.mark.parametrize("name", ["ravine/no-such-card", "../content/ravine", ""])
def test_unknown_art_is_a_question_mark(name):
    assert art.source(name) == art.source(art.MISSING)
