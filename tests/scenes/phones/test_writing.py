"""The page's form for quick cards, in Chromium."""

import pytest

from scenes.menus.setup import SetUp
from scenes.phones.entry import PHONES
from scenes.robot import Robot

pytestmark = pytest.mark.usefixtures("unpainted")
MARKUP = "<img src=x> <b>Who?</b>"


def test_a_guest_types_cards_is_told_of_a_slip_and_takes_one_back(app, new_phone):
    app.window.go(lambda: SetUp(app, "survivor"))
    Robot(app).click(PHONES)
    phone = new_phone(size=(320, 568)).join(1, "Zed")
    page, cards = phone.page, app.phones.room.guests.seating.guest_cards
    page.get_by_label("Riddle").focus()
    for text in (MARKUP, "me", "Who else?", "?!"):
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")
    phone.sees("It needs letters or digits")
    assert page.get_by_role("textbox", name="Riddle").input_value() == "Who else?"
    assert (page.inner_text("#own-cards span"), page.locator("b, img[src=x]").count()) == (
        f"{MARKUP} (me)",
        0,
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert phone.serious_faults() == []
    phone.tap("Remove")
    phone.until(lambda: cards.count == 0)
