"""A phone in Chromium. The window's frames are stepped while it waits."""

import time
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

PATIENCE = 30
_NO_NETWORK = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
)
_QUICK_TIMERS = "const later = setTimeout; window.setTimeout = (f, ms) => later(f, ms <= 350 ? 0 : ms);"
_QUIET = "document.querySelector('#play').ariaBusy !== 'true'"


@contextmanager
def launch(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_NO_NETWORK)


class Phone:
    def __init__(self, browser, app, url, size=(390, 844), *, quick=True):
        self.app, self.errors = app, []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        if quick:
            self.context.add_init_script(_QUICK_TIMERS)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url)

    def until(self, condition):
        """`condition` is a function, or JavaScript."""
        met = condition if callable(condition) else lambda: self.page.evaluate(f"() => Boolean({condition})")
        deadline = time.monotonic() + PATIENCE
        while not met():
            assert time.monotonic() < deadline, f"{condition} never held:\n{self.page.inner_text('body')}"
            for _ in range(3):
                self.app.window.step(1 / 60)
            time.sleep(0.01)

    def sees(self, text):
        self.until(lambda: text in self.page.inner_text("body"))

    def button(self, name):
        found = self.page.get_by_role("button", name=name).first
        self.until(lambda: found.is_visible() and not found.evaluate("button => button.disabled"))
        return found

    def tap(self, name):
        self.button(name).tap(force=True)
        self.until(_QUIET)

    def join(self, seat, name):
        self.button(f"Seat {seat + 1}")
        self.page.get_by_label("Your name").fill(name)
        self.tap(f"Seat {seat + 1}")
        self.until(lambda: self.page.inner_text("#who") == name)
        return self

    @property
    def prompt(self):
        return self.page.inner_text("#prompt")

    @property
    def asked(self):
        return self.page.evaluate(f"document.body.classList.contains('asked') && {_QUIET}")

    def until_asked(self, prompt=None):
        """The page has caught up with the table."""
        self.app.window.step(1 / 60)
        self.until(lambda: self.asked and prompt in (None, self.page.text_content("#prompt")))

    def draw(self, *points):
        """One stroke on the pad, whose corners are (0, 0) and (1, 1)."""
        paper = self.page.get_by_role("img", name="Your drawing")
        paper.scroll_into_view_if_needed()
        box, mouse = paper.bounding_box(), self.page.mouse
        for index, (x, y) in enumerate(points):
            mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if index == 0:
                mouse.down()
        mouse.up()

    def choose_nib(self, colour, width):
        for name in (colour, width):
            self.page.get_by_role("button", name=name, exact=True).tap()

    def serious_faults(self):
        violations = Axe().run(self.page).response["violations"]
        return [
            (each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]

    def play_by_keyboard(self, chance):
        """Make any move by focusing a named button and pressing Enter."""
        page = self.page
        for _ in range(20):
            name = page.evaluate(_FOCUS_A_MOVE, chance.below(1000))
            assert name != "", "a button has no name"
            page.keyboard.press("Enter" if name else "Escape")
            if name in ("Buzz", "Answer", "Suggest"):
                page.get_by_role("textbox").fill("rope")
                page.get_by_role("textbox").press("Enter")
            if not page.evaluate("document.querySelector('dialog').open"):
                self.until(_QUIET)
                return


_FOCUS_A_MOVE = """number => {
    const within = document.querySelector('dialog[open]') ?? document.querySelector('#play');
    const all = within.querySelectorAll('button:is(.move, .lit, .primary, form *)');
    const buttons = [...all].filter(button => button.checkVisibility());
    const chosen = buttons[number % buttons.length];
    chosen?.focus();
    return chosen?.innerText.trim();
}"""
