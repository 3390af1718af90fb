import os
import sys
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from inkref.files.folders import content_folder, layouts_folder
from inkref.problems import Problems
from inkref.table.app import OPENERS, create_app, load_table_content
from inkref.table.http.service import TableOptions
from inkref.table.session.store import GameStore
from tests.table.chromium import launch_chromium
from tests.table.running import ForkedTable, RunningTable
from tests.table.screen import PHONE, Screen

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))


@pytest.fixture(scope="session")
def built_in():
    return load_table_content(TableOptions(content_folder(), layouts_folder()), Problems())


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def open_app(data, built_in):
    """Each call reads the data folder afresh, as a restart would."""

    def open_(invitation=None, content=None, layouts=None, keywords=()):
        options = TableOptions(content_folder(content), layouts_folder(layouts), keywords)
        loaded = (
            load_table_content(options, Problems()) if content or layouts or keywords else built_in
        )
        return create_app(GameStore(data, OPENERS), loaded, Random(0), invitation)

    return open_


@pytest.fixture
def app(open_app):
    return open_app()


@pytest.fixture
def start_table(data):
    # Windows cannot fork, and macOS's own libraries may crash in a forked process.
    table = ForkedTable if sys.platform == "linux" else RunningTable
    with ExitStack() as running:
        yield lambda *options, **how: running.enter_context(table(data, *options, **how))


# Playwright runs an event loop, which must not outlast the tests that need it.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def open_screen(browser):
    """A browser with its own cookies. A script error or a breach of policy fails the test."""
    screens = []

    def open_(address, device=PHONE):
        context = browser.new_context(**device)
        context.set_default_timeout(PATIENCE_MS)
        screens.append(Screen(context.new_page(), address))
        return screens[-1]

    yield open_
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []
