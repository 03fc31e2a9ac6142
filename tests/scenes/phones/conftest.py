import os
import shutil

import pytest

from tests.scenes.phones.browser import Phone, launch


@pytest.fixture(scope="module")
def browser():
    """In CI a test that needs it is never skipped."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None and not os.environ.get("CI"):
        pytest.skip("the browser tests need Chromium, which is not on the PATH")
    with launch(program) as browser:
        yield browser


@pytest.fixture
def new_phone(app, browser):
    phones = []

    def make(url=None, **options):
        phones.append(Phone(browser, app, url or app.phones.room.join_url, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
        assert phone.errors == []
